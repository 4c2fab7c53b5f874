import { printable } from "@orchestra/core/report";
import { cellOf, textOf } from "../table/cell.ts";

/** Any separator is quoted, as a spreadsheet may split at another than the file's own. */
const NEEDS_QUOTES = /[",;\t\r\n]/;
const FORMULA = /^(?!-\d+(\.\d+)?$)(\s*[=+\-@＝＋－＠]|[\t\n])/;
const PLAIN = /^[\w.][ -~]*$/;

/** A field that reads back as exactly this text. */
export const csvField = (text: string, delimiter: string): string =>
  NEEDS_QUOTES.test(text) || text.includes(delimiter) ? `"${text.replaceAll('"', '""')}"` : text;

/** A field for a model's value, which can neither run as a formula nor drive a terminal. Numbers stay numbers. */
export function inertCsvField(value: unknown, delimiter: string): string {
  if (typeof value === "number") return String(value);
  const text = textOf(cellOf(value));
  if (text === "" || PLAIN.test(text)) return csvField(text, delimiter);
  const shown = printable(text);
  return csvField(FORMULA.test(shown) ? `'${shown}` : shown, delimiter);
}
