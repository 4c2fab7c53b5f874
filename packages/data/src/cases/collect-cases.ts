import { MEGABYTE, type SizeLimit, tooLarge, withPlainLineEnds } from "@orchestra/core/internal/node";
import { asText, listNames } from "@orchestra/core/report";
import type { OpenSource } from "../open/open-source.ts";
import { QUOTING } from "../read/csv.ts";
import { extentOf } from "../read/header.ts";
import type { SourceRow } from "../read/source.ts";
import { textOf } from "../table/cell.ts";
import { findColumn, inputOfRow, keyOf } from "../table/columns.ts";
import type { CasesFile, FileCase, LoadCasesOptions } from "./case.ts";
import { isDamaged } from "./spreadsheet-damage.ts";

export interface CaseCollector {
  add(rows: readonly SourceRow[]): void;
  /** Throws one error with every fault, if there is any. */
  finish(): CasesFile;
}

/** The columns that the header must name. */
export const neededColumns = ({ column, needs = ["input", "expected"] }: LoadCasesOptions): string[] => [
  ...(column !== undefined || needs.includes("input") ? [column ?? "input"] : []),
  ...needs.filter((name) => name === "expected"),
];

type Opened = Pick<OpenSource, "name" | "shape" | "faults">;

export function collectCases(opened: Opened, options: LoadCasesOptions, limit: SizeLimit): CaseCollector {
  const { name, shape, faults } = opened;
  const { report } = faults;
  const { headers, dialect } = shape.layout;
  const inputKey = keyOf(options.column ?? "input");
  const needed = neededColumns(options).map(keyOf);
  const hasInput = needed.includes(inputKey) || shape.columns.some((column) => keyOf(column) === inputKey);
  const required = [...new Set([...(hasInput ? [inputKey] : []), ...needed])];
  if (options.column !== undefined && headers?.length) findColumn({ name, ...shape }, options.column);
  checkHeader(opened, required);
  const width = extentOf(headers ?? []);
  const cases: FileCase[] = [];
  let size = 0;

  // JSON has no spaces by accident, as cells that people type have.
  const tidy = (value: unknown): unknown =>
    headers && typeof value === "string" ? withPlainLineEnds(value).trim() : value;

  function caseOf({ line, values: row, cells = [] }: SourceRow): FileCase | undefined {
    const keys = Object.keys(row).map(keyOf);
    const values = new Map(Object.values(row).map((value, index) => [keys[index], tidy(value)]));
    const [id, expected] = [values.get("id"), isBlank(values.get("expected")) ? undefined : values.get("expected")];
    const input = hasInput ? asText(values.get(inputKey) ?? "") : inputOfRow(withoutAnswer(row), undefined);
    const repeated = repeatedIn(keys, required);
    const missing = required.filter((key) => isBlank(values.get(key)));
    const lack = `this case has no ${missing.join(" or ")}`;
    const extent = dialect ? extentOf(cells.map(textOf)) : 0;

    if (repeated) report(line, `this case has "${repeated}" twice`, "remove one");
    else if (extent > width) report(line, `this row has ${extent} cells, and the header ${width}`, QUOTING);
    else if (missing.some((key) => !values.has(key))) {
      report(line, `${lack} (its keys: ${listNames(keys) || "none"})`, `name them ${quoted(required)}`);
    } else if (missing.length > 0) report(line, lack, "fill it in, or remove the row");
    else if (
      !headers ||
      !isDamaged({ line, input, expected: asText(expected), delimiter: dialect?.delimiter }, report)
    ) {
      const fault = expected === undefined ? undefined : options.faultOf?.(expected);
      if (!fault) return { input, expected, ...(!isBlank(id) && { id: asText(id) }), row };
      report(line, fault.message, fault.remedy);
    }
    return undefined;
  }

  return {
    add(rows) {
      for (const row of rows) {
        size +=
          row.json?.length ?? Object.values(row.values).reduce<number>((sum, each) => sum + asText(each).length + 1, 0);
        if (size > limit.mb * MEGABYTE) throw tooLarge(name, limit);
        const each = caseOf(row);
        if (each) cases.push(each);
      }
    },
    finish() {
      const warnings = faults.conclude();
      if (cases.length > 0) return { cases, warnings };
      return faults.refuse(1, "the file has no cases", "add one with an input and an expected answer");
    },
  };
}

function checkHeader({ shape: { columns, layout }, faults }: Opened, required: readonly string[]): void {
  if (layout.format === "jsonl" || columns.length === 0) return;
  const { headers = columns, headerLine = 1, dialect } = layout;
  const keys = headers.map(keyOf);
  if (!required.every((key) => keys.includes(key))) {
    const found = JSON.stringify(headers.join(dialect?.delimiter).slice(0, 60));
    const message = `no row names the column${required.length > 1 ? "s" : ""} ${quoted(required)} (the file starts with ${found})`;
    faults.refuse(headerLine, message, "put these names in a row above the cases");
  }
  const repeated = repeatedIn(keys, [...required, "expected"]);
  if (repeated) faults.refuse(headerLine, `two columns are called "${repeated}"`, "rename one");
}

const withoutAnswer = (row: FileCase["row"]): FileCase["row"] =>
  Object.fromEntries(Object.entries(row).filter(([column]) => keyOf(column) !== "expected"));

const repeatedIn = (keys: readonly string[], wanted: readonly string[]): string | undefined =>
  wanted.find((key) => keys.indexOf(key) !== keys.lastIndexOf(key));

const quoted = (names: readonly string[]): string => names.map((name) => `"${name}"`).join(" and ");

const isBlank = (value: unknown): boolean => value == null || (typeof value === "string" && !value.trim());
