import { OrchestraError } from "@orchestra/core";
import { asText } from "@orchestra/core/report";
import { isCounted } from "../grade.ts";
import { FEWEST_TO_TELL, type Interval, mcNemar, pairedInterval, SIGNIFICANCE } from "../statistics.ts";
import { type ComparableAttempt, type ComparableEvaluation, columnIn, faultOfBaseline } from "./comparable.ts";
import { matchCases } from "./match-cases.ts";

/** A case that is in both evaluations, by its position in the `cases` of each. */
export interface CasePair {
  /** In the baseline. */
  readonly before: number;
  /** In the later evaluation. */
  readonly after: number;
}

/** How an evaluation differs from an earlier one, its baseline. Rows that repeat a case count as one case. */
export interface EvaluationChange {
  /** The baseline's run, if it was stored. */
  readonly run_id?: string;
  /** The name of the baseline's system that was compared. */
  readonly system: string;
  /**
   * `worse` and `better` are beyond noise. `unclear`: the cases that were not compared could hide such a loss.
   * `--fail-on-regression` fails on `worse` and `unclear`.
   */
  readonly verdict: "worse" | "better" | "within_noise" | "unclear";
  /** How many cases were compared. */
  readonly pairs: number;
  /** The cases that were right, and are now wrong or failed. */
  readonly broke: readonly CasePair[];
  /** The cases that were wrong or failed, and are now right. */
  readonly fixed: readonly CasePair[];
  /** `fixed` less `broke`, over `pairs`: the change in accuracy, from -1 to 1. */
  readonly difference: number;
  /** Around `difference`. */
  readonly interval: Interval;
  /** The chance of so large a difference if nothing had changed, by McNemar's exact test. */
  readonly p_value: number;
  /** The same test on the cases in which neither evaluation failed. A loss beyond noise here is `worse` too. */
  readonly answered: { readonly broke: number; readonly fixed: number; readonly p_value: number };
  /** Not compared, as the expected answer has changed, or the scorer now marks the same answer differently. */
  readonly changed: readonly CasePair[];
  /** Not compared, as the later evaluation has not finished or scored them. */
  readonly pending: readonly CasePair[];
  /** The positions of the cases that only the later evaluation has. */
  readonly added: readonly number[];
  /** The positions, in the baseline, of the cases that only it has. */
  readonly removed: readonly number[];
  /** How many rows of the later evaluation repeat a case. */
  readonly repeats: number;
}

/** One row of a case, with its result in each evaluation. */
interface Trial extends CasePair {
  readonly was: ComparableAttempt;
  readonly is: ComparableAttempt;
}

const gainOf = ({ was, is }: Trial): number => Number(is.status === "correct") - Number(was.status === "correct");
const isAnswered = ({ was, is }: Trial): boolean => was.status !== "failed" && is.status !== "failed";
const hasSameAnswer = (trial: Trial): boolean =>
  isAnswered(trial) && asText(trial.was.picked ?? trial.was.answer) === asText(trial.is.picked ?? trial.is.answer);
const isLoss = (fixed: number, broke: number): boolean => broke > fixed && mcNemar(fixed, broke) < SIGNIFICANCE;

/**
 * Compares an evaluation's first system with its baseline's, case by case. It throws if the baseline is unfinished,
 * was scored in another way, or has answered none of the same cases.
 */
export function compareEvaluations(baseline: ComparableEvaluation, current: ComparableEvaluation): EvaluationChange {
  const fault = faultOfBaseline(baseline, current);
  if (fault) throw new OrchestraError("invalid_input", `The baseline ${fault}`);
  const column = columnIn(baseline, current);
  const { matched, ...unmatched } = matchCases(baseline.cases, current.cases);

  const [compared, changed, pending]: [Trial[][], Trial[][], Trial[][]] = [[], [], []];
  for (const { before, after, sameExpected } of matched) {
    // As many rows from each side, or the side with more would have more chances to slip.
    const trials = after.slice(0, before.length).map((at, copy) => {
      const from = before[copy] as number;
      const [was, is] = [baseline.cases[from]?.results[column], current.cases[at]?.results[0]];
      return { before: from, after: at, was, is } as Trial;
    });
    if (!trials.every(({ is }) => isCounted(is))) pending.push(trials);
    else if (!sameExpected || trials.some((each) => hasSameAnswer(each) && gainOf(each) !== 0)) changed.push(trials);
    else compared.push(trials);
  }

  const [broke, fixed] = [moved(compared, -1), moved(compared, 1)];
  // Calls that failed in the baseline and work now count as fixed, and would offset answers that got worse.
  const bothAnswered = compared.map((trials) => trials.filter(isAnswered));
  const answered = { broke: moved(bothAnswered, -1).length, fixed: moved(bothAnswered, 1).length };
  const losesWith = (more: number): boolean =>
    isLoss(fixed.length, broke.length + more) || isLoss(answered.fixed, answered.broke + more);
  const inDoubt = pending.length + changed.filter((trials) => !trials.every(hasSameAnswer)).length;
  const leftOut = changed.length + pending.length + unmatched.added.length;
  // A small set is a choice, but a few cases in common with a larger one are a check that cannot fail.
  const sharesTooFew = compared.length < FEWEST_TO_TELL && compared.length < leftOut;
  const gains = isLoss(broke.length, fixed.length) ? "better" : "within_noise";
  return {
    run_id: baseline.run_id,
    system: baseline.systems[column]?.name as string,
    verdict: losesWith(0) ? "worse" : losesWith(inDoubt) || sharesTooFew ? "unclear" : gains,
    pairs: compared.length,
    broke,
    fixed,
    difference: (fixed.length - broke.length) / (compared.length || 1),
    interval: pairedInterval(fixed.length, broke.length, compared.length),
    p_value: mcNemar(fixed.length, broke.length),
    answered: { ...answered, p_value: mcNemar(answered.fixed, answered.broke) },
    changed: inOrder(changed.map(([first]) => first as Trial)),
    pending: inOrder(pending.map(([first]) => first as Trial)),
    ...unmatched,
  };
}

/** The cases whose rows, taken together, lost (-1) or gained (1). Each is given by a row that did. */
function moved(cases: readonly Trial[][], direction: -1 | 1): CasePair[] {
  const net = (trials: readonly Trial[]): number => trials.reduce((sum, trial) => sum + gainOf(trial), 0);
  const found = cases.filter((trials) => Math.sign(net(trials)) === direction);
  return inOrder(found.flatMap((trials) => trials.find((trial) => gainOf(trial) === direction) ?? []));
}

const inOrder = (trials: readonly Trial[]): CasePair[] =>
  trials.map(({ before, after }) => ({ before, after })).sort((a, b) => a.after - b.after);
