import { extname, resolve } from "node:path";
import { OrchestraError } from "@orchestra/core";
import { shownPath } from "@orchestra/core/node";
import { keyOf } from "./table/columns.ts";
import { identityOf } from "./table/file-identity.ts";
import type { AddedColumn, Table, TableRow } from "./table/table.ts";
import { csvEncoder } from "./write/csv.ts";
import type { Encoder, EncoderOptions } from "./write/encoder.ts";
import { jsonLinesEncoder } from "./write/json-lines.ts";
import { fileOutput, streamOutput } from "./write/output.ts";

/** What a new table is made of. */
export interface CreateTableOptions {
  /** The table whose columns come first. */
  readonly from: Table;
  /** The columns after them. */
  readonly added: readonly AddedColumn[];
  /** What a relative path starts from. By default, the working directory. */
  readonly cwd?: string | undefined;
}

/** A table that is being written. A file appears only on `commit`. */
export interface TableWriter {
  /** The names of the added columns, each with a prefix if it was taken. */
  readonly addedNames: readonly string[];
  /** Cells that the format could not hold as they were. It is complete after `commit`, and must be shown. */
  readonly warnings: readonly string[];
  /** Writes a row of `from`, and a value for each added column. If it gives a promise, wait for that first. */
  write(row: TableRow, added: readonly unknown[]): void | Promise<void>;
  /** Puts the rows written so far in the target's place. */
  commit(): Promise<void>;
  /** Leaves the target as it was. It does nothing after `commit`. */
  discard(): Promise<void>;
}

const MOST_WARNINGS = 10;

type Format = (options: EncoderOptions) => Encoder | Promise<Encoder>;

const delimiterOf = ({ layout }: Table): string => layout?.dialect?.delimiter ?? ",";

const FORMATS: Readonly<Record<string, Format>> = {
  ".csv": (options) => csvEncoder(options, /\.tsv$/i.test(options.from.name) ? "," : delimiterOf(options.from)),
  ".tsv": (options) => csvEncoder(options, "\t"),
  ".jsonl": jsonLinesEncoder,
  ".ndjson": jsonLinesEncoder,
  ".xlsx": async (options) => (await import("./xlsx/xlsx-encoder.ts")).xlsxEncoder(options),
  ".parquet": async (options) => (await import("./parquet/parquet-encoder.ts")).parquetEncoder(options),
};

const asTheInput: Format = (options) =>
  options.from.layout?.format === "jsonl" ? jsonLinesEncoder(options) : csvEncoder(options, delimiterOf(options.from));

/**
 * Starts a table with the columns of another, and more. A path's extension gives the format. A stream gets the input's
 * if that is text, and otherwise CSV. It refuses a target that is the input, or that cannot be written.
 */
export async function createTable(
  target: string | NodeJS.WritableStream,
  { from, added: wanted, cwd = process.cwd() }: CreateTableOptions,
): Promise<TableWriter> {
  const added = withFreeNames(wanted, from.columns);
  const format = typeof target === "string" ? formatOf(target) : asTheInput;
  if (typeof target === "string") refuseInput(resolve(cwd, target), from, cwd);
  const output = typeof target === "string" ? fileOutput(resolve(cwd, target), target) : streamOutput(target);
  const warnings: string[] = [];
  const warn = (message: string): void => {
    if (warnings.length < MOST_WARNINGS) warnings.push(message);
    else warnings[MOST_WARNINGS] = "More cells are like these.";
  };
  const guarded = async <Result>(step: () => Result): Promise<Awaited<Result>> => {
    try {
      return await step();
    } catch (error) {
      output.discard();
      throw error;
    }
  };
  const encoder = await guarded(() => format({ from, added, output, warn }));

  // After a write that failed, the table lacks rows, and must not be committed.
  let ended: unknown;
  const fail = (error: unknown): never => {
    ended = error;
    output.discard();
    throw error;
  };
  const finished = (): Error => new OrchestraError("invalid_input", "This table has been committed or discarded.");
  return {
    addedNames: added.map(({ name }) => name),
    warnings,
    write(row, values) {
      if (ended) throw ended;
      try {
        return encoder.write(row, values)?.catch(fail);
      } catch (error) {
        fail(error);
      }
    },
    async commit() {
      if (ended) throw ended;
      ended = finished();
      await guarded(async () => {
        await encoder.end();
        output.commit();
      });
    },
    async discard() {
      ended ??= finished();
      output.discard();
    },
  };
}

function formatOf(path: string): Format {
  const format = FORMATS[extname(path).toLowerCase()];
  if (format) return format;
  const message = `${path} does not say which format to write. End its name in one of ${Object.keys(FORMATS).join(", ")}.`;
  throw new OrchestraError("invalid_input", message);
}

function withFreeNames(added: readonly AddedColumn[], columns: readonly string[]): AddedColumn[] {
  const taken = new Set(columns.map(keyOf));
  return added.map(({ name, type }) => {
    let free = name;
    while (taken.has(keyOf(free))) free = `orchestra_${free}`;
    taken.add(keyOf(free));
    return { name: free, type };
  });
}

function refuseInput(path: string, from: Table, cwd: string): void {
  const identity = identityOf(path);
  if (identity === undefined || !from.files.some((file) => identityOf(file) === identity)) return;
  const message = `${shownPath(path, cwd)} is read as the input, and would be replaced. Name another output.`;
  throw new OrchestraError("invalid_input", message);
}
