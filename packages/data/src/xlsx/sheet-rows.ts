import { MEGABYTE, tooLarge } from "@orchestra/core/internal/node";
import type { GridRow } from "../read/grid.ts";
import type { ReadOptions } from "../read/source.ts";
import { textOf } from "../table/cell.ts";
import type { Archive, XmlHandlers } from "./archive.ts";
import { numberReader, type SheetCell } from "./number-cell.ts";
import { columnIndex, columnLetters, MOST_COLUMNS } from "./sheet-size.ts";
import type { Sheet, Workbook } from "./workbook.ts";
import { unescapeText } from "./xml-text.ts";

type Cell = SheetCell | string | boolean | null;

export interface SheetRow extends GridRow {
  readonly typed: Cell[];
}

/** A sheet's rows, a few at a time. Those that the file leaves out are not among them. */
export async function* sheetRows(
  archive: Archive,
  { strings, formats, date1904 }: Workbook,
  sheet: Sheet,
  { limit, report }: Pick<ReadOptions, "limit" | "report">,
): AsyncGenerator<SheetRow[]> {
  const numberReaders: ((value: string) => SheetCell)[] = [];
  let rows: SheetRow[] = [];
  let typed: Cell[] = [];
  let [line, column, size, type, style, value] = [0, -1, 0, "n", 0, ""];
  let [isText, isPhonetic, isFormula] = [false, false, false];

  function cellOf(): Cell {
    if (isFormula) reportFormula();
    if (type === "inlineStr" || type === "str") return unescapeText(value);
    if (value === "") return null;
    if (type === "s") return strings[Number(value)] ?? damaged(`a text is missing in row ${line}`);
    if (type === "b") return value === "1" || value === "true";
    if (type === "e") return { type: "text", text: value, xlsx: "error" };
    if (type === "d") return { type: "date", text: value };
    numberReaders[style] ??= numberReader(formats[style] ?? 0, date1904);
    return numberReaders[style]?.(value) ?? null;
  }

  function reportFormula(): void {
    const [cell, remedy] = [`${columnLetters(column)}${line}`, "open the workbook in a spreadsheet and save it"];
    if (value === "" && type !== "str") report(line, `the formula in ${cell} has never been calculated`, remedy);
    else
      report(
        line,
        `formulas, as in ${cell}, are read as their saved values`,
        `if those are stale, ${remedy}`,
        "warning",
      );
  }

  const handlers: XmlHandlers = {
    open(tag, attributes) {
      isPhonetic ||= tag === "rPh";
      isText = tag === "v" || (tag === "t" && !isPhonetic);
      isFormula ||= tag === "f";
      if (tag === "row") [line, column, size, typed] = [Number(attributes.r) || line + 1, -1, 0, []];
      if (tag !== "c") return;
      column = attributes.r ? columnIndex(attributes.r) : column + 1;
      if (column < 0 || column >= MOST_COLUMNS) damaged(`row ${line} has a cell outside the sheet`);
      [type, style, value, isFormula] = [attributes.t ?? "n", Number(attributes.s) || 0, "", false];
    },
    text(text) {
      if (isText) value += text;
    },
    close(tag) {
      isText = false;
      isPhonetic &&= tag !== "rPh";
      if (tag === "row" && typed.length > 0) rows.push({ line, typed, cells: typed.map(textOf) });
      const cell = tag === "c" ? cellOf() : null;
      if (cell === null) return;
      while (typed.length < column) typed.push(null);
      typed[column] = cell;
      size += textOf(cell).length;
      if (size > limit.mb * MEGABYTE) throw tooLarge(`Row ${line} of the sheet "${sheet.name}"`, limit);
    },
  };

  for await (const _ of archive.stream(sheet.part, handlers)) {
    yield rows;
    rows = [];
  }
}

function damaged(why: string): never {
  throw new Error(why);
}
