import { loadTuning, planTuning, startTuning } from "@orchestra/runtime";
import { currentProject, showFaults } from "../current-project.ts";
import { followTuning } from "../follow/tuning.ts";
import { showBatchPlan } from "../report/batch-plan.ts";
import type { TuneFlags } from "./tune.definition.ts";

export async function tuneCommand(ensemble: string, flags: TuneFlags): Promise<number> {
  const { cases, column, sheet, models, agent, score, limit, output, configDir } = flags;
  const { tolerance, maximize, reference, agreement } = flags;
  const goal = { tolerance, maximize, reference, agreement };
  const project = currentProject(configDir ?? ensemble);
  const request = { cases, column, sheet, models, agent, score, limit, output, configDir, ...goal };
  const loaded = await loadTuning(project, ensemble, request);
  showFaults(loaded.warnings, project);
  const reuse = flags.fresh ? "fresh" : undefined;
  if (flags.plan) return showBatchPlan((options) => planTuning(project, loaded, options), "case", flags);
  return followTuning((controls) => startTuning(project, loaded, { ...controls, reuse }), flags);
}
