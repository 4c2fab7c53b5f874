import { statSync } from "node:fs";
import { resolve } from "node:path";
import { isFile, MEGABYTE, type SizeLimit, tooLarge } from "@orchestra/core/internal/node";
import type { CasesFile, LoadCasesOptions } from "./cases/case.ts";
import { collectCases, neededColumns } from "./cases/collect-cases.ts";
import { textSourceOf } from "./open/choose-source.ts";
import { openSource } from "./open/open-source.ts";
import { faultList } from "./read/fault-list.ts";
import { openFile } from "./read/input-file.ts";
import { DEFAULT_LIMIT } from "./table/options.ts";

/** Reads cases from any table that `openTable` opens, or throws one error with every fault. */
export async function loadCases(path: string, options: LoadCasesOptions = {}): Promise<CasesFile> {
  const { cwd = process.cwd(), limit = DEFAULT_LIMIT } = options;
  refuseLarge(resolve(cwd, path), limit);
  const needed = neededColumns(options);
  const opened = await openSource(path, { ...options, cwd, limit, expects: needed.length > 0 ? needed : ["input"] });
  try {
    const collector = collectCases(opened, options, limit);
    for await (const batch of opened.source.batches()) collector.add(batch);
    return collector.finish();
  } finally {
    opened.close();
  }
}

/** `loadCases` without waiting, for CSV, TSV and JSON Lines. */
export function readCases(path: string): CasesFile {
  refuseLarge(path, DEFAULT_LIMIT);
  const file = openFile(path, path);
  try {
    const faults = faultList(resolve(path), process.cwd());
    const source = textSourceOf(file, { limit: DEFAULT_LIMIT, expects: neededColumns({}), report: faults.report });
    const pass = source.check();
    let step = pass.next();
    while (!step.done) step = pass.next();
    const collector = collectCases({ name: path, shape: step.value, faults }, {}, DEFAULT_LIMIT);
    for (const batch of source.batches()) collector.add(batch);
    return collector.finish();
  } finally {
    file.close();
  }
}

function refuseLarge(path: string, limit: SizeLimit): void {
  if (isFile(path) && statSync(path).size > limit.mb * MEGABYTE) throw tooLarge(path, limit);
}
