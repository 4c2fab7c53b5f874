// JSON whose integers keep their digits. One that a number would round, such as a 64-bit id, is a bigint.
// Node 20 cannot show a reviver the source of a number, so such an integer crosses `JSON.parse` as a marked string.

/** No text from outside can hold it. */
const MARK = `integer-${Math.random().toString(36).slice(2)}-${Math.random().toString(36).slice(2)}:`;
const MARKED = new RegExp(`"${MARK}(-?\\d+)"`, "g");

const MAY_HOLD_ONE = /(?:^|[\s:,[-])\d{16}/;
/** Turning more digits than this into a bigint takes seconds. Python refuses them too. */
const MOST_DIGITS = 4300;

/** Whether this is an integer that a number would print with other digits. */
export const isLongInteger = (text: string): boolean => /^-?[1-9]\d{15,}$/.test(text) && String(Number(text)) !== text;

/** The value of a JSON number. */
export const exactNumber = (text: string): number | bigint => (isLongInteger(text) ? BigInt(text) : Number(text));

/** `JSON.parse`, but a long integer is a bigint. */
export function parseJson(text: string): unknown {
  // The errors are then those of the text as it was written.
  const value: unknown = JSON.parse(text);
  const marked = markIntegers(text);
  return marked === text ? value : JSON.parse(marked, revive);
}

function revive(_key: string, value: unknown): unknown {
  if (typeof value !== "string" || !value.startsWith(MARK)) return value;
  const digits = value.slice(MARK.length);
  if (digits.length > MOST_DIGITS) throw new SyntaxError(`An integer has more than ${MOST_DIGITS} digits`);
  return BigInt(digits);
}

/** `JSON.stringify`, but a bigint is written as its digits. */
export function stringifyJson(value: unknown, indent?: number): string {
  try {
    return JSON.stringify(value, null, indent);
  } catch {
    return unmarkIntegers(JSON.stringify(value, (_, held) => (typeof held === "bigint" ? MARK + held : held), indent));
  }
}

/** Turns the long integers of a JSON text into marked strings, for an SDK that parses it with `JSON.parse`. */
export function markIntegers(json: string): string {
  if (!MAY_HOLD_ONE.test(json)) return json;
  const tokens = /"|-?\d[\d.eE+-]*/g;
  let [marked, copied] = ["", 0];
  for (let match = tokens.exec(json); match; match = tokens.exec(json)) {
    if (match[0] === '"') tokens.lastIndex = closingQuote(json, match.index) + 1;
    else if (isLongInteger(match[0])) {
      marked += `${json.slice(copied, match.index)}"${MARK}${match[0]}"`;
      copied = tokens.lastIndex;
    }
  }
  return marked + json.slice(copied);
}

/** Turns the marked strings of a JSON text back into integers. A mark means nothing to another process. */
export const unmarkIntegers = (json: string): string => json.replaceAll(MARKED, "$1");

/** Where the string that opens here ends, or the text's end. */
export function closingQuote(text: string, opening: number): number {
  let at = opening + 1;
  while (at < text.length && text[at] !== '"') at += text[at] === "\\" ? 2 : 1;
  return at;
}

/** A value as a model reads it: text as it is, anything else as JSON. */
export function asText(value: unknown): string {
  return typeof value === "string" ? value : (stringifyJson(value) ?? "");
}
