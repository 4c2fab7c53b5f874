import { OrchestraError } from "@orchestra/core";
import { csvSource } from "../read/csv.ts";
import type { InputFile } from "../read/input-file.ts";
import { jsonSource } from "../read/json-lines.ts";
import type { ReadOptions, Source, TextSource } from "../read/source.ts";

/** A file's first bytes decide its format, as its extension may be wrong or missing. */
export async function sourceOf(file: InputFile, options: ReadOptions): Promise<Source> {
  const format = binaryFormatOf(file);
  if (options.sheet !== undefined && format !== "XLSX") {
    throw new OrchestraError("invalid_input", `${file.name} is not a workbook, so it has no sheet "${options.sheet}".`);
  }
  if (format === "XLSX") return (await import("../xlsx/xlsx-source.ts")).xlsxSource(file, options);
  if (format === "Parquet") return (await import("../parquet/parquet-source.ts")).parquetSource(file, options);
  return textSourceOf(file, options);
}

export function textSourceOf(file: InputFile, options: ReadOptions): TextSource {
  const format = binaryFormatOf(file);
  if (format) throw new OrchestraError("invalid_input", `${file.name} is ${format}; read it with loadCases.`);
  const top = file.read(0, 4096).toString();
  const opensAsJson = /^\s*(\[\s*)?\{\s*["']/.test(top);
  const opensAsCsv = /^\s*[\p{L}"][^{]*?[,;\t|]/u.test(top);
  const isJson = opensAsJson || (/\.(jsonl?|ndjson)$/i.test(file.name) && !opensAsCsv);
  return isJson ? jsonSource(file, options, top) : csvSource(file, options);
}

function binaryFormatOf(file: InputFile): "XLSX" | "Parquet" | undefined {
  const start = file.read(0, 5).toString("latin1");
  const refusal = (why: string): OrchestraError => new OrchestraError("invalid_input", `${file.name} is ${why}.`);
  if (start.startsWith("\xd0\xcf\x11\xe0") || (start.startsWith("PK") && /\.(ods|numbers|xlsb)$/i.test(file.name))) {
    throw refusal('in a spreadsheet format that cannot be read, or has a password; save it as "CSV UTF-8" or as .xlsx');
  }
  if (start.startsWith("\x1f\x8b")) throw refusal("compressed; unpack it with gunzip first");
  if (start.startsWith("PK\x03\x04")) return "XLSX";
  return /^PAR1[^ -~\t\r\n]/.test(start) ? "Parquet" : undefined;
}
