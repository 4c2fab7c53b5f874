import type { SizeLimit } from "@orchestra/core/internal/node";
import { type CsvRecord, csvRecords, type Syntax } from "./csv-records.ts";
import { filledIn, findHeader, holdsAll, SAMPLE_ROWS } from "./header.ts";
import type { InputFile } from "./input-file.ts";
import type { ReadOptions } from "./source.ts";
import { textBlocks } from "./text-blocks.ts";

/** The comma loses a tie, as it is the likeliest to be part of a text or a number. */
const DELIMITERS = ["\t", ";", "|", ","];
/** For a file of one column, whose commas are text. Unicode keeps this character out of every text. */
export const NO_DELIMITER = "\uffff";
const SAMPLE_BLOCKS = 16;

/** One way to read the top of a file. */
export interface Reading {
  readonly syntax: Syntax;
  readonly above: readonly CsvRecord[];
  /** Absent if the file is blank. */
  readonly header: CsvRecord | undefined;
  readonly below: readonly CsvRecord[];
  /** Whether the header holds the names that were expected. */
  readonly isNamed: boolean;
}

/** Finds the separator and the header together: each is the one under which the most rows are alike. */
export function chooseReading(file: InputFile, { expects, limit }: ReadOptions): Reading {
  const blocks: string[] = [];
  for (const block of textBlocks(file, limit)) if (blocks.push(block) === SAMPLE_BLOCKS) break;
  const [top = ""] = blocks;
  const newline = /^[^\r\n]*\r+(?![\r\n])/.test(top.replaceAll(/"[^"]*"/g, "")) ? "\r" : "\n";
  const read = (delimiter: string, quotes = true): Reading => {
    const syntax: Syntax = { delimiter, newline, quotes };
    const records = sampleOf(blocks, syntax, limit);
    const at = findHeader(
      records.map(({ cells }) => cells),
      expects,
    );
    const [header, above, below] = [records[at], records.slice(0, Math.max(0, at)), records.slice(at + 1)];
    return { syntax, above, header, below, isNamed: holdsAll(header?.cells ?? [], expects) };
  };

  const declared = /^"?sep=([,;\t|])"?[,;\t|]*[\r\n]/i.exec(top)?.[1];
  if (declared) blocks[0] = top.replace(/^.*/, "");
  const tables = (declared ? [declared] : DELIMITERS)
    .map((delimiter) => read(delimiter))
    .filter((each) => declared || isTable(each));
  const single = read(NO_DELIMITER);
  if (tables.length === 0 || (single.isNamed && single.above.length === 0)) return single;
  const widthOf = ({ header }: Reading): number => header?.cells.length ?? 0;
  const [best] = tables.sort(
    (a, b) => Number(b.isNamed) - Number(a.isNamed) || rowsAlike(b) - rowsAlike(a) || widthOf(b) - widthOf(a),
  ) as [Reading];
  return best.syntax.delimiter === "\t" && hasBareQuotes(file, best, limit) ? read("\t", false) : best;
}

function sampleOf(blocks: readonly string[], syntax: Syntax, limit: SizeLimit): CsvRecord[] {
  let records: CsvRecord[] = [];
  for (const batch of csvRecords(blocks, syntax, limit)) {
    records = records.concat(batch);
    if (records.length >= SAMPLE_ROWS) break;
  }
  return records.slice(0, SAMPLE_ROWS);
}

const rowsAlike = ({ header, below }: Reading): number =>
  below.filter(({ cells, fault }) => !fault && cells.length === header?.cells.length).length;

/** A header of one cell above lines with commas looks like a title above a table, unless those lines are prose. */
function isTable(reading: Reading): boolean {
  const { header, above, below } = reading;
  if (!header || header.cells.length < 2) return false;
  const titles = above.filter(({ cells }) => filledIn(cells) > 0);
  if (titles.length === 0 || titles.some(({ cells }) => cells.length === header.cells.length)) return true;
  const isProse =
    header.cells.slice(1).every((cell) => cell.startsWith(" ")) && filledIn(above.at(-1)?.cells ?? []) > 0;
  const rows = below.filter(({ cells }) => filledIn(cells) > 0).length;
  return reading.isNamed || (!isProse && rows > 0 && rowsAlike(reading) >= rows * 0.75);
}

/** Many programs write TSV with no quoting at all. That is certain if quoting fails, and every line has all its cells. */
function hasBareQuotes(file: InputFile, { syntax, header }: Reading, limit: SizeLimit): boolean {
  const some = (quotes: boolean, test: (record: CsvRecord) => unknown): boolean => {
    for (const batch of csvRecords(textBlocks(file, limit), { ...syntax, quotes }, limit))
      if (batch.some(test)) return true;
    return false;
  };
  const isUneven = ({ line, cells }: CsvRecord): boolean =>
    line > (header?.line ?? 0) && cells.length !== header?.cells.length && filledIn(cells) > 0;
  // A quote that opens on one line and closes on a later one would silently join whole rows.
  const joinsRows = ({ cells }: CsvRecord): boolean => cells.some((cell) => cell.includes(syntax.newline));
  return some(true, (record) => record.fault || joinsRows(record)) && !some(false, isUneven);
}
