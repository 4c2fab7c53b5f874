import type { Attempt, CaseResult, Evaluation } from "../result.ts";
import { matchCases } from "./match-cases.ts";

/** The parts of an evaluation that are compared. An `Evaluation` has them, and so has its document. */
export interface ComparableEvaluation extends Pick<Evaluation, "status"> {
  /** The stored run that it is the result of. */
  readonly run_id?: string;
  /** How its answers were marked. */
  readonly score: Pick<Evaluation["score"], "method" | "digest">;
  /** The first is the one that is compared. */
  readonly systems: readonly { readonly name: string; readonly model?: string }[];
  /** Each with a result for every system. */
  readonly cases: readonly (Omit<CaseResult, "results"> & { readonly results: readonly ComparableAttempt[] })[];
}

/** The parts of a result that are compared. */
export type ComparableAttempt = Pick<Attempt, "status" | "answer" | "picked">;

/** What is known of an evaluation before it has run. */
type Upcoming = Pick<ComparableEvaluation, "score" | "systems"> & {
  readonly cases: readonly Omit<CaseResult, "results">[];
};

/** The baseline's system to compare with: the same model alone if there is one, or else its first. */
export function columnIn(baseline: ComparableEvaluation, { systems: [first] }: Upcoming): number {
  const column = baseline.systems.findIndex(({ name, model }) => model && first?.model && name === first.name);
  return Math.max(0, column);
}

/** Why a comparison with this baseline would mean nothing, as the end of a sentence about it. */
export function faultOfBaseline(baseline: ComparableEvaluation, upcoming: Upcoming): string | undefined {
  const [then, now] = [baseline.score, upcoming.score];
  if (baseline.status !== "completed") return `is unfinished (${baseline.status}). Resume it, or name another.`;
  if (then.method !== now.method) {
    return `was scored by ${then.method}, and this evaluation by ${now.method}. Score both in the same way.`;
  }
  // The first release stored no digest.
  if (then.digest && now.digest && then.digest !== now.digest) {
    return `was scored by ${then.method}, which has changed since. Make a new baseline.`;
  }
  const { matched } = matchCases(baseline.cases, upcoming.cases);
  const common = matched.flatMap(({ before, sameExpected }) => (sameExpected ? before : []));
  if (common.length === 0) {
    return "has no case with the same input and expected answer as one of these. Check the cases, or make a new baseline.";
  }
  const column = columnIn(baseline, upcoming);
  const hasAnswers = common.some((at) => baseline.cases[at]?.results[column]?.status !== "failed");
  return hasAnswers ? undefined : "failed every one of these cases. Resume it, or name another.";
}
