import { FORMATS, inSnakeCase } from "@orchestra/core/internal";
import type { InSnakeCase } from "@orchestra/core/report";
import type { EvaluationChange } from "./change/compare-evaluations.ts";
import type { Attempt, CaseResult, Comparison, Evaluation, SystemScore } from "./result.ts";

/** An `Evaluation` in snake_case: what `evaluation.json` holds, and what the command prints as JSON. */
export interface EvaluationDocument extends InSnakeCase<Evaluation> {
  /** The version of this layout. */
  readonly format: number;
  /** The stored run that it is the result of. */
  readonly run_id?: string;
  /** The file that the cases were read from. */
  readonly cases_file?: string;
  /** How it differs from the earlier evaluation that was named as its `baseline`. */
  readonly change?: EvaluationChange;
}

/** A `SystemScore` in snake_case. */
export type SystemScoreDocument = InSnakeCase<SystemScore>;
/** A `Comparison` in snake_case. */
export type ComparisonDocument = InSnakeCase<Comparison>;
/** A `CaseResult` in snake_case. */
export type CaseResultDocument = InSnakeCase<CaseResult>;
/** An `Attempt` in snake_case. */
export type AttemptDocument = InSnakeCase<Attempt>;

/** An evaluation as it is stored and printed. */
export function evaluationDocument(
  { ensemble, status, ...scores }: Evaluation,
  origin: { readonly runId?: string; readonly casesFile?: string } = {},
): EvaluationDocument {
  const whole = { format: FORMATS.evaluation, ensemble, status, ...origin, ...scores };
  return inSnakeCase(whole, ["input", "expected", "answer"]) as EvaluationDocument;
}
