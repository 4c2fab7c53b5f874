import { existsSync } from "node:fs";
import { Writable } from "node:stream";
import type { Journal } from "@orchestra/core";
import { callsFollowCode, nestedEnsemble } from "@orchestra/core/internal";
import type { TableRow } from "@orchestra/data";
import type { Project } from "@orchestra/project";
import { checkCall } from "@orchestra/project/internal";
import type { FileAnswerStore } from "@orchestra/store";
import { earlierResults, readableRuns, runsFolderOf, runsOf } from "@orchestra/store/internal";
import { loadMap } from "../map/load-map.ts";
import type { MapEnsemble } from "../map/map-ensemble.ts";
import type { MapRequest } from "../map/request.ts";
import { rowKeyOf } from "../map/row-runner.ts";
import { limitsFor } from "../runs/limits.ts";
import { answerStoreFor, reuseOf } from "../runs/reuse.ts";
import { dryRunOf } from "./dry-run.ts";
import { BATCH_PLAN_OPTIONS, type BatchPlan, type BatchPlanOptions, type PlannedInput, planMany } from "./plan-many.ts";

/** So many of the latest runs of an ensemble's maps are asked what its scripts gave. */
const RUNS_CONSULTED = 10;

/** A map to plan, which needs no output. */
export type MapPlanRequest = Omit<MapRequest, "output"> & Partial<Pick<MapRequest, "output">>;

/**
 * What `mapTable` is likely to cost, less what the answer store holds and the rows that repeat. It reads the table in
 * flat memory, calls no model, runs none of the project's scripts and stores nothing.
 */
export async function planMap(
  project: Project,
  request: MapPlanRequest,
  options: BatchPlanOptions = {},
): Promise<BatchPlan> {
  checkCall("planMap", project, BATCH_PLAN_OPTIONS(options, ""));
  const map = await loadMap("planMap", project, { ...request, output: request?.output ?? NOWHERE }, options);
  const { ensemble } = map.job;
  const answerStore = answerStoreFor(project, map, reuseOf(options));
  try {
    const systems = [{ name: ensemble.name, work: nestedEnsemble(ensemble.graph) }];
    const inputs = rowsOf(project, map, answerStore);
    return await planMany(project, map, { ...options, systems, inputs, answerStore, measuredBy: [ensemble] });
  } finally {
    answerStore?.close();
    await map.job.close();
  }
}

const NOWHERE = new Writable();

async function* rowsOf(
  project: Project,
  map: MapEnsemble<TableRow>,
  answerStore: FileAnswerStore | undefined,
): AsyncGenerator<PlannedInput> {
  const { ensemble, stream } = map.job;
  const { graph } = ensemble;
  const hasStore = answerStore !== undefined && existsSync(answerStore.path);
  const parent = runsFolderOf(project, map.subfolder, map.name);
  const runs = readableRuns(project).flatMap((each) => (each.folder === parent ? runsOf(each) : []));
  const isNeeded = hasStore && callsFollowCode(nestedEnsemble(graph));
  const earlier = earlierResults(isNeeded ? runs.slice(0, RUNS_CONSULTED).map(({ folder }) => folder) : []);
  const { maxDepth, maxInstances } = limitsFor(project, ensemble, {});
  try {
    for await (const item of stream.items()) {
      const task = stream.taskOf(item);
      const journal: Journal | undefined = isNeeded
        ? { read: () => earlier.of(rowKeyOf(task)), append() {} }
        : undefined;
      const dryRuns = hasStore ? [await dryRunOf(graph, task, { maxDepth, maxInstances, answerStore, journal })] : [];
      yield { input: task.input, row: task.row, dryRuns };
    }
  } finally {
    earlier.close();
  }
}
