import { columnNames, valuesMaker } from "../table/columns.ts";
import type { Dialect } from "../table/layout.ts";
import { type CsvRecord, csvRecords } from "./csv-records.ts";
import { chooseReading, NO_DELIMITER } from "./csv-syntax.ts";
import { fillerTest, warnOfGap, warnOfTitles } from "./grid.ts";
import { extentOf } from "./header.ts";
import type { InputFile } from "./input-file.ts";
import type { ReadOptions, TextSource } from "./source.ts";
import { textBlocks } from "./text-blocks.ts";

export const QUOTING =
  "put a cell in double quotes if it holds a separator, a quote or a line break, and double its quotes";

export function csvSource(file: InputFile, options: ReadOptions): TextSource {
  const { limit, report } = options;
  const { syntax, above, below, isNamed, header = { line: 0, cells: [] } } = chooseReading(file, options);
  const named = extentOf(header.cells);
  const isFiller = fillerTest(header.cells, report);
  /** Whether a space follows each separator, as in `id, body`. It is then no part of a value. */
  const isSpaced = named > 1 && header.cells.slice(1, named).every((cell) => cell.startsWith(" "));
  /** An unnamed column at the right is part of the table only if some row fills it. */
  let width = named;

  function isSound(record: CsvRecord): boolean {
    const { line, cells, fault } = record;
    if (fault) report(line, `this row is not valid CSV (${fault})`, QUOTING);
    if (fault || line <= header.line || isFiller(record)) return false;
    if (cells.length < named) {
      const message = `this row has ${cells.length} of the header's ${named} cells, and the rest are taken as empty`;
      report(line, message, "if a line break cut it short, put that cell in double quotes", "warning");
    }
    if (cells.length <= header.cells.length || extentOf(cells) <= named) return true;
    report(line, `this row has ${extentOf(cells)} cells, and the header ${named}`, QUOTING);
    return false;
  }

  function* records(): Generator<CsvRecord[]> {
    for (const batch of csvRecords(textBlocks(file, limit), syntax, limit)) yield batch.filter(isSound);
  }

  return {
    *check() {
      warnOfTitles(above, header, report);
      if (!isNamed) warnOfGap(header, below, report);
      let rowCount = 0;
      for (const batch of records()) {
        rowCount += batch.length;
        for (const { cells } of batch) if (cells.length > width) width = Math.max(width, extentOf(cells));
        yield;
      }
      const headers = header.cells.slice(0, width);
      const layout = {
        format: "csv",
        headers,
        headerLine: header.line,
        dialect: dialectOf(file, syntax.delimiter),
      } as const;
      return { columns: columnNames(headers), rowCount, layout };
    },
    *batches() {
      const valuesOf = valuesMaker(columnNames(header.cells.slice(0, width)));
      for (const batch of records()) {
        yield batch.map(({ line, cells }) => {
          while (cells.length < width) cells.push("");
          if (cells.length > width) cells.length = width;
          return {
            values: valuesOf(isSpaced ? cells.map(withoutSpace) : cells),
            where: `${file.name}:${line}`,
            line,
            cells,
          };
        });
      }
    },
  };
}

const withoutSpace = (cell: string, index: number): string => (index > 0 ? cell.replace(/^ /, "") : cell);

function dialectOf(file: InputFile, delimiter: string): Dialect {
  const top = file.read(0, 64 * 1024).toString();
  return {
    delimiter: delimiter === NO_DELIMITER ? (/\.tsv$/i.test(file.name) ? "\t" : ",") : delimiter,
    newline: /\r?\n/.exec(top)?.[0] ?? "\n",
    bom: top.startsWith("\ufeff"),
  };
}
