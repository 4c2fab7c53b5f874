import { OrchestraError } from "@orchestra/core";
import { is } from "@orchestra/core/internal";
import type { Project } from "@orchestra/project";
import { checkCall } from "@orchestra/project/internal";
import { readStart } from "@orchestra/store/internal";
import { openBaseline } from "../evaluation/baseline.ts";
import { reloadEvaluation } from "../evaluation/load-evaluation.ts";
import type { EvaluationRequest } from "../evaluation/request.ts";
import { findEvaluations } from "../evaluation/stored-evaluations.ts";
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
  const [run] = findEvaluations(project, reference);
  const stored = run && readResumable(run);
  const source = run && readStart(run.folder).source;
  if (stored && source?.type === "evaluation") {
    const baseline = changes?.baseline && openBaseline(project, changes.baseline, stored.lineage.folders).path;
    return { ...stored, ensemble: await reloadEvaluation(project, source, { ...changes, baseline }) };
  }
  const which = reference === undefined ? "" : ` of "${reference}"`;
  throw new OrchestraError("invalid_input", `There is no evaluation${which} to resume. Start one without --resume.`);
}
