export type { CasesFile, FileCase, LoadCasesOptions } from "./cases/case.ts";
export { type CreateTableOptions, createTable, type TableWriter } from "./create-table.ts";
export { type Cell, formatCsv } from "./format-csv.ts";
export { openTable } from "./open-table.ts";
export { loadCases, readCases } from "./read-cases.ts";
export { findColumn, inputColumn, inputOfRow } from "./table/columns.ts";
export type { OpenTableOptions } from "./table/options.ts";
export type { AddedColumn, Table, TableRow } from "./table/table.ts";
