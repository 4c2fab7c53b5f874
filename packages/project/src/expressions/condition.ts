import type { Fault } from "@orchestra/core";
import * as z from "zod";
import type { YamlLocation } from "../yaml/location.ts";
import { holds } from "./evaluate-condition.ts";
import { type Condition, ConditionError, parseCondition, type Reference, type Span } from "./parse-condition.ts";
import { keysAfter, type Read, type ReferenceScope } from "./references.ts";

export const CONDITION = z.union(
  [z.string().transform((text) => text.trim()), z.boolean().transform(String)],
  `write a condition in quotes, such as "\${gate.ok}"`,
);

/** Checks a condition, and reports each fault at its own column. */
export async function compileCondition<Context>(
  text: string,
  scope: ReferenceScope<Context>,
  location: YamlLocation,
  faults: Fault[],
): Promise<((context: Context) => boolean) | undefined> {
  const report = (message: string, remedy: string, span: Span): undefined => {
    faults.push(
      narrowed(location.file.fault(location.keys, "value", { severity: "error", message, remedy }), text, span),
    );
  };
  let condition: Condition;
  try {
    condition = await parseCondition(text);
  } catch (error) {
    if (!(error instanceof ConditionError)) throw error;
    return report(`the condition is not valid: ${error.message}`, error.remedy, error.span);
  }

  const readers = new Map<string, Read<Context>>();
  const references = referencesOf(condition);
  for (const part of references) {
    const read = scope(part.reference);
    if (typeof read === "function") readers.set(part.reference, read);
    else report(read.message, read.remedy, part);
  }
  if (references.some(({ reference }) => !readers.has(reference))) return undefined;
  return (context) => holds(condition, (reference) => readers.get(reference)?.(context));
}

/** All but those to the item of an `any()`. */
function referencesOf(part: Condition): Reference[] {
  if (part.type === "value") return [];
  if (part.type === "reference") return [part];
  if (part.type === "any") {
    return [part.list, ...referencesOf(part.test).filter(({ reference }) => !keysAfter("item", reference))];
  }
  return part.type === "not" ? referencesOf(part.operand) : [...referencesOf(part.left), ...referencesOf(part.right)];
}

/** A text that is folded or escaped in the file keeps the place of the whole. */
function narrowed(fault: Fault, text: string, { start, end }: Span): Fault {
  const at = fault.excerpt?.text.indexOf(text, fault.column - 1) ?? -1;
  if (!fault.excerpt || at < 0) return fault;
  return { ...fault, column: at + start + 1, excerpt: { ...fault.excerpt, length: end - start } };
}
