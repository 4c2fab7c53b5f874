import { loadListedEnsemble, planEnsemble } from "@orchestra/runtime";
import * as z from "zod";
import { ROOM, sizeOf } from "../excerpts.ts";
import { defineTool } from "../tool.ts";
import { ensembleName, lines, profile } from "./fields.ts";
import { FILES, withFiles } from "./files.ts";

const CEILING = z.object({
  calls: z.number(),
  tokens: z.number(),
  cost_usd: z.number().nullable().describe("The most that those calls can cost. null if a price is unknown"),
});

const FIGURES = {
  first_try: CEILING.describe("If each call is answered at the first try"),
  worst_case: CEILING.describe("With every retry, repair and fallback"),
};

const cost = z.number().nullable();

const LIKELY = z.object({
  calls: z.number(),
  tokens: z.number(),
  cost_usd: cost.describe("The expected cost. null if a price is unknown"),
  low_usd: cost,
  high_usd: cost,
  measured_runs: z.number().describe("The earlier runs that it rests on. With 0 it is a rough guess"),
  assumed_agents: lines,
  basis: lines,
});

export const planTool = defineTool({
  name: "plan_ensemble",
  title: "Plan a run",
  effect: "looksUp",
  description:
    "Says which model calls a run would make, whether each model is ready, and their likely cost. It calls no model " +
    "and runs no script. first_try and worst_case are upper bounds; usual has the medians of recent runs.",
  input: {
    ensemble_name: ensembleName,
    input_data: z.string().optional().describe("The input that invoke would get. Its length changes the cost."),
    files: FILES,
    profile,
  },
  output: {
    ensemble: z.string(),
    likely: LIKELY,
    ...FIGURES,
    per_item: z.object(FIGURES).nullable().describe("What each item of a fan-out adds, where their number is unknown"),
    max_cost: z.number().nullable().describe("The ensemble's own cap"),
    max_tokens_total: z.number().nullable(),
    usual: z.object({ runs: z.number(), cost_usd: z.number().nullable(), duration_ms: z.number() }).nullable(),
    assumptions: lines,
    agents: z.array(z.unknown()).describe("Each with its kind, dependencies, models and figures"),
    agents_not_shown: z.number().optional().describe("They count in the totals"),
  },
  async run({ ensemble_name: name, input_data: text, files, profile }, call) {
    const { project } = call;
    const warnings = new Set<string>();
    const input = await withFiles(call, text, files, warnings);
    const plan = await planEnsemble(project, await loadListedEnsemble(project, name, { profile }), { input });
    let size = 0;
    const agents = plan.agents.filter((agent) => {
      size += sizeOf(agent);
      return size < ROOM;
    });
    return {
      ...plan,
      assumptions: [...warnings, ...plan.assumptions],
      agents,
      agents_not_shown: plan.agents.length - agents.length || undefined,
    };
  },
});
