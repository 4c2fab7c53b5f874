import { Run } from "@orchestra/core/internal";
import type { Project } from "@orchestra/project";
import { checkCall } from "@orchestra/project/internal";
import { limitsFor } from "../runs/limits.ts";
import { answerStoreFor, reuseOf } from "../runs/reuse.ts";
import { anyCase, casesIn } from "../tuning/graph.ts";
import { type LoadedTuning, TUNING } from "../tuning/load-tuning.ts";
import { BATCH_PLAN_OPTIONS, type BatchPlan, type BatchPlanOptions, planMany } from "./plan-many.ts";

const NONE_DROPPED = "Every model is counted for every case. One that proves hopeless is dropped, which costs less.";

/**
 * What a tuning is likely to cost, less what the answer store holds. It calls no model, runs none of the project's
 * scripts and stores nothing.
 */
export async function planTuning(
  project: Project,
  tuning: LoadedTuning,
  options: BatchPlanOptions = {},
): Promise<BatchPlan> {
  checkCall("planTuning", project, TUNING(tuning, "the tuning"), BATCH_PLAN_OPTIONS(options, ""));
  const { setup, graph, name } = tuning;
  const answerStore = answerStoreFor(project, tuning, reuseOf(options));
  try {
    // A dry run of the whole knows which models the stored answers would drop. It ends at the first case that it lacks.
    const limits = limitsFor(project, tuning, {});
    const dryRun = answerStore && (await new Run(graph, "cases", { ...limits, answerStore, dryRun: true }).result);
    const inputs = casesIn(setup, dryRun).map(({ outcome, ...each }) => ({ ...each, dryRuns: outcome && [outcome] }));
    const systems = [{ name, work: anyCase(setup) }];
    const plan = await planMany(project, tuning, { ...options, systems, inputs, answerStore, measuredBy: [tuning] });
    return plan.likely.calls > 0 ? { ...plan, assumptions: [NONE_DROPPED, ...plan.assumptions] } : plan;
  } finally {
    answerStore?.close();
  }
}
