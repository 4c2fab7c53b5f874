import { closingQuote } from "@orchestra/core/internal";
import type { StoredCell } from "./cell.ts";
import { cellOf } from "./cell.ts";
import type { TableRow } from "./table.ts";

/** An item of an array, or a key or a value of an object, as it is spelled. */
export interface JsonPart {
  readonly start: number;
  readonly text: string;
}

/** Splits valid JSON at its top level. Node 20's `JSON.parse` cannot tell how a number was spelled. */
export function* partsOf(json: string): Generator<JsonPart> {
  let [depth, start] = [0, 0];
  for (let at = 0; at < json.length; at++) {
    const character = json[at];
    if (character === '"') at = closingQuote(json, at);
    else if (character === "{" || character === "[") {
      if (++depth === 1) start = at + 1;
    } else if (
      character === "}" || character === "]" ? --depth === 0 : depth === 1 && (character === "," || character === ":")
    ) {
      const text = json.slice(start, at).trimStart();
      if (text) yield { start: at - text.length, text: text.trimEnd() };
      start = at + 1;
    }
  }
}

/** A row's cells in the order of the columns, each as exact as its file had it. */
export function cellsOf({ cells, json, values }: TableRow, columns: readonly string[]): readonly StoredCell[] {
  if (cells) return cells;
  let spellings: Map<string, string> | undefined;
  return columns.map((column) => {
    const value = Object.hasOwn(values, column) ? values[column] : undefined;
    if (json === undefined || value == null || typeof value === "string" || typeof value === "boolean")
      return cellOf(value);
    spellings ??= spellingsIn(json);
    return { type: typeof value === "object" ? "json" : "number", text: spellings.get(column) as string };
  });
}

function spellingsIn(json: string): Map<string, string> {
  const spellings = new Map<string, string>();
  let key: string | undefined;
  for (const { text } of partsOf(json)) {
    if (key !== undefined) spellings.set(key, text);
    key = key === undefined ? JSON.parse(text) : undefined;
  }
  return spellings;
}
