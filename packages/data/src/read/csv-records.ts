import { MEGABYTE, type SizeLimit } from "@orchestra/core/internal/node";
import Papa from "papaparse";
import { countOf } from "./text-blocks.ts";

export interface CsvRecord {
  readonly line: number;
  readonly cells: string[];
  /** Why it is not valid CSV. No record follows one that is not. */
  readonly fault?: string;
}

export interface Syntax {
  readonly delimiter: string;
  /** A line feed stands for CRLF too, as a file may mix them. */
  readonly newline: "\n" | "\r";
  /** If not, a quote is a character like any other. */
  readonly quotes: boolean;
}

/** The records of each block. One that runs on into later blocks comes with the last of them. */
export function* csvRecords(blocks: Iterable<string>, syntax: Syntax, limit: SizeLimit): Generator<CsvRecord[]> {
  const unpad = unpadder(syntax);
  const most = limit.mb * MEGABYTE;
  let [text, line, parseAt] = ["", 1, 0];

  const parse = (isLast: boolean): CsvRecord[] => {
    const records: CsvRecord[] = [];
    let start = 0;
    text = unpad(text);
    const parser = new Papa.Parser({
      delimiter: syntax.delimiter,
      newline: syntax.newline,
      fastMode: !syntax.quotes,
      step({ data: [cells = []], errors: [error], meta: { cursor } }: Papa.ParseStepResult<string[][]>) {
        const fault = error && (error.code === "MissingQuotes" ? "quote not closed" : "invalid closing quote");
        if (text[cursor - 2] === "\r") dropReturn(cells, text, cursor);
        records.push(fault ? { line, cells, fault } : { line, cells });
        if (fault) parser.abort();
        line += countOf(syntax.newline, text, start, cursor);
        start = cursor;
      },
    });
    parser.parse(text, 0, !isLast);
    text = text.slice(start);
    return records;
  };

  for (const block of blocks) {
    text += block;
    if (text.length < parseAt) continue;
    const records = parse(false);
    if (!records.at(-1)?.fault && text.length > most) {
      records.push({ line, cells: [], fault: `quote not closed within the limit of ${limit.mb} MB for a row` });
    }
    yield records;
    if (records.at(-1)?.fault) return;
    // An open record is parsed again only when its text has doubled, which keeps the time linear.
    parseAt = Math.min(text.length * 2, most + 1);
  }
  if (text !== "" && !text.endsWith(syntax.newline)) text += syntax.newline;
  yield parse(true);
}

/** The parser leaves the first half of a CRLF in a last cell that has no quotes. */
function dropReturn(cells: string[], text: string, end: number): void {
  const last = cells.at(-1);
  if (last?.endsWith("\r") && !text.endsWith('\r"\r\n', end)) cells[cells.length - 1] = last.slice(0, -1);
}

/** People type `a, "b, c"`, but the parser knows a quote only at the very start of a cell. */
function unpadder({ delimiter, quotes }: Syntax): (text: string) => string {
  const edge = `[${delimiter}\\r\\n]`;
  const padded = new RegExp(`"(?<=(?:^|${edge}) +")(?!"[^${delimiter}"])`);
  const quotedCell = new RegExp(`(?<=^|${edge}) *("[^"]*(?:""[^"]*)*(?:"(?= *(?:${edge}|$))|$))`, "g");
  return (text) => (quotes && delimiter !== "\t" && padded.test(text) ? text.replace(quotedCell, "$1") : text);
}
