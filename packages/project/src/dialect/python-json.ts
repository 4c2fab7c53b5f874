import { parseJson, stringifyJson } from "@orchestra/core";
import { isTooDeepJson } from "@orchestra/core/internal";

// JSON as Python writes and reads it. Existing scripts search this text as well as parse it.

const TOKENS = /\\.|"|[ \t\r\n]+|[,:]|NaN|-?Infinity|[\u007f-\uffff]/g;

/** Rewrites tokens and leaves the rest, so that key order, `1.0` and long integers survive. */
function rewrite(json: string, change: (token: string, quoted: boolean) => string): string {
  let quoted = false;
  return json.replaceAll(TOKENS, (token) => {
    if (token !== '"') return change(token, quoted);
    quoted = !quoted;
    return token;
  });
}

/** On one line, with a space after each comma and colon, and in ASCII. */
export function reformat(json: string): string {
  return rewrite(json, (token, quoted) => {
    if (!quoted) return token === "," || token === ":" ? `${token} ` : token.trim();
    const code = token.charCodeAt(0);
    return code < 0x7f ? token : `\\u${code.toString(16).padStart(4, "0")}`;
  });
}

export function dumps(value: unknown): string {
  return reformat(stringifyJson(value ?? null));
}

/** The value, or `undefined` if the text is not JSON. Python's `NaN` and `Infinity` are read as `null`. */
export function loads(text: string): unknown {
  if (isTooDeepJson(text)) return undefined;
  const notFinite = /NaN|Infinity/;
  const finite = (token: string, quoted: boolean): string => (!quoted && notFinite.test(token) ? "null" : token);
  try {
    return parseJson(/^\s*[[{]/.test(text) && notFinite.test(text) ? rewrite(text, finite) : text);
  } catch {
    return undefined;
  }
}

/** Text as it is, anything else as JSON. */
export const textOf = (value: unknown): string => (typeof value === "string" ? value : dumps(value));
