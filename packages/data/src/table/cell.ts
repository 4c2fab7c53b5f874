import { parseJson, stringifyJson } from "@orchestra/core";

/** A cell that is more than a text or a boolean, in a form that loses no digit. */
export interface TypedCell {
  readonly type: "number" | "date" | "json" | "text";
  /** A number or JSON as JSON spells it, and a date as ISO 8601 does. */
  readonly text: string;
  /** As a workbook stores it: a number with its format's id or code, or else an error. */
  readonly xlsx?: { readonly value: string; readonly format: number | string } | "error";
}

/** `undefined` is a key that a JSON object lacks. */
export type StoredCell = string | boolean | null | undefined | TypedCell;

export function cellOf(value: unknown): StoredCell {
  if (value == null || typeof value === "string" || typeof value === "boolean") return value;
  if (typeof value === "number" && !Number.isFinite(value)) return String(value);
  return { type: typeof value === "object" ? "json" : "number", text: stringifyJson(value) };
}

export const textOf = (cell: StoredCell): string =>
  typeof cell === "string" ? cell : cell == null ? "" : typeof cell === "boolean" ? String(cell) : cell.text;

export const jsonOf = (cell: StoredCell): string =>
  typeof cell !== "object" || cell === null
    ? JSON.stringify(cell ?? null)
    : cell.type === "date" || cell.type === "text"
      ? JSON.stringify(cell.text)
      : cell.text;

/** What templates and models see. A number with more digits than JavaScript's can hold is text. */
export function plainValueOf(cell: StoredCell): unknown {
  if (typeof cell !== "object" || cell === null) return cell ?? null;
  if (cell.type === "date" || cell.type === "text") return cell.text;
  return cell.type === "json" || /^-?\d+$/.test(cell.text) || fitsDouble(cell.text) ? parseJson(cell.text) : cell.text;
}

/** Whether a number keeps its value as a 64-bit float. Any of 15 digits does. */
export function fitsDouble(text: string): boolean {
  const digitsOf = (number: string): string =>
    number
      .replace(/e.*/i, "")
      .replaceAll(/\D/g, "")
      .replaceAll(/^0+|0+$/g, "");
  return Number.isFinite(Number(text)) && digitsOf(text) === digitsOf(String(Number(text)));
}
