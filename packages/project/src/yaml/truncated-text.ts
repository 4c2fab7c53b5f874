import type { Scalar } from "yaml";
import { entriesWithin } from "./values.ts";

/** An unquoted text that a `#` with no space after it has ended, as in `Look at ticket #4521`. */
export class Truncation {
  constructor(
    readonly kept: string,
    /** Where the `#` is in the file. */
    readonly at: number,
  ) {}
}

export function truncationOf({ type, value, source, range }: Scalar, text: string): Truncation | undefined {
  if (type !== "PLAIN" || !range || (typeof value !== "string" && source !== "")) return undefined;
  const found = Object.assign(/[ \t]*(?=#\S)/y, { lastIndex: range[1] }).exec(text);
  return found ? new Truncation(source ?? "", range[1] + found[0].length) : undefined;
}

const TEXTS = [
  "system_prompt",
  "review_system_prompt",
  "prompt",
  "output",
  "carry",
  "default_task",
  "task",
  "ask",
  "default",
];
const COLLECTIONS = ["parameters", "choices", "criteria", "args"];
const SCHEMAS = ["output_schema", "input_schema", "ollama_format"];

/** The cuts in a field that lose something. After a name or a setting, `#note` is a comment like any other. */
export function harmfulTruncations(key: string, value: unknown): Truncation[] {
  if (TEXTS.includes(key) || key === "description") return value instanceof Truncation ? [value] : [];
  if (COLLECTIONS.includes(key))
    return value instanceof Truncation && value.kept === "" ? [] : truncationsIn(value, () => true);
  if (SCHEMAS.includes(key)) return truncationsIn(value, (inner) => inner === "description");
  if (key === "answer") return truncationsIn(value, (inner) => inner === "pattern");
  if (key !== "script" && key !== "accept") return [];
  // A file's name is whole without it, and a command is not.
  return truncationsIn({ [key]: value }, (inner) => inner === "script").filter(({ kept }) => kept.includes(" "));
}

function truncationsIn(value: unknown, counts: (key: string) => boolean): Truncation[] {
  const cuts = entriesWithin(value).flatMap(([key, held]) => (held instanceof Truncation && counts(key) ? held : []));
  return [...new Set(cuts)];
}
