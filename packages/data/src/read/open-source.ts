import { createReadStream, existsSync } from "node:fs";
import { resolve } from "node:path";
import { setImmediate } from "node:timers/promises";
import { isFile } from "@orchestra/core/internal/node";
import { shownPath } from "@orchestra/core/node";
import { sourceOf } from "./choose-source.ts";
import { type FaultList, faultList } from "./fault-list.ts";
import { type InputFile, openFile, spool } from "./input-file.ts";
import type { ReadOptions, Shape, Source } from "./source.ts";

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
