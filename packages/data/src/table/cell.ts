import { stringifyJson } from "@orchestra/core";

/** A cell that is neither text nor a boolean, in a form that loses no digit. */
export interface TypedCell {
  readonly type: "number" | "date" | "json";
  /** A number or JSON as JSON spells it, and a date as ISO 8601 does. */
  readonly text: string;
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
    : cell.type === "date"
      ? JSON.stringify(cell.text)
      : cell.text;
