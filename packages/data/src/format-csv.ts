import { printable } from "@orchestra/core/report";

/** `null` and `undefined` leave a cell empty. */
export type Cell = string | number | boolean | null | undefined;

/**
 * A table as CSV, with the first row's keys as its header. Numbers stay numbers. Text that a spreadsheet would run as
 * a formula, even after spaces, gets an apostrophe in front.
 */
export async function formatCsv(rows: readonly Readonly<Record<string, Cell>>[]): Promise<string> {
  const { stringify } = await import("csv-stringify/sync");
  const text = (cell: string): string => printable(cell).replace(/^(?=\s*[=+\-@＝＋－＠]|[\t\n])/, "'");
  // Some spreadsheets start a cell at a bare semicolon or tab.
  return stringify([...rows], { header: true, quoted_match: /[;\t]/, cast: { string: text, boolean: String } });
}
