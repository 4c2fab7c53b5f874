import { messageOf } from "@orchestra/core/report";
import { type Options, parse } from "csv-parse/sync";
import { COLUMNS, keyOf, type Report, type Row, repeatedIn } from "./format.ts";

const DELIMITERS = [",", ";", "\t", "|"];
/** How far down the header may be, below titles and notes. */
const HEADER_LINES = 50;
const SPREADSHEET_ERROR = /^(#(DIV\/0!|N\/A|NAME\?|NULL!|NUM!|REF!|VALUE!|SPILL!|ERROR!)|Err:\d{3})$/;
const MONTH = "(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)";
/** A cell that was taken for a date: `4-Mar`, `Mar-04`, `04. Mrz`, `3月4日`. */
const SPREADSHEET_DATE = new RegExp(
  String.raw`^(\d\d?-${MONTH}(-\d{2,4})?|${MONTH}-\d\d|\d\d\. \p{L}{3}|\d\d?月\d\d?日)$`,
  "iu",
);
const ROUNDED = /^\d[.,]\d+E\+\d\d$/;
const QUOTING = "put a cell in double quotes if it holds a separator, a quote or a line break, and double its quotes";

interface Header {
  /** From 0. */
  readonly at: number;
  readonly delimiter: string;
  readonly names: readonly string[];
}

type CsvRecord = { readonly line: number; readonly cells: readonly string[] };

// Trimming would take a tab that separates an empty cell.
const optionsFor = (delimiter: string): Options => ({ delimiter, trim: delimiter !== "\t", relax_column_count: true });

export function* csvRows(text: string, report: Report): Generator<Row> {
  const lines = text.split("\n");
  const header = findHeader(lines.slice(0, HEADER_LINES));
  if (!header) {
    const first = lines.findIndex((line) => /[^\s,;]/.test(line));
    const found = JSON.stringify(lines[first]?.slice(0, 60) ?? "");
    const message = `no row names the columns ${COLUMNS.map((name) => `"${name}"`).join(" and ")} (the file starts with ${found})`;
    return report(Math.max(1, first + 1), message, "put these names in a row above the cases");
  }
  const { at, delimiter, names } = header;
  const repeated = repeatedIn(names);
  if (repeated) return report(at + 1, `two columns are called "${repeated}"`, "rename one");

  const width = names.findLastIndex(Boolean) + 1;
  const warned = new Set<string>();
  const warnOnce = (line: number, message: string, remedy: string): void => {
    if (!warned.has(remedy)) report(line, message, remedy, "warning");
    warned.add(remedy);
  };
  for (const { line, cells } of recordsBelow(header, lines, report)) {
    const isHeaderAgain = names.every((name, index) => keyOf(cells[index] ?? "") === name);
    if (isHeaderAgain || !cells.some(Boolean)) continue;
    if (cells.slice(width).some(Boolean)) {
      report(line, `this row has ${cells.findLastIndex(Boolean) + 1} cells, and the header ${width}`, QUOTING);
      continue;
    }
    const values = new Map(names.map((name, index) => [name, cells[index]]));
    const expected = values.get("expected") ?? "";
    const broken = COLUMNS.map((name) => values.get(name) ?? "").find((cell) => SPREADSHEET_ERROR.test(cell));
    if (broken) {
      report(line, `${broken} is a spreadsheet's error, not a value`, "mend that cell's formula and save again");
      continue;
    }
    // Spreadsheets separate with semicolons where the comma is the decimal mark.
    if (delimiter === ";" && /^-?[1-9]\d{0,2}[.,]\d{3}$/.test(expected)) {
      const reading = `"${expected}" is read as in English, where a comma groups thousands and a point starts decimals`;
      warnOnce(line, reading, "if that is wrong, rewrite such numbers");
    }
    if (SPREADSHEET_DATE.test(expected) || ROUNDED.test(expected)) {
      const message = `"${expected}" may be what a spreadsheet made of something else, such as 3/4 or a long number`;
      warnOnce(line, message, "if so, format the column as text and type such cells again");
    }
    yield { line, values };
  }
}

function findHeader(lines: readonly string[]): Header | undefined {
  for (const [at, line] of lines.entries()) {
    if (!COLUMNS.every((name) => line.toLowerCase().includes(name))) continue;
    for (const delimiter of DELIMITERS) {
      const [cells = []]: string[][] = parse(line, { ...optionsFor(delimiter), skip_records_with_error: true });
      const names = cells.map(keyOf);
      if (COLUMNS.every((name) => names.includes(name))) return { at, delimiter, names };
    }
  }
  return undefined;
}

function recordsBelow({ at, delimiter }: Header, lines: readonly string[], report: Report): CsvRecord[] {
  const records: CsvRecord[] = [];
  let line = at + 2;
  try {
    parse(lines.slice(at + 1).join("\n"), {
      ...optionsFor(delimiter),
      on_record(cells: string[], read) {
        records.push({ line, cells: cells.map((cell) => cell.trim()) });
        line = at + 2 + read.lines;
        return null;
      },
    });
  } catch (error) {
    const [cause = ""] = messageOf(error).toLowerCase().split(":");
    report(line, `this row is not valid CSV (${cause})`, QUOTING);
  }
  return records;
}
