import { createReadStream, existsSync } from "node:fs";
import { resolve } from "node:path";
import { setImmediate } from "node:timers/promises";
import { isFile } from "@orchestra/core/internal/node";
import { shownPath } from "@orchestra/core/node";
import { FILE_COLUMNS, filesSource } from "../files/files-source.ts";
import { findFiles, namesManyFiles, noFileIn } from "../files/find-files.ts";
import { type FaultList, faultList } from "../read/fault-list.ts";
import { type InputFile, openFile, spool } from "../read/input-file.ts";
import type { ReadOptions, Shape, Source } from "../read/source.ts";
import { identityOf } from "../table/file-identity.ts";
import { sourceOf } from "./choose-source.ts";

export interface OpenOptions extends Omit<ReadOptions, "report"> {
  readonly cwd: string;
  readonly exclude?: readonly string[] | undefined;
  readonly signal?: AbortSignal | undefined;
}

/** A source that has been checked, with its faults not yet thrown. */
export interface OpenSource {
  readonly name: string;
  readonly files: readonly string[];
  readonly source: Source;
  readonly shape: Shape;
  readonly faults: FaultList;
  close(): void;
}

export async function openSource(from: string | AsyncIterable<Uint8Array>, options: OpenOptions): Promise<OpenSource> {
  const { cwd, signal } = options;
  const path = resolve(cwd, typeof from === "string" ? from : "standard input");
  const name = shownPath(path, cwd);
  const faults = faultList(path, cwd);
  if (typeof from === "string" && namesManyFiles(from, cwd)) {
    const { rows, files } = await filesOf(from, options);
    const source = filesSource(rows, cwd, options.limit);
    return { name, files, source, shape: await checked(source, signal), faults, close() {} };
  }
  const file = typeof from === "string" ? await openPath(path, name) : await spool(from, name);
  try {
    const source = await sourceOf(file, { ...options, report: faults.report });
    const files = typeof from === "string" ? [path] : fileBehind(from);
    return { name, files, source, shape: await checked(source, signal), faults, close: file.close };
  } catch (error) {
    file.close();
    throw error;
  }
}

async function filesOf(given: string, options: OpenOptions): Promise<{ rows: string[]; files: string[] }> {
  const { cwd, exclude = [] } = options;
  const found = await findFiles(given, cwd);
  const excluded = new Set(exclude.map((path) => identityOf(resolve(cwd, path))).filter(Boolean));
  const [rows, files]: [string[], string[]] = [[], []];
  for (const path of found) {
    const isRow = excluded.size === 0 || !excluded.has(identityOf(path));
    if (isRow) rows.push(path);
    // A document that happens to have the output's name is still an input, which must not be replaced.
    if (isRow || !(await isEarlierOutput(path, options))) files.push(path);
  }
  if (rows.length > 0) return { rows, files };
  throw noFileIn(given);
}

async function isEarlierOutput(path: string, { cwd }: OpenOptions): Promise<boolean> {
  try {
    const { shape, close } = await openSource(path, { cwd, limit: { mb: 512 }, expects: FILE_COLUMNS });
    close();
    return shape.columns.length === 0 || FILE_COLUMNS.every((name, index) => shape.columns[index] === name);
  } catch {
    return false;
  }
}

/** A named pipe, such as a shell's `<(…)`, can be read only once. */
const openPath = async (path: string, name: string): Promise<InputFile> =>
  existsSync(path) && !isFile(path) ? spool(createReadStream(path), name) : openFile(path, name);

/** Standard input may be a file, which the output must not replace either. */
const fileBehind = (stream: object): string[] =>
  "fd" in stream && typeof stream.fd === "number" ? [`/dev/fd/${stream.fd}`] : [];

async function checked(source: Source, signal?: AbortSignal): Promise<Shape> {
  for (const pass = source.check(); ; await setImmediate()) {
    signal?.throwIfAborted();
    const step = await pass.next();
    if (step.done) return step.value;
  }
}
