import type { Fault } from "@orchestra/core";
import * as z from "zod";
import type { YamlLocation } from "../yaml/location.ts";
import { holds } from "./evaluate-condition.ts";
import { type Condition, ConditionError, parseCondition, type Span } from "./parse-condition.ts";
import { parsedIfJson } from "./paths.ts";
import type { Read, ReferenceScope } from "./references.ts";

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
  return (context) => holds(condition, (reference) => plain(readers.get(reference)?.(context)));
}

/** A model's `false` is text, and its reply often ends in a line break. */
function plain(value: unknown): unknown {
  if (typeof value !== "string") return value ?? null;
  const text = value.trim();
  if (/^(true|false)$/i.test(text)) return text.toLowerCase() === "true";
  const parsed = parsedIfJson(text);
  // A version such as 1.10, or a long id, would be another as a number.
  return typeof parsed === "number" && String(parsed) !== text ? text : parsed;
}

function referencesOf(part: Condition): Extract<Condition, { type: "reference" }>[] {
  if (part.type === "value") return [];
  if (part.type === "reference") return [part];
  return part.type === "not" ? referencesOf(part.operand) : [...referencesOf(part.left), ...referencesOf(part.right)];
}

/** A text that is folded or escaped in the file keeps the place of the whole. */
function narrowed(fault: Fault, text: string, { start, end }: Span): Fault {
  const at = fault.excerpt?.text.indexOf(text, fault.column - 1) ?? -1;
  if (!fault.excerpt || at < 0) return fault;
  return { ...fault, column: at + start + 1, excerpt: { ...fault.excerpt, length: end - start } };
}
