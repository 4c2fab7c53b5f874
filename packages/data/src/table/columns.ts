import { OrchestraError } from "@orchestra/core";
import { asText, listNames } from "@orchestra/core/report";
import type { Table, TableRow } from "./table.ts";

export const keyOf = (name: string): string => name.trim().toLowerCase();

/** The column of that name, or else the only one that differs from it in letter case or surrounding spaces. */
export function findColumn(table: Pick<Table, "name" | "columns">, name: string): string {
  if (table.columns.includes(name)) return name;
  const [match, ...others] = table.columns.filter((column) => keyOf(column) === keyOf(name));
  if (match !== undefined && others.length === 0) return match;
  const quoted = (names: readonly string[]): string =>
    listNames(
      names.map((each) => JSON.stringify(each)),
      40,
    );
  const message =
    match === undefined
      ? `${table.name} has no column "${name}". Its columns are ${quoted(table.columns)}.`
      : `${table.name} has the columns ${quoted([match, ...others])}. Spell "${name}" as one of them, or rename one.`;
  throw new OrchestraError("invalid_input", message);
}

/** The column that holds each row's input: the one named, or else `input`, or else none. */
export function inputColumn(table: Pick<Table, "name" | "columns">, column?: string): string | undefined {
  if (column !== undefined) return findColumn(table, column);
  return table.columns.some((each) => keyOf(each) === "input") ? findColumn(table, "input") : undefined;
}

/** What an ensemble is given for a row: its cell in the column that `inputColumn` chose, or else the row as JSON. */
export function inputOfRow(values: TableRow["values"], column: string | undefined): string {
  if (column === undefined) return asText(values);
  return Object.hasOwn(values, column) ? asText(values[column] ?? "") : "";
}

/** Distinct names for a header's cells. One that is distinct already is never taken for another. */
export function columnNames(headers: readonly string[]): string[] {
  const written = headers.map((header) => header.trim());
  const taken = new Set(written);
  const seen = new Map<string, number>();
  return written.map((name, index) => {
    let count = (seen.get(name) ?? 0) + 1;
    seen.set(name, count);
    if (name && count === 1) return name;
    let distinct = name ? `${name}_${count}` : `column_${index + 1}`;
    while (taken.has(distinct)) distinct = `${name || `column_${index + 1}`}_${++count}`;
    taken.add(distinct);
    return distinct;
  });
}

/** Makes a row's values from its cells. */
export function valuesMaker(columns: readonly string[]): (values: readonly unknown[]) => Record<string, unknown> {
  // Copying one object is fast, and keeps a column called `__proto__` an ordinary key.
  const template: Record<string, unknown> = Object.fromEntries(columns.map((name) => [name, null]));
  return (cells) => {
    const values = { ...template };
    for (let index = 0; index < columns.length; index++) values[columns[index] as string] = cells[index] ?? null;
    return values;
  };
}
