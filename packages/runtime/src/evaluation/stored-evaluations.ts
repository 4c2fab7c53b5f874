import { posix } from "node:path";
import type { Project } from "@orchestra/project";
import type { StoredRun } from "@orchestra/store";
import {
  ensemblePathOf,
  ensemblesWithRuns,
  matchEnsembles,
  newestFirst,
  runsOf,
  suffixedName,
} from "@orchestra/store/internal";
import { findRuns } from "../stored-runs/index.ts";
import { storeOf } from "../stored-runs/store-of.ts";

const SUFFIX = ".eval";

export const evaluationName = (ensemble: string): string => suffixedName(ensemble, SUFFIX);

/** Newest first: all evaluations, an ensemble's, or else the runs that the reference names. */
export function findEvaluations(project: Project, reference: string | undefined): StoredRun[] {
  const all = [...ensemblesWithRuns(project)].filter(({ ensemble }) => ensemble.endsWith(SUFFIX));
  if (reference === undefined) return all.flatMap(runsOf).sort(newestFirst);
  const own = ensemblePathOf(storeOf(project), reference);
  const name = posix.join(posix.dirname(own ?? reference), evaluationName(posix.basename(own ?? reference)));
  const runs = matchEnsembles(all, name).flatMap(runsOf).sort(newestFirst);
  return runs.length > 0 || own !== undefined ? runs : findRuns(project, reference);
}
