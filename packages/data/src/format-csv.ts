import { inertCsvField } from "./write/csv-field.ts";

/** `null` and `undefined` leave a cell empty. */
export type Cell = string | number | boolean | null | undefined;

/**
 * A table as CSV, with the first row's keys as its header. Numbers stay numbers. Text that a spreadsheet would run as
 * a formula, even after spaces, gets an apostrophe in front.
 */
export async function formatCsv(rows: readonly Readonly<Record<string, Cell>>[]): Promise<string> {
  if (!rows[0]) return "";
  const columns = Object.keys(rows[0]);
  const lines = [columns, ...rows.map((row) => columns.map((column) => row[column]))];
  return lines.map((cells) => `${cells.map((cell) => inertCsvField(cell, ",")).join(",")}\n`).join("");
}
