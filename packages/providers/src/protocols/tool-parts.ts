import type { Message, MessagePart } from "@orchestra/core";
import { isTooDeepJson, markIntegers, unmarkIntegers } from "@orchestra/core/internal";
import { fieldsOf, tryParseJson } from "../json/fields.ts";

type PartOf<Type> = Extract<MessagePart, { type: Type }>;

export function partsOf<Type extends MessagePart["type"]>({ parts }: Message, type: Type): PartOf<Type>[] {
  return parts.filter((part): part is PartOf<Type> => part.type === type);
}

/** A vendor refuses a conversation that holds malformed arguments. The call's result says what was wrong with them. */
export function argumentsOf(written: string): Record<string, unknown> {
  return isTooDeepJson(written) ? {} : fieldsOf(tryParseJson(markIntegers(written)));
}

/** The same, for an API that takes arguments as JSON text. */
export const argumentsText = (written: string): string => unmarkIntegers(JSON.stringify(argumentsOf(written)));

/** For vendors that have no field to mark a failure with. */
export const resultText = ({ text, isError }: PartOf<"tool-result">): string => (isError ? `Error: ${text}` : text);
