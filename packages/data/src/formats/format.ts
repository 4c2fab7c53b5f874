/** Those that every row needs. */
export const COLUMNS: readonly string[] = ["input", "expected"];

/** A table's row, by the lower-case names of its columns or keys. */
export interface Row {
  readonly line: number;
  readonly values: ReadonlyMap<string, unknown>;
}

/** A format's reader reports a row with a fault, and leaves it out. */
export type Report = (line: number, message: string, remedy: string, severity?: "error" | "warning") => void;

export const keyOf = (name: string): string => name.trim().toLowerCase();

export const repeatedIn = (names: readonly string[]): string | undefined =>
  COLUMNS.find((column) => names.indexOf(column) !== names.lastIndexOf(column));
