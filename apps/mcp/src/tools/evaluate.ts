import { invoke, type LoadedEvaluation, loadEvaluation, loadListedEnsemble, planEvaluation } from "@orchestra/runtime";
import * as z from "zod";
import { attendRun, CAPS } from "../runs/attend.ts";
import { BATCH, PLAN, planOptionsOf, REPORT_OR_PLAN, reportOrPlanBlocks } from "../runs/plan.ts";
import { defineTool } from "../tool.ts";
import { ensembleName, lines } from "./fields.ts";

export const evaluateTool = defineTool({
  name: "evaluate",
  title: "Score an ensemble or models on cases",
  // It reads any file that it is given, and may score with any script.
  effect: "executes",
  description:
    "Runs an ensemble and each of its models alone, or only the given models, on cases with known answers, and stores " +
    "the run. The scores are in evaluation. To check an edit, give an earlier evaluation as baseline, and read " +
    "evaluation.change. It makes calls for every case and system, so try limit first, then plan, and set max_cost.",
  input: {
    ensemble_name: ensembleName.optional(),
    models: lines.min(1).optional().describe("Profiles or provider:model, to compare in place of an ensemble."),
    cases: z.string().min(1).describe("The path of a table with the columns input and expected."),
    column: z.string().optional().describe("The column that holds the input. Default: input."),
    sheet: z.string().optional().describe("The sheet to read, of a workbook with several."),
    score: z
      .string()
      .optional()
      .describe(
        "exact (the default), contains, last_number, choice, field:PATH, pattern:EXPRESSION, script:PATH or judge:PROFILE",
      ),
    agent: z.string().optional().describe("The agent whose result is scored. Default: the final one."),
    against: lines.optional().describe("Other ensembles or models to score on the same cases."),
    baselines: z.boolean().optional().describe("false leaves out the ensemble's models alone."),
    baseline_system_prompt: z.string().optional().describe("The system prompt of the models alone."),
    limit: z.int().positive().optional().describe("Only the first so many cases."),
    min_score: z.number().min(0).max(1).optional().describe("The accuracy below which the outcome is failed."),
    baseline: z.string().min(1).optional().describe("An earlier evaluation: its run_id, or the path of its JSON."),
    fail_on_regression: z.boolean().optional().describe("The outcome is failed on a loss beyond noise since baseline."),
    fresh: z.boolean().optional().describe("Asks the models anew. By default, stored answers are reused at no cost."),
    batch: BATCH,
    plan: PLAN,
    ...CAPS,
  },
  output: REPORT_OR_PLAN,
  content: reportOrPlanBlocks,
  async run(args, call) {
    const { project } = call;
    const load = async (): Promise<LoadedEvaluation> => {
      const {
        ensemble_name: name,
        models,
        cases,
        column,
        sheet,
        score,
        agent,
        against,
        baselines,
        limit,
        baseline,
      } = args;
      return loadEvaluation(project, {
        ...{ models, cases, column, sheet, score, agent, against, baselines, limit, baseline },
        ensemble: name === undefined ? undefined : await loadListedEnsemble(project, name),
        baselineSystem: args.baseline_system_prompt,
        minScore: args.min_score,
        failOnRegression: args.fail_on_regression,
      });
    };
    if (args.plan) return { plan: await planEvaluation(project, await load(), planOptionsOf(args, call)) };
    return attendRun(call, args, async () => {
      const evaluation = await load();
      return (controls) =>
        invoke(project, evaluation, { ...controls, batch: args.batch, reuse: args.fresh ? "fresh" : undefined });
    });
  },
});
