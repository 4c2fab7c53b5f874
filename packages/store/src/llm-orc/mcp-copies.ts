import { posix } from "node:path";
import { readRecord, type StoredRecord } from "../files/stored-record.ts";
import { timeOf } from "../folders/stamp.ts";
import { type EnsembleRuns, runAt, runsOf, type StoredRun } from "../folders/stored-runs.ts";

/** The copy follows by milliseconds, or by as long as a large record takes to write. */
const LONGEST_DELAY_MS = 10_000;

/**
 * llm-orc's MCP server stores each run twice: the usual record, and then a copy in another shape, in a folder of its
 * own under the ensemble's bare name. This gives the run that a folder is such a copy of, if that is still readable.
 */
export function originalOf(
  run: StoredRun,
  all: readonly EnsembleRuns[],
  record = recordIfReadable(run),
): StoredRun | undefined {
  if (record?.ensemble_name === undefined || record.metadata) return undefined;
  const earliest = timeOf(run.stamp) - LONGEST_DELAY_MS;
  for (const namesake of all.filter(({ ensemble }) => posix.basename(ensemble) === posix.basename(run.ensemble))) {
    for (const stamp of stampsFrom(namesake.stamps, run.stamp)) {
      if (timeOf(stamp) < earliest) break;
      const candidate = runAt(namesake, stamp);
      const other = recordIfReadable(candidate);
      if (other?.metadata && other.format === undefined && other.input === record.input) return candidate;
    }
  }
  return undefined;
}

function recordIfReadable({ folder }: StoredRun): StoredRecord | undefined {
  try {
    return readRecord(folder);
  } catch {
    return undefined;
  }
}

/** Those no later than `latest`, of stamps that are newest first. Bisection keeps a long history linear. */
function* stampsFrom(stamps: readonly string[], latest: string): Generator<string> {
  let [low, high] = [0, stamps.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((stamps[middle] as string) > latest) low = middle + 1;
    else high = middle;
  }
  while (low < stamps.length) yield stamps[low++] as string;
}

/** The copies of these runs. If one were left when its original is deleted, it would be listed in its place. */
export function copiesOf(runs: readonly StoredRun[], all: readonly EnsembleRuns[]): StoredRun[] {
  const chosen = new Set(runs.map(({ id }) => id));
  const names = new Set(runs.map(({ ensemble }) => posix.basename(ensemble)));
  return all
    .filter(({ ensemble }) => names.has(ensemble))
    .flatMap(runsOf)
    .filter((run) => !chosen.has(run.id) && chosen.has(originalOf(run, all)?.id ?? ""));
}
