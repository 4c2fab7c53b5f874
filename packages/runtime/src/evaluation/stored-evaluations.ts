import { posix } from "node:path";
import type { Project } from "@orchestra/project";
import type { StoredRun } from "@orchestra/store";
import {
  ensemblePathOf,
  ensemblesWithRuns,
  folderName,
  matchEnsembles,
  newestFirst,
  runsOf,
} from "@orchestra/store/internal";
import { findRuns } from "../stored-runs/index.ts";
import { storeOf } from "../stored-runs/store-of.ts";

const SUFFIX = ".eval";

/**
 * Keeps an evaluation's runs apart from the ensemble's own, whose usual cost and success rate they would skew. The
 * name is cut short so that its folder's keeps the suffix.
 */
export const evaluationName = (ensemble: string): string => [...folderName(ensemble)].slice(0, 50).join("") + SUFFIX;

/** Newest first: all evaluations, an ensemble's, or else the runs that the reference names. */
export function findEvaluations(project: Project, reference: string | undefined): StoredRun[] {
  const all = [...ensemblesWithRuns(project)].filter(({ ensemble }) => ensemble.endsWith(SUFFIX));
  if (reference === undefined) return all.flatMap(runsOf).sort(newestFirst);
  const own = ensemblePathOf(storeOf(project), reference);
  const name = posix.join(posix.dirname(own ?? reference), evaluationName(posix.basename(own ?? reference)));
  const runs = matchEnsembles(all, name).flatMap(runsOf).sort(newestFirst);
  return runs.length > 0 || own !== undefined ? runs : findRuns(project, reference);
}
