import type { CasePair, EvaluationDocument } from "@orchestra/runtime";
import { excerptOf, textOf } from "../excerpts.ts";

const MOST_CASES = 10;
const LONGEST_TEXT = 200;

/** An evaluation without its cases. Its change has counts in place of their positions, and the first that moved. */
export function briefEvaluation({ cases, change, ...scores }: EvaluationDocument): object {
  if (!change) return scores;
  const brief = (value: unknown): string => excerptOf(textOf(value ?? ""), LONGEST_TEXT);
  const firstOf = (pairs: readonly CasePair[]): object[] =>
    pairs
      .slice(0, MOST_CASES)
      .flatMap(({ after }) => cases[after] ?? [])
      .map(({ id, input, expected, results: [now] }) => ({
        id,
        input: brief(input),
        expected: brief(expected),
        answer: brief(now?.answer ?? now?.reason),
      }));
  const lists = ["broke", "fixed", "changed", "pending", "added", "removed"] as const;
  const counts = Object.fromEntries(lists.map((list) => [list, change[list].length]));
  const examples = { first_broke: firstOf(change.broke), first_fixed: firstOf(change.fixed) };
  return { ...scores, change: { ...change, ...counts, ...examples } };
}
