import { counted } from "@orchestra/core/report";
import { keyOf } from "../table/columns.ts";
import type { Report } from "./fault-list.ts";
import { extentOf, filledIn } from "./header.ts";

export interface GridRow {
  readonly line: number;
  readonly cells: readonly string[];
}

/** Says what is above the header, as it is in neither the rows nor the output. */
export function warnOfTitles(above: readonly GridRow[], header: GridRow, report: Report): void {
  const titles = above.filter(({ cells }) => filledIn(cells) > 0 && !/^sep=/i.test(cells[0] ?? ""));
  if (!titles[0]) return;
  const message = `line ${header.line} is taken as the header, and ${counted(titles.length, "row")} above it left out`;
  report(titles[0].line, message, "if that is wrong, put the columns' names on the first line", "warning");
}

/** In a single column, nothing but a gap below it suggests that the first line is a title. */
export function warnOfGap(header: GridRow, below: readonly GridRow[], report: Report): void {
  const gaps = below.flatMap(({ cells }, index) =>
    filledIn(cells) === 0 && filledIn(below[index + 1]?.cells ?? []) > 0 ? [index] : [],
  );
  if (filledIn(header.cells) > 1 || gaps.length !== 1 || (gaps[0] ?? 0) > 5) return;
  const message = `${JSON.stringify(header.cells.join("").slice(0, 60))} is taken as the name of the only column`;
  report(header.line, message, "if it is a title, remove it or name the column with --column", "warning");
}

/** Whether a row is blank, or the header again, as in files that were joined end to end. */
export function fillerTest(header: readonly string[], report: Report): (row: GridRow) => boolean {
  const keys = header.slice(0, extentOf(header)).map(keyOf);
  return ({ line, cells }) => {
    if (extentOf(cells) === 0) return true;
    if (keys.length < 2 || !keys.every((key, index) => isKey(cells[index] ?? "", key))) return false;
    report(line, "this row repeats the header, and is left out", "remove such rows", "warning");
    return true;
  };
}

const isKey = (cell: string, key: string): boolean => cell.length < key.length + 20 && keyOf(cell) === key;
