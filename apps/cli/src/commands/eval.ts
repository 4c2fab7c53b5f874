import { OrchestraError } from "@orchestra/core";
import { invoke, loadEvaluation, openEvaluation, planEvaluation, resume } from "@orchestra/runtime";
import { currentProject, showFaults } from "../current-project.ts";
import { KEY_HINT } from "../follow/attend.ts";
import { followEvaluation } from "../follow/evaluation.ts";
import { showBatchPlan } from "../report/batch-plan.ts";
import type { EvalFlags } from "./eval.definition.ts";

export async function evalCommand(ensemble: string | undefined, flags: EvalFlags): Promise<number> {
  const { cases, score, agent, against, limit, minScore, configDir, profile } = flags;
  const { models, column, sheet, baseline, failOnRegression } = flags;
  const baselineSystem = flags.baselineSystemPrompt;
  const baselines = flags.baselines ? undefined : false;
  const settings = { score, agent, baselines, baselineSystem, against, limit, minScore, configDir, profile };
  const request = { ...settings, ensemble, models, column, sheet, baseline, failOnRegression };
  const project = currentProject(configDir ?? ensemble);
  if (flags.resume !== undefined) {
    const run = flags.resume === true ? (ensemble ?? (models && "models")) : flags.resume;
    const resumable = await openEvaluation(project, run, { ...request, cases });
    showFaults(resumable.ensemble?.warnings ?? [], project);
    return followEvaluation((controls) => resume(project, resumable, controls), flags);
  }
  if ((ensemble ?? models) === undefined || cases === undefined) {
    const message = "Name an ensemble (or --models) and its cases, as in: orchestra eval solver --cases sums.csv";
    throw new OrchestraError("invalid_input", message);
  }
  const loaded = await loadEvaluation(project, { ...request, cases });
  showFaults(loaded.warnings, project);
  if (flags.plan) return showBatchPlan((options) => planEvaluation(project, loaded, options), "case", flags);
  return followEvaluation((controls) => invoke(project, loaded, { ...controls, keyHint: KEY_HINT }), flags);
}
