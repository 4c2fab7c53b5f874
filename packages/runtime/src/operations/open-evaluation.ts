import { posix } from "node:path";
import { OrchestraError } from "@orchestra/core";
import { is } from "@orchestra/core/internal";
import type { Project } from "@orchestra/project";
import { checkCall } from "@orchestra/project/internal";
import type { StoredRun } from "@orchestra/store";
import {
  ensemblePathOf,
  ensemblesWithRuns,
  matchEnsembles,
  newestFirst,
  readStart,
  runsOf,
} from "@orchestra/store/internal";
import { EVALUATION_SUFFIX, evaluationName, reloadEvaluation } from "../evaluation/load-evaluation.ts";
import type { EvaluationRequest } from "../evaluation/request.ts";
import { findRun } from "../stored-runs/index.ts";
import { storeOf } from "../stored-runs/store-of.ts";
import { type Resumable, readResumable } from "./resumable.ts";

/**
 * An evaluation for `resume`: the latest, an ensemble's latest, or the run that is named. `changes` that name the cases
 * are a whole request, as when a command is repeated. Other changes are laid over the stored request. It runs nothing.
 */
export async function openEvaluation(
  project: Project,
  reference?: string,
  changes?: Partial<EvaluationRequest>,
): Promise<Resumable> {
  checkCall("openEvaluation", project, is.string(reference ?? "", "the run"));
  const run = findEvaluation(project, reference);
  const stored = run && readResumable(run);
  const source = run && readStart(run.folder).source;
  if (stored && source?.type === "evaluation")
    return { ...stored, ensemble: await reloadEvaluation(project, source, changes) };
  const which = reference === undefined ? "" : ` of "${reference}"`;
  throw new OrchestraError("invalid_input", `There is no evaluation${which} to resume. Start one without --resume.`);
}

function findEvaluation(project: Project, reference: string | undefined): StoredRun | undefined {
  const all = [...ensemblesWithRuns(project)].filter(({ ensemble }) => ensemble.endsWith(EVALUATION_SUFFIX));
  if (reference === undefined) return all.flatMap(runsOf).sort(newestFirst)[0];
  const own = ensemblePathOf(storeOf(project), reference);
  const name = posix.join(posix.dirname(own ?? reference), evaluationName(posix.basename(own ?? reference)));
  const [run] = matchEnsembles(all, name).flatMap(runsOf).sort(newestFirst);
  return run ?? (own === undefined ? findRun(project, reference) : undefined);
}
