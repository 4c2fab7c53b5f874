import { existsSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import type { TableRow } from "@orchestra/data";
import type { Project } from "@orchestra/project";
import { isInProgress, type StoredRun } from "@orchestra/store";
import {
  ensemblesWithRuns,
  RowLog,
  readRecord,
  runsFolderOf,
  runsOf,
  startIfReadable,
} from "@orchestra/store/internal";
import type { MapProgress } from "../runs/map-progress.ts";
import { type MapEnsemble, ROWS } from "./map-ensemble.ts";
import { rowKeyOf } from "./row-runner.ts";

/**
 * The run that this map goes on with: the latest of the same request, if that left rows undone and shares a row with
 * the table. A map that reached the end of its table is over once the table has grown, or `isFresh` asks anew.
 */
export async function earlierMap(
  project: Project,
  map: MapEnsemble<TableRow>,
  isFresh: boolean,
): Promise<StoredRun | undefined> {
  const parent = runsFolderOf(project, map.subfolder, map.name);
  const runs = ensemblesWithRuns(project).flatMap((each) => (each.folder === parent ? runsOf(each) : []));
  const run = runs.find(({ folder }) =>
    isDeepStrictEqual(commandOf(startIfReadable(folder)?.source), commandOf(map.source)),
  );
  const start = run && startIfReadable(run.folder);
  if (!run || !start) return undefined;

  const result = readRecord(run.folder)?.results[ROWS] as { status: string; map?: MapProgress } | undefined;
  if (result?.status === "success") return undefined;
  const rows = result?.map?.rows;
  const hasReachedEnd = rows !== undefined && rows.pending + rows.stopped === 0;
  if (hasReachedEnd && (map.job.stream.total ?? 0) > (rows.total ?? 0)) return undefined;
  if (isFresh && (hasReachedEnd || start.fresh_since === undefined)) return undefined;
  // Resuming refuses one that is still going, whose log is not ours to open.
  if (isInProgress(run)) return run;
  const origin = join(parent, start.origin);
  return existsSync(origin) && (await sharesARow(origin, map)) ? run : undefined;
}

/** What makes two requests the same command. An audit changes no row. */
function commandOf(source: MapEnsemble["source"]): unknown {
  // A stored request has been through JSON, and so has no key that is undefined.
  return source?.type === "map" && JSON.parse(JSON.stringify({ ...Object(source.request), audit: undefined }));
}

async function sharesARow(origin: string, { job: { stream } }: MapEnsemble<TableRow>): Promise<boolean> {
  const log = new RowLog(origin);
  try {
    if (!log.isContinued) return false;
    for await (const row of stream.items()) if (log.has(rowKeyOf(stream.taskOf(row)))) return true;
    return false;
  } finally {
    log.close();
  }
}
