export { type CreateTableOptions, createTable, type TableWriter } from "./create-table.ts";
export { type Cell, formatCsv } from "./format-csv.ts";
export { type OpenTableOptions, openTable } from "./open-table.ts";
export { type CasesFile, type FileCase, readCases } from "./read-cases.ts";
export { findColumn, inputColumn, inputOfRow } from "./table/columns.ts";
export type { AddedColumn, Table, TableRow } from "./table/table.ts";
