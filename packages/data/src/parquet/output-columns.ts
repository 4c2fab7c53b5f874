import { type FileMetaData, parquetSchema, type SchemaElement } from "hyparquet";
import { fitsDouble, type StoredCell, textOf } from "../table/cell.ts";
import { cellsOf } from "../table/json-members.ts";
import type { AddedColumn, Table } from "../table/table.ts";
import { type CopiedColumn, copiedColumn } from "./copied-column.ts";

export type OutputColumn = CopiedColumn | { readonly elements: readonly SchemaElement[]; readonly type: ColumnType };

interface ColumnType {
  readonly element: Omit<SchemaElement, "name">;
  /** Whether it holds the cell, which is not empty, with no loss. */
  holds(cell: StoredCell): boolean;
  store(cell: StoredCell): unknown;
}

const is = (type: string, pattern: RegExp, cell: StoredCell): boolean =>
  typeof cell === "object" && cell?.type === type && pattern.test(cell.text);
const DAY_MS = 86_400_000;
const msOf = (cell: StoredCell): number => Date.parse(textOf(cell).replace(/T.*/, "$&Z"));

const BOOLEAN: ColumnType = {
  element: { type: "BOOLEAN" },
  holds: (cell) => typeof cell === "boolean",
  store: (cell) => cell,
};
const INTEGER: ColumnType = {
  element: { type: "INT64" },
  holds: (cell) =>
    is("number", /^-?\d{1,19}$/, cell) && String(BigInt.asIntN(64, BigInt(textOf(cell)))) === textOf(cell),
  store: (cell) => BigInt(textOf(cell)),
};
const DOUBLE: ColumnType = {
  element: { type: "DOUBLE" },
  holds: (cell) => is("number", /^/, cell) && fitsDouble(textOf(cell)),
  store: (cell) => Number(textOf(cell)),
};
const DATE: ColumnType = {
  element: { type: "INT32", converted_type: "DATE", logical_type: { type: "DATE" } },
  holds: (cell) => is("date", /^\d{4}-\d\d-\d\d$/, cell) && Number.isFinite(msOf(cell)),
  store: (cell) => msOf(cell) / DAY_MS,
};
const TIMESTAMP: ColumnType = {
  element: { type: "INT64", logical_type: { type: "TIMESTAMP", isAdjustedToUTC: false, unit: "MILLIS" } },
  holds: (cell) => is("date", /^\d{4}-\d\d-\d\d(T[\d:]{8}(\.\d{3})?)?$/, cell) && Number.isFinite(msOf(cell)),
  store: (cell) => BigInt(msOf(cell)),
};
const TEXT: ColumnType = {
  element: { type: "BYTE_ARRAY", converted_type: "UTF8", logical_type: { type: "STRING" } },
  holds: () => true,
  store: textOf,
};

const columnOf = (name: string, type: ColumnType): OutputColumn => ({
  type,
  elements: [{ name, repetition_type: "OPTIONAL", ...type.element }],
});

export const addedColumn = ({ name, type }: AddedColumn): OutputColumn =>
  columnOf(name, { text: TEXT, json: TEXT, number: DOUBLE, boolean: BOOLEAN }[type]);

/** Parquet keeps its schema. Any other column gets the narrowest type that holds all of its cells. */
export async function ownColumns(from: Table): Promise<OutputColumn[]> {
  if (from.layout?.parquet) {
    const fields = parquetSchema(from.layout.parquet as FileMetaData).children;
    return fields.map((field) => copiedColumn(field) ?? columnOf(field.element.name, TEXT));
  }
  const candidates: (readonly ColumnType[] | undefined)[] = [];
  const isAllText = from.layout?.format === "csv" || from.layout?.format === "files";
  for await (const row of isAllText ? [] : from.rows()) {
    for (const [index, cell] of cellsOf(row, from.columns).entries()) {
      if (cell == null) continue;
      candidates[index] = (candidates[index] ?? [BOOLEAN, INTEGER, DOUBLE, DATE, TIMESTAMP]).filter((type) =>
        type.holds(cell),
      );
    }
  }
  return from.columns.map((name, index) => columnOf(name, candidates[index]?.[0] ?? TEXT));
}
