import type { Ensemble, Model, ModelChoice, Run, RunResult } from "@orchestra/core";
import type { Graph } from "@orchestra/core/internal";
import { type BaselineOptions, lineUp } from "./baselines.ts";
import { describeCase, hasOtherColumns } from "./case-row.ts";
import { type ComparableEvaluation, faultOfBaseline } from "./change/comparable.ts";
import { type EvaluationSetup, evaluationGraph, nameCases, taskLabel } from "./graph.ts";
import type { EarlierTimes } from "./latency.ts";
import { type EvaluationProgress, followProgress } from "./progress.ts";
import type { Evaluation } from "./result.ts";
import type { EvaluationCase, Scorer } from "./scoring/scorer.ts";
import { summarise } from "./summarise.ts";
import { ensembleSystem } from "./systems.ts";

/** Any ensemble that takes this input. */
// biome-ignore lint/suspicious/noExplicitAny: an ensemble is invariant in its outputs
type AnyEnsemble<Input> = Ensemble<Input, any, any>;

/** The cases, and the systems that answer them. */
export interface ComparisonOptions<Input> extends BaselineOptions {
  /** At least one. `readCases` reads them from a file. */
  readonly cases: readonly EvaluationCase<Input>[];
  /** The agent whose value is scored. Default: the final one. */
  readonly agent?: string;
  /** Other ensembles and models to score on the same cases. */
  readonly against?: readonly (AnyEnsemble<Input> | Model | ModelChoice)[];
}

/** An evaluation as a graph to run, and the ways to read that run. */
export interface PreparedEvaluation extends EvaluationSetup, Pick<Ensemble, "maxCost" | "maxTokensTotal"> {
  readonly graph: Graph;
  labelOf(path: string): string;
  /** Why this evaluation could not be compared with that one. */
  faultOfBaseline(baseline: ComparableEvaluation): string | undefined;
  followProgress(run: Run, report: (progress: EvaluationProgress) => void): void;
  summarise(result: RunResult, earlier: EarlierTimes): Evaluation;
}

/** It runs nothing. `name` is that of the run. With no ensemble, the first of `against` takes its place. */
export function prepareEvaluation<Input>(
  ensemble: AnyEnsemble<Input> | undefined,
  options: ComparisonOptions<Input> & { readonly name: string; readonly scorer: Scorer },
): PreparedEvaluation {
  const { name, cases, scorer, agent } = options;
  const against = (options.against ?? []).map((rival) => {
    if ("stream" in rival) return { model: rival };
    return "model" in rival ? rival : ensembleSystem(rival.graph, "against", agent);
  });
  const systems = lineUp(ensemble && ensembleSystem(ensemble.graph, "ensemble", agent), against, options);
  // A row is part of a script's fingerprint, so one that adds nothing would only make a resume run the script again.
  const readsRow = [ensemble, ...(options.against ?? [])].some(
    (each) => each && "graph" in each && each.rowReferences?.length,
  );
  const given = cases.map((each) => (readsRow || hasOtherColumns(each) ? each : { ...each, row: undefined }));
  const setup = { systems, scorer, cases: nameCases(given) };
  // The ensemble's cap is for one run, and an evaluation holds many.
  const scaled = (cap: number | undefined): number | undefined => cap && cap * cases.length * systems.length;
  return {
    ...setup,
    graph: evaluationGraph(name, setup),
    maxCost: scaled(ensemble?.maxCost),
    maxTokensTotal: scaled(ensemble?.maxTokensTotal),
    labelOf: (path) => taskLabel(setup, path),
    faultOfBaseline: (baseline) =>
      faultOfBaseline(baseline, {
        score: { method: scorer.name, digest: scorer.digest },
        systems: systems.map(({ name, alone }) => ({ name, model: alone?.model.id })),
        cases: Array.from(setup.cases.values(), describeCase),
      }),
    followProgress: (run, report) => followProgress(run, setup, report),
    summarise: (result, earlier) => summarise(setup, result, earlier),
  };
}
