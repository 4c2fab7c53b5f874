import { resolve } from "node:path";
import type { Fault } from "@orchestra/core";
import { MAX_FAULTS } from "@orchestra/core/internal";
import { inOrder, isError, readText, type SizeLimit } from "@orchestra/core/internal/node";
import { FaultsError } from "@orchestra/core/node";
import { asText, listNames } from "@orchestra/core/report";
import { csvRows } from "./formats/csv.ts";
import { COLUMNS, type Report } from "./formats/format.ts";
import { jsonLinesRows } from "./formats/json-lines.ts";

/** A row of a file of cases, as `evaluate` takes it. */
export interface FileCase {
  /** What each system is given. */
  readonly input: string;
  /** The answer that it should get. */
  readonly expected: unknown;
  /** From the `id` column, if there is one. */
  readonly id?: string;
}

/** What a file of cases holds. */
export interface CasesFile {
  /** In the file's order. */
  readonly cases: readonly FileCase[];
  /** Cells that look wrong, such as a date that a spreadsheet made of a fraction. */
  readonly warnings: readonly Fault[];
}

interface ReadOptions {
  readonly cwd: string;
  readonly limit: SizeLimit;
  /** Why the scorer could never match this expected value. */
  faultOf?(expected: unknown): { readonly message: string; readonly remedy: string } | undefined;
}

/** Reads JSON Lines or CSV, or throws one error with every fault. */
export function readCases(path: string): CasesFile {
  return readCasesFile(path, { cwd: process.cwd(), limit: { mb: 64 } });
}

export function readCasesFile(path: string, { cwd, limit, faultOf }: ReadOptions): CasesFile {
  const file = resolve(cwd, path);
  const faults: Fault[] = [];
  const refusal = (): FaultsError => new FaultsError("invalid_input", inOrder(faults.filter(isError)), cwd);
  const report: Report = (line, message, remedy, severity = "error") => {
    if (faults.push({ severity, file, line, column: 1, message, remedy }) > MAX_FAULTS) throw refusal();
  };
  if (/\.(xlsx?|ods|numbers)$/i.test(path)) {
    report(1, "a spreadsheet's own format cannot be read", 'save it as "CSV UTF-8"');
    throw refusal();
  }
  const text = readText(file, limit).replaceAll(/\r\n?/g, "\n");
  const isJson = /\.(jsonl?|ndjson)$/i.test(path) || /^\s*\{\s*["']/.test(text);
  const rowsOf = isJson ? jsonLinesRows : csvRows;

  const cases: FileCase[] = [];
  for (const { line, values } of text.trim() ? rowsOf(text, report) : []) {
    const { id, input, expected } = Object.fromEntries(values);
    const missing = COLUMNS.filter((key) => isBlank(values.get(key)));
    const fault = missing.length === 0 ? faultOf?.(expected) : undefined;
    const lack = `this case has no ${missing.join(" or ")}`;
    if (missing.some((key) => !values.has(key))) {
      const keys = listNames([...values.keys()]) || "none";
      report(line, `${lack} (its keys: ${keys})`, 'name them "input" and "expected"');
    } else if (missing.length > 0) report(line, lack, "fill it in, or remove the row");
    else if (fault) report(line, fault.message, fault.remedy);
    else cases.push({ input: asText(input), expected, ...(!isBlank(id) && { id: asText(id) }) });
  }
  if (cases.length === 0 && !faults.some(isError)) {
    report(1, "the file has no cases", "add one with an input and an expected answer");
  }
  if (faults.some(isError)) throw refusal();
  return { cases, warnings: faults };
}

const isBlank = (value: unknown): boolean => value == null || (typeof value === "string" && !value.trim());
