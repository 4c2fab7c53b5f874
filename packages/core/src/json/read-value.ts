import { MAX_DEPTH } from "./depth.ts";
import { closingQuote, parseJson } from "./exact-json.ts";
import { escapeLatex } from "./latex.ts";

/** Throws as `JSON.parse` does. */
export const parseModelJson = (source: string): unknown => parseJson(escapeLatex(source));

export function parseOrUndefined(source: string): unknown {
  try {
    return parseModelJson(source);
  } catch {
    return undefined;
  }
}

/**
 * Reads the object or array that opens at `start`, unless the text ends first. Its `value` is `undefined` if it is no
 * JSON. Trailing commas, which carry no meaning, are dropped.
 */
export function readValue(text: string, start: number): { end: number; value: unknown } | undefined {
  let repaired = "";
  let copied = start;
  let depth = 0;
  let deepest = 0;
  let previous = "";
  let comma: number | undefined;

  for (let at = start; at < text.length; at++) {
    const character = text.charAt(at);
    if (" \t\r\n".includes(character)) continue;
    if (character === '"') at = closingQuote(text, at);
    else if ("{[".includes(character)) deepest = Math.max(deepest, ++depth);
    else if ("}]".includes(character)) {
      if (comma !== undefined) {
        repaired += text.slice(copied, comma);
        copied = comma + 1;
      }
      if (--depth === 0) {
        const source = repaired + text.slice(copied, at + 1);
        return { end: at + 1, value: deepest > MAX_DEPTH ? undefined : parseOrUndefined(source) };
      }
    }
    comma = character === "," && !"{[".includes(previous) ? at : undefined;
    previous = character;
  }
  return undefined;
}
