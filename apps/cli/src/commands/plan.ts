import { type LoadedEnsemble, type PlanOptions, type Project, planAsMermaid, planEnsemble } from "@orchestra/runtime";
import { planReport } from "../report/plan.ts";
import { printJson } from "../terminal/messages.ts";
import type { PlanFlags } from "./plan.definition.ts";
import { readRequest } from "./read-request.ts";

export async function planCommand(reference: string, argument: string | undefined, flags: PlanFlags): Promise<void> {
  const { project, ensemble, ...given } = await readRequest(reference, argument, flags);
  await showPlan(project, ensemble, given, flags);
}

export async function showPlan(
  project: Project,
  ensemble: LoadedEnsemble,
  given: PlanOptions,
  { maxCost, maxTokensTotal, outputFormat: format }: PlanFlags,
): Promise<void> {
  const plan = await planEnsemble(project, ensemble, { ...given, maxCost, maxTokensTotal });
  if (format === "json") printJson(plan);
  else process.stdout.write(format === "mermaid" ? planAsMermaid(plan) : planReport(plan));
}
