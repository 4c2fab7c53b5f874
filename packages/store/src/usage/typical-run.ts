import { isDenied } from "@orchestra/core/internal/node";
import { STORED_STATUS } from "@orchestra/core/report";
import type { ProjectFolders } from "../folders/project-folders.ts";
import { type EnsembleRuns, ensemblesWithRuns, runsOf } from "../folders/stored-runs.ts";
import type { RunSummary } from "../read/read-run.ts";
import { readRuns } from "../read/read-runs.ts";

const SAMPLE = 20;

export interface TypicalRun {
  readonly runs: number;
  /** `null` if no run's cost is wholly known. */
  readonly medianCostUsd: number | null;
  readonly medianDurationMs: number;
}

/**
 * What an ensemble's last completed runs took. `ensemble` is `[SUBFOLDER/]NAME`, as in a run's id.
 * `isComparable` is given the models that a run called, each as `provider/model`.
 */
export async function typicalRun(
  project: ProjectFolders,
  ensemble: string,
  isComparable: (models: readonly string[]) => boolean = () => true,
): Promise<TypicalRun | undefined> {
  const all = readableRuns(project);
  const own = all.filter((each) => each.ensemble === ensemble).flatMap(runsOf);
  const runs: RunSummary[] = [];
  for await (const { summary, byModel } of readRuns(own, all)) {
    // A resumed run did only part of the work.
    if (summary.status !== STORED_STATUS.success || summary.resumed_from !== undefined) continue;
    if (isComparable(byModel.models)) runs.push(summary);
    if (runs.length === SAMPLE) break;
  }
  const medianDurationMs = median(runs.flatMap(({ duration_ms }) => duration_ms ?? []));
  const medianCostUsd = median(runs.flatMap((run) => (run.cost_incomplete ? [] : (run.cost_usd ?? []))));
  return medianDurationMs === null ? undefined : { runs: runs.length, medianCostUsd, medianDurationMs };
}

/** Stored runs are their owner's alone, and another user can plan without them. */
export function readableRuns(project: ProjectFolders): EnsembleRuns[] {
  try {
    return ensemblesWithRuns(project);
  } catch (error) {
    if (isDenied((error as Error).cause)) return [];
    throw error;
  }
}

function median(values: readonly number[]): number | null {
  const sorted = values.toSorted((a, b) => a - b);
  const [low, high] = [sorted[(sorted.length - 1) >> 1], sorted[sorted.length >> 1]];
  return low === undefined || high === undefined ? null : (low + high) / 2;
}
