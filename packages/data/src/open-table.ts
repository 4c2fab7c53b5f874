import { createReadStream, type Stats, statSync } from "node:fs";
import { resolve } from "node:path";
import { setImmediate } from "node:timers/promises";
import { shownPath } from "@orchestra/core/node";
import { sourceOf } from "./read/choose-source.ts";
import { faultList } from "./read/fault-list.ts";
import { type InputFile, openFile, spool } from "./read/input-file.ts";
import type { Shape, Source } from "./read/source.ts";
import type { Table } from "./table/table.ts";

/** How to read a table. */
export interface OpenTableOptions {
  /** What relative paths start from. By default, the working directory. */
  readonly cwd?: string | undefined;
  /** A workbook's sheet, by name. It is needed if several have cells. */
  readonly sheet?: string | undefined;
  /** The column that will be the input, if one was named. It tells the header from a title above it. */
  readonly column?: string | undefined;
  /** The most that one row may take, in megabytes, and the setting that raises it. By default, 64. */
  readonly limit?: { readonly mb: number; readonly setting?: string } | undefined;
  /** Paths that are no rows of a folder or a glob, such as the output. */
  readonly exclude?: readonly string[] | undefined;
  /** Stops the check of the file. */
  readonly signal?: AbortSignal | undefined;
}

/**
 * Opens a file, a folder, a glob or a stream as a table. It reads all of it once, and throws one error with every
 * fault, so that no row is refused after others have been paid for.
 */
export async function openTable(
  source: string | AsyncIterable<Uint8Array>,
  options: OpenTableOptions = {},
): Promise<Table> {
  const { cwd = process.cwd(), limit = { mb: 64 }, sheet, column = "input", signal } = options;
  const path = typeof source === "string" ? resolve(cwd, source) : undefined;
  const name = path ? shownPath(path, cwd) : "standard input";
  const file = path ? await openPath(path, name) : await spool(source as AsyncIterable<Uint8Array>, name);
  try {
    const { report, conclude } = faultList(path ?? resolve(cwd, name), cwd);
    const reader = await sourceOf(file, { limit, sheet, report, expects: [column] });
    const shape = await checked(reader, signal);
    conclude();
    if (shape.columns.length === 0) report(1, "the table is empty", "give it a header and a row");
    return {
      ...shape,
      name,
      warnings: conclude(),
      files: path ? [path] : descriptorPath(source),
      async *rows() {
        for await (const batch of reader.batches()) for (const row of batch) yield row;
      },
      close: async () => file.close(),
    };
  } catch (error) {
    file.close();
    throw error;
  }
}

/** A named pipe, such as a shell's `<(…)`, can be read only once. */
const openPath = async (path: string, name: string): Promise<InputFile> =>
  statOf(path)?.isFile() === false ? spool(createReadStream(path), name) : openFile(path, name);

function statOf(path: string): Stats | undefined {
  try {
    return statSync(path);
  } catch {
    // Opening it says why.
    return undefined;
  }
}

/** Standard input may be a file, which the output must not replace either. */
const descriptorPath = (stream: unknown): string[] =>
  typeof (stream as { fd?: unknown }).fd === "number" ? [`/dev/fd/${(stream as { fd: number }).fd}`] : [];

async function checked(source: Source, signal?: AbortSignal): Promise<Shape> {
  for (const pass = source.check(); ; await setImmediate()) {
    signal?.throwIfAborted();
    const step = await pass.next();
    if (step.done) return step.value;
  }
}
