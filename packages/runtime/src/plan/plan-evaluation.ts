import { is, Run } from "@orchestra/core/internal";
import type { Project } from "@orchestra/project";
import { checkCall } from "@orchestra/project/internal";
import { isEvaluation, type LoadedEvaluation } from "../evaluation/load-evaluation.ts";
import { limitsFor } from "../runs/limits.ts";
import { answerStoreFor, reuseOf } from "../runs/reuse.ts";
import { casesIn, systemsOf } from "./evaluation-runs.ts";
import { BATCH_PLAN_OPTIONS, type BatchPlan, type BatchPlanOptions, planMany } from "./plan-many.ts";

const EVALUATION = is.satisfying("what loadEvaluation gives", (value) => isEvaluation(Object(value)));

/**
 * What an evaluation is likely to cost, less what the answer store holds. It calls no model, runs none of the
 * project's scripts and stores nothing.
 */
export async function planEvaluation(
  project: Project,
  evaluation: LoadedEvaluation,
  options: BatchPlanOptions = {},
): Promise<BatchPlan> {
  checkCall("planEvaluation", project, EVALUATION(evaluation, "the evaluation"), BATCH_PLAN_OPTIONS(options, ""));
  const { prepared, graph, name, subfolder } = evaluation;
  const answerStore = answerStoreFor(project, evaluation, reuseOf(options));
  try {
    const limits = limitsFor(project, evaluation, {});
    const dryRun = answerStore && (await new Run(graph, "cases", { ...limits, answerStore, dryRun: true }).result);
    const inputs = [...casesIn(prepared, dryRun)].map((each) => ({ ...each, dryRuns: each.outcomes }));
    const names = [name, ...prepared.systems.map((system) => system.name)];
    const measuredBy = names.map((each) => ({ name: each, subfolder }));
    return await planMany(project, evaluation, {
      ...options,
      systems: systemsOf(prepared),
      inputs,
      answerStore,
      measuredBy,
    });
  } finally {
    answerStore?.close();
  }
}
