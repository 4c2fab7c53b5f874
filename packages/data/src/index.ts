export { type Cell, formatCsv } from "./format-csv.ts";
export { type CasesFile, type FileCase, readCases } from "./read-cases.ts";
