import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import type { Project } from "@orchestra/project";
import type { StoredRun } from "@orchestra/store";
import {
  ensemblesWithRuns,
  hasBatches,
  readRecord,
  runsFolderOf,
  runsOf,
  startIfReadable,
} from "@orchestra/store/internal";
import type { AnyEnsemble } from "../runs/controls.ts";

/** The latest evaluation of the same request, if it has calls in batches. A new one would pay for those again. */
export function evaluationInBatches(project: Project, ensemble: AnyEnsemble): StoredRun | undefined {
  if (ensemble.source?.type !== "evaluation") return undefined;
  const parent = runsFolderOf(project, ensemble.subfolder, ensemble.name);
  // A stored request has been through JSON, and so has no key that is undefined.
  const source = JSON.parse(JSON.stringify(ensemble.source));
  const runs = ensemblesWithRuns(project).flatMap((each) => (each.folder === parent ? runsOf(each) : []));
  const latest = runs.find(({ folder }) => isDeepStrictEqual(startIfReadable(folder)?.source, source));
  const start = latest && startIfReadable(latest.folder);
  if (!latest || !start || !hasBatches(join(parent, start.origin))) return undefined;
  return ENDED.includes(readRecord(latest.folder)?.status ?? "") ? undefined : latest;
}

const ENDED: readonly string[] = ["completed", "completed_with_errors", "failed"];
