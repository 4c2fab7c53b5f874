import { keyOf } from "../table/columns.ts";

type Cells = readonly string[];

/** How far down the header may be, below titles and notes. */
const HEADER_ROWS = 50;
/** How many rows are looked at to find it. */
export const SAMPLE_ROWS = 200;

const isFilled = (cell: string): boolean => cell.trim() !== "";
export const filledIn = (cells: Cells): number => cells.filter(isFilled).length;
export const extentOf = (cells: Cells): number => cells.findLastIndex(isFilled) + 1;

export const holdsAll = (cells: Cells, names: readonly string[]): boolean =>
  names.length > 0 && names.every((name) => cells.some((cell) => keyOf(cell) === keyOf(name)));

/** Which of a table's first rows is its header, or -1 if all are blank. */
export function findHeader(rows: readonly Cells[], expects: readonly string[]): number {
  const guess = firstBelowTitles(rows);
  const named = rows.slice(0, HEADER_ROWS).findIndex((cells) => holdsAll(cells, expects));
  if (named === -1) return guess;
  // One name alone may be a value in the table, so it must also look more like a header than the guess does.
  const [namedFills, guessFills] = [filledIn(rows[named] ?? []), filledIn(rows[guess] ?? [])];
  const isSetApart =
    filledIn(rows[named - 1] ?? []) === 0 && namedFills >= guessFills && named - guess <= 5 && guessFills === 1;
  const isFuller = namedFills > guessFills && rows.slice(0, named).every((cells) => extentOf(cells) < namedFills);
  return expects.length > 1 || named <= guess || isSetApart || isFuller ? named : guess;
}

function firstBelowTitles(rows: readonly Cells[]): number {
  const width = commonestOf(rows.map(extentOf).filter(Boolean));
  const first = rows.findIndex((cells) => cells.some(isFilled));
  const isTitle = (cells: Cells, index: number): boolean => {
    const filled = filledIn(cells);
    if (filled === 0) return true;
    if (filled === 1 && (width > 2 || extentOf(cells) < width)) return true;
    // Labels for groups of columns leave gaps, above a header that has none.
    const below = rows[index + 1] ?? [];
    if (filled * 2 <= width + 1 && extentOf(cells) > filled && isFilled(cells[0] ?? "") && filledIn(below) === width) {
      return isLikeHeader(below);
    }
    if (extentOf(cells) >= width) return false;
    // A note such as `Exported:,2024-05-01` is short, and a blank row parts it from the table.
    const next = rows.findIndex((row, at) => at > index && extentOf(row) >= width);
    return rows.slice(index, next).some((row) => filledIn(row) === 0) && isLikeHeader(rows[next] ?? []);
  };
  const found = rows.slice(0, HEADER_ROWS).findIndex((cells, index) => !isTitle(cells, index));
  return found > first && isLikeHeader(rows[found] ?? []) ? found : first;
}

/** A row with a number or a sentence in it is more likely the first of the data. Years do head columns. */
const isLikeHeader = (cells: Cells): boolean =>
  !cells.some((cell) => /^\s*(?!(19|20)\d\d\s*$)-?[\d.,]+\s*$/.test(cell) || cell.length > 200);

/** The larger wins a tie. */
function commonestOf(numbers: readonly number[]): number {
  const counts = new Map<number, number>();
  for (const number of numbers) counts.set(number, (counts.get(number) ?? 0) + 1);
  return [...counts].sort(([a, countA], [b, countB]) => countB - countA || b - a)[0]?.[0] ?? 0;
}
