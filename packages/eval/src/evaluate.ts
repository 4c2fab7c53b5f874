import { type Ensemble, type Model, type ModelChoice, OrchestraError, type RunOptions } from "@orchestra/core";
import { ENSEMBLE, is, MODEL_OR_CHOICE, RUN_OPTIONS, type Rule, Run, refuseFaults } from "@orchestra/core/internal";
import { earlierTimes } from "./latency.ts";
import { type ComparisonOptions, prepareEvaluation } from "./prepare.ts";
import type { EvaluationProgress } from "./progress.ts";
import type { Evaluation } from "./result.ts";
import { type MatchRule, matchScorer } from "./scoring/match-scorer.ts";
import { type EvaluationCase, isBlank, type Scorer } from "./scoring/scorer.ts";
import { functionScorer, judgeScorer, type ScoreFunction } from "./scoring/task-scorer.ts";

/** How an answer is marked: by comparing it with the expected one, by a model, or by a function. */
export type Score<Input> = MatchRule | { readonly judge: Model | ModelChoice } | ScoreFunction<Input>;

/** The cases, the scoring and the rivals, with a run's options. */
export interface EvaluateOptions<Input>
  extends ComparisonOptions<Input>,
    Omit<RunOptions, "attachments" | "history" | "from" | "dryRun"> {
  /** Default: `"exact"`. */
  readonly score?: Score<Input>;
  /** Called at the start, and each time that a case ends. */
  onProgress?(progress: EvaluationProgress): void;
}

const { attachments: _attachments, history: _history, from: _from, dryRun: _dryRun, ...CONTROLS } = RUN_OPTIONS;

const SCORING = is.objectWith({ field: is.string, pattern: is.string, judge: MODEL_OR_CHOICE });

const SCORE: Rule = (value, name) => {
  if (typeof value === "function") return [];
  return (typeof value === "string" ? is.oneOf("exact", "contains", "last_number", "choice") : SCORING)(value, name);
};

const OPTIONS = is.objectWith<EvaluateOptions<unknown>>(
  {
    cases: is.listOf(is.satisfying("{ input, expected }", (value) => "input" in Object(value))),
    score: SCORE,
    agent: is.string,
    baselines: is.boolean,
    baselineSystem: is.string,
    against: is.listOf((value, name) => ("plan" in Object(value) ? ENSEMBLE : MODEL_OR_CHOICE)(value, name)),
    onProgress: is.function,
    ...CONTROLS,
  },
  ["cases"],
);

/**
 * Scores an ensemble, and each of its models alone, on the same cases. With a `journal`, running again resumes.
 * Unless a cap is given, a loaded ensemble's own is multiplied by the number of cases and systems.
 */
export async function evaluate<Input, Outputs, Needed extends string>(
  ensemble: Ensemble<Input, Outputs, Needed>,
  options: EvaluateOptions<NoInfer<Input>>,
): Promise<Evaluation> {
  refuseFaults("evaluate()", [...ENSEMBLE(ensemble, "the ensemble"), ...OPTIONS(options, "")]);
  const { cases, score = "exact", agent, baselines, baselineSystem, against, onProgress, ...controls } = options;
  const scorer = scorerOf(score);
  checkCases(cases, scorer);
  const name = `${ensemble.name}.eval`;
  const prepared = prepareEvaluation(ensemble, { name, cases, scorer, agent, baselines, baselineSystem, against });
  const { maxCost = prepared.maxCost, maxTokensTotal = prepared.maxTokensTotal } = controls;

  const earlier = await earlierTimes(controls.journal);
  const run = new Run(prepared.graph, "", { ...controls, maxCost, maxTokensTotal });
  if (onProgress) prepared.followProgress(run, onProgress);
  return prepared.summarise(await run.result, earlier);
}

function scorerOf(score: Score<never>): Scorer {
  if (typeof score === "function") return functionScorer(score);
  return typeof score === "object" && "judge" in score ? judgeScorer(score.judge) : matchScorer(score);
}

export function checkCases(cases: readonly EvaluationCase[], scorer: Scorer): void {
  if (cases.length === 0) throw new OrchestraError("invalid_input", "There are no cases. Give at least one.");
  for (const [index, { id = index + 1, expected }] of cases.entries()) {
    const fault = isBlank(expected)
      ? { message: "expected is empty", remedy: "fill it in" }
      : scorer.faultOf?.(expected);
    if (fault) throw new OrchestraError("invalid_input", `Case ${id}: ${fault.message}; ${fault.remedy}.`);
  }
}
