import { dirname } from "node:path";
import { startIfReadable } from "../files/run-start.ts";
import { isInProgress } from "../folders/in-progress.ts";
import { type EnsembleRuns, runsOf, type StoredRun } from "../folders/stored-runs.ts";

/** A run that was chosen for deletion, and is kept all the same. */
export interface SparedRun {
  /** `[SUBFOLDER/]NAME/STAMP` */
  readonly id: string;
  /** The rest of a sentence about it: "is in progress". */
  readonly reason: string;
}

/**
 * Keeps the runs that are in progress, and those that a remaining run continues. Resuming reads the earlier
 * journals, so without them it would pay again for their calls and forget what they spent of the budget.
 */
export function withoutProtected(
  chosen: readonly StoredRun[],
  all: readonly EnsembleRuns[],
): { runs: StoredRun[]; spared: SparedRun[] } {
  const reasons = new Map(chosen.filter(isInProgress).map(({ id }) => [id, "is in progress"]));
  const deletable = new Set(chosen.flatMap(({ id }) => (reasons.has(id) ? [] : id)));
  const touched = new Set(chosen.map(({ folder }) => dirname(folder)));
  for (const ensemble of all.filter(({ folder }) => touched.has(folder))) {
    const newestKept = new Map<string, string>();
    for (const run of runsOf(ensemble)) {
      const origin = startIfReadable(run.folder)?.origin ?? run.stamp;
      const later = newestKept.get(origin);
      if (!deletable.has(run.id)) newestKept.set(origin, later ?? run.stamp);
      else if (later !== undefined) reasons.set(run.id, `is continued by ${later}`);
    }
  }
  return {
    runs: chosen.filter(({ id }) => !reasons.has(id)),
    spared: Array.from(reasons, ([id, reason]) => ({ id, reason })),
  };
}
