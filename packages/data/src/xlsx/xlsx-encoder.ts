import { PassThrough } from "node:stream";
import { OrchestraError } from "@orchestra/core";
import { showCount } from "@orchestra/core/report";
import yazl from "yazl";
import { cellOf, fitsDouble, type StoredCell, textOf } from "../table/cell.ts";
import { cellsOf } from "../table/json-members.ts";
import type { Table } from "../table/table.ts";
import { type Encoder, type EncoderOptions, textEncoder } from "../write/encoder.ts";
import { streamOutput } from "../write/output.ts";
import { columnLetters, MOST_CHARACTERS, MOST_COLUMNS, MOST_ROWS } from "./sheet-size.ts";
import { fixedParts, SHEET_END, SHEET_PART, SHEET_START, stylesPart } from "./workbook-parts.ts";
import { escapeXml } from "./xml-text.ts";

const OTHER_FORMATS = "Write .csv, .jsonl or .parquet instead.";
const CUT = " [cut: too long for a spreadsheet's cell]";
const GENERAL = 0;

export async function xlsxEncoder({ from, added, output, warn }: EncoderOptions): Promise<Encoder> {
  const names = [...(from.layout?.headers ?? from.columns), ...added.map(({ name }) => name)];
  await refuseWhatCannotFit(from, names.length);

  const [zip, sheet] = [new yazl.ZipFile(), new PassThrough()];
  for (const [part, xml] of Object.entries(fixedParts(from.layout?.sheet ?? { name: "Sheet1", date1904: false }))) {
    zip.addBuffer(Buffer.from(xml), part);
  }
  zip.addReadStream(sheet, SHEET_PART);
  let failure: { error: unknown } | undefined;
  const packed = (async () => {
    // It drains to the end even after a failure, or a write that waits for room would never return.
    for await (const bytes of zip.outputStream) {
      try {
        if (!failure) await output.write(bytes);
      } catch (error) {
        failure = { error };
      }
    }
  })();
  const rethrow = (): void => {
    if (failure) throw failure.error;
  };
  const packer = streamOutput(sheet);

  const letters = names.map((_, index) => columnLetters(index));
  const styles = new Map<number | string, number>([[GENERAL, 0]]);
  let line = 0;

  function cellXml(cell: StoredCell, index: number): string {
    if (cell == null || cell === "") return "";
    const start = `<c r="${letters[index]}${line}"`;
    if (typeof cell === "boolean") return `${start} t="b"><v>${Number(cell)}</v></c>`;
    const stored =
      typeof cell === "string" ? undefined : (cell.xlsx ?? (cell.type === "number" && numberOf(cell.text)));
    if (stored === "error") return `${start} t="e"><v>${escapeXml(textOf(cell))}</v></c>`;
    // An inline string is never a formula, so it needs no apostrophe.
    if (!stored) return `${start} t="inlineStr"><is><t xml:space="preserve">${escapeXml(textOf(cell))}</t></is></c>`;
    if (!styles.has(stored.format)) styles.set(stored.format, styles.size);
    return `${start} s="${styles.get(stored.format)}"><v>${escapeXml(stored.value)}</v></c>`;
  }
  const rowXml = (cells: readonly StoredCell[]): string => `<row r="${++line}">${cells.map(cellXml).join("")}</row>`;

  const rows = textEncoder(
    { write: async (xml) => rethrow() ?? packer.write(xml) },
    SHEET_START + rowXml(names),
    (row, values) => {
      const answers = added.map(({ name }, index) => {
        const cell = cellOf(values[index]);
        if (textOf(cell).length <= MOST_CHARACTERS) return cell;
        warn(
          `${row.where}: "${name}" is cut to the ${showCount(MOST_CHARACTERS)} characters that a cell holds. ${OTHER_FORMATS}`,
        );
        return (
          textOf(cell)
            .slice(0, MOST_CHARACTERS - CUT.length)
            .replace(/\p{Cs}$/u, "") + CUT
        );
      });
      return rowXml([...cellsOf(row, from.columns), ...answers]);
    },
  );

  return {
    write: rows.write,
    async end() {
      await rows.end();
      sheet.end(SHEET_END);
      zip.addBuffer(Buffer.from(stylesPart([...styles.keys()])), "xl/styles.xml");
      zip.end();
      await packed;
      rethrow();
    },
  };
}

/** A spreadsheet shows 15 digits, so a longer id must be text. `3.10` keeps its zero by its format. */
function numberOf(text: string): { value: string; format: number | string } | undefined {
  if (/^-?\d{16,}$/.test(text) || !fitsDouble(text)) return undefined;
  const decimals = /\.(\d{0,29}0)$/.exec(text)?.[1];
  const isLong = /^-?\d{12,}$/.test(text);
  return { value: text, format: decimals ? `0.${"0".repeat(decimals.length)}` : isLong ? "0" : GENERAL };
}

async function refuseWhatCannotFit(from: Table, columns: number): Promise<void> {
  const refuse = (what: string, most: number, unit: string): never => {
    throw new OrchestraError(
      "limit_exceeded",
      `${what} ${showCount(most)} ${unit} that .xlsx can hold. ${OTHER_FORMATS}`,
    );
  };
  if (from.rowCount >= MOST_ROWS) refuse(`${from.name} has more than the`, MOST_ROWS - 1, "rows");
  if (columns > MOST_COLUMNS) refuse("The output would have more than the", MOST_COLUMNS, "columns");
  for await (const row of from.rows()) {
    const index = cellsOf(row, from.columns).findIndex((cell) => textOf(cell).length > MOST_CHARACTERS);
    if (index !== -1)
      refuse(`${row.where}: the cell "${from.columns[index]}" is longer than the`, MOST_CHARACTERS, "characters");
  }
}
