import { OrchestraError } from "@orchestra/core";
import { listNames } from "@orchestra/core/report";
import { fillerTest, warnOfGap, warnOfTitles } from "../read/grid.ts";
import { extentOf, filledIn, findHeader, holdsAll, SAMPLE_ROWS } from "../read/header.ts";
import type { InputFile } from "../read/input-file.ts";
import type { ReadOptions, Source } from "../read/source.ts";
import { plainValueOf } from "../table/cell.ts";
import { columnNames, keyOf, valuesMaker } from "../table/columns.ts";
import { type Archive, openArchive } from "./archive.ts";
import { type SheetRow, sheetRows } from "./sheet-rows.ts";
import { readWorkbook, type Sheet, type Workbook } from "./workbook.ts";

/** The top of a sheet. */
interface Top {
  readonly sheet: Sheet;
  readonly above: readonly SheetRow[];
  readonly header: SheetRow;
  readonly below: readonly SheetRow[];
}

export async function xlsxSource(file: InputFile, options: ReadOptions): Promise<Source> {
  const archive = await openArchive(file);
  const workbook = await readWorkbook(archive, file.name);
  const { sheet, above, header, below } = await chooseSheet(archive, workbook, file.name, options);
  const isFiller = fillerTest(header.cells, options.report);
  // A table may start in any column, and a column with cells may have no name.
  const startOf = (cells: readonly string[]): number => cells.findIndex((cell) => cell.trim() !== "");
  let [start, end] = [startOf(header.cells), extentOf(header.cells)];

  async function* rows(): AsyncGenerator<SheetRow[]> {
    for await (const batch of sheetRows(archive, workbook, sheet, options)) {
      yield batch.filter((row) => row.line > header.line && !isFiller(row));
    }
  }
  const within = <Cell>(cells: readonly Cell[], empty: Cell): Cell[] =>
    Array.from({ length: end - start }, (_, index) => cells[start + index] ?? empty);

  return {
    async *check() {
      warnOfTitles(above, header, options.report);
      if (!holdsAll(header.cells, options.expects)) warnOfGap(header, below, options.report);
      let rowCount = 0;
      for await (const batch of rows()) {
        rowCount += batch.length;
        for (const { cells } of batch) [start, end] = [Math.min(start, startOf(cells)), Math.max(end, extentOf(cells))];
        yield;
      }
      const headers = within(header.cells, "");
      const kept = { name: sheet.name, date1904: workbook.date1904 };
      return {
        columns: columnNames(headers),
        rowCount,
        layout: { format: "xlsx", headers, headerLine: header.line, sheet: kept },
      };
    },
    async *batches() {
      const valuesOf = valuesMaker(columnNames(within(header.cells, "")));
      for await (const batch of rows()) {
        yield batch.map(({ line, typed }) => {
          const cells = within(typed, null);
          // An empty cell is an empty text, as it is in CSV.
          const values = cells.map((cell) =>
            cell === null ? "" : (typeof cell === "object" && cell.shown) || plainValueOf(cell),
          );
          return { values: valuesOf(values), where: `${file.name}:${line}`, line, cells };
        });
      }
    },
  };
}

/** The sheet that was named, or else the only one that can be meant. */
async function chooseSheet(archive: Archive, workbook: Workbook, name: string, options: ReadOptions): Promise<Top> {
  const { sheet: wanted, expects, report } = options;
  const refusal = (message: string): OrchestraError => new OrchestraError("invalid_input", `${name} ${message}`);
  const namesOf = (sheets: readonly Sheet[]): string => listNames(sheets.map((sheet) => `"${sheet.name}"`));
  const sheets = workbook.sheets.filter((sheet) =>
    wanted === undefined ? !sheet.isHidden : keyOf(sheet.name) === keyOf(wanted),
  );
  if (wanted !== undefined && sheets.length === 0)
    throw refusal(`has no sheet "${wanted}". Its sheets are ${namesOf(workbook.sheets)}.`);

  const tops: Top[] = [];
  for (const sheet of sheets) {
    const sample = await sampleOf(sheetRows(archive, workbook, sheet, { ...options, report() {} }));
    const at = findHeader(
      sample.map(({ cells }) => cells),
      expects,
    );
    const header = sample[at];
    if (header) tops.push({ sheet, above: sample.slice(0, at), header, below: sample.slice(at + 1) });
  }
  if (tops.length === 0) throw refusal("has no cells to read. Give its sheet a header and a row.");
  const named = tops.filter(({ header }) => holdsAll(header.cells, expects));
  // A sheet of one column, beside one of several, is taken for notes.
  const wide = tops.filter(({ header }) => filledIn(header.cells) > 1);
  const [top, ...others] = [named, wide].find((some) => some.length > 0) ?? tops;
  const all = namesOf(tops.map(({ sheet }) => sheet));
  if (!top || others.length > 0) throw refusal(`has the sheets ${all}. Choose one with --sheet.`);
  if (tops.length > 1)
    report(
      1,
      `of the sheets ${all}, only "${top.sheet.name}" is read`,
      "if that is wrong, choose one with --sheet",
      "warning",
    );
  return top;
}

/** With a blank row in each gap, as a gap tells a title from the table. */
async function sampleOf(batches: AsyncIterable<SheetRow[]>): Promise<SheetRow[]> {
  const sample: SheetRow[] = [];
  for await (const batch of batches) {
    for (const row of batch) {
      if (extentOf(row.cells) === 0) continue;
      if (row.line > (sample.at(-1)?.line ?? row.line) + 1) sample.push({ line: row.line - 1, cells: [], typed: [] });
      if (sample.push(row) >= SAMPLE_ROWS) return sample;
    }
  }
  return sample;
}
