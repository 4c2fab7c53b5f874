import { pairedInterval, wilsonInterval } from "../statistics.ts";
import { answerOf, type Candidate } from "./candidate.ts";
import type { SearchInput, SearchReply } from "./input.ts";
import type { FrontierPoint, SearchResult } from "./result.ts";

const FOLDS = 5;

interface Tried {
  readonly candidate: Candidate;
  readonly right: readonly number[];
  readonly cost: readonly number[];
}

const sum = (values: readonly number[], cases: readonly number[]): number =>
  cases.reduce((total, at) => total + (values[at] as number), 0);

/** Finds the ensemble that best meets a goal, from recorded replies alone. */
export async function search(input: SearchInput): Promise<SearchResult> {
  const { texts, models, goal } = input;
  const all = texts.map((_, at) => at);
  const names = models.map(({ name }) => name);
  const replyOf = (at: number) => (model: string) => models[names.indexOf(model)]?.replies[at] as SearchReply;
  const tryOut = (candidate: Candidate): Tried => {
    const answers = texts.map((text, at) => answerOf(candidate, text, replyOf(at)));
    const right = answers.map(({ model, answer }, at) => {
      if (model === undefined) return 0;
      if (goal.kind !== "agreement") return Number(replyOf(at)(model).correct === true);
      return Number(
        model === goal.reference || (answer !== undefined && answer === replyOf(at)(goal.reference).answer),
      );
    });
    return { candidate, right, cost: answers.map(({ cost }) => cost) };
  };
  const singles = names.map((name) => tryOut({ tiers: [{ models: [name] }] }));
  const others = names.flatMap((a, at) =>
    names
      .slice(at + 1)
      .flatMap((b) =>
        names
          .filter((c) => c !== a && c !== b)
          .flatMap((c) => [
            tryOut({ tiers: [{ models: [a, b], accept: "agree" }, { models: [c] }] }),
            tryOut({ tiers: [{ models: [c, a, b] }] }),
          ]),
      ),
  );
  const gapOf = (tried: Pick<Tried, "right">, base: Tried, cases: readonly number[]) => {
    const count = (sign: number) =>
      cases.filter((at) => (tried.right[at] ?? 0) - (base.right[at] ?? 0) === sign).length;
    return {
      value: (count(1) - count(-1)) / cases.length,
      interval: pairedInterval(count(1), count(-1), cases.length),
    };
  };
  const choose = (cases: readonly number[]): [Tried, Tried] => {
    const [best] = singles.toSorted((a, b) => sum(b.right, cases) - sum(a.right, cases));
    const base = (goal.kind === "agreement" ? singles[names.indexOf(goal.reference)] : best) as Tried;
    const margin = goal.kind === "cheapest" ? goal.tolerance : goal.kind === "agreement" ? 1 - goal.agreement : 0;
    const passing = [...singles, ...others].filter(
      (tried) => sum(tried.cost, cases) < sum(base.cost, cases) && gapOf(tried, base, cases).interval[0] >= -margin,
    );
    const rank = (tried: Tried) => (goal.kind === "accuracy" ? -sum(tried.right, cases) : sum(tried.cost, cases));
    return [passing.sort((a, b) => rank(a) - rank(b))[0] ?? base, base];
  };
  const [chosen, base] = choose(all);
  const folds = Array.from({ length: FOLDS }, (_, fold) => choose(all.filter((at) => at % FOLDS !== fold))[0]);
  const held = {
    right: all.map((at) => folds[at % FOLDS]?.right[at] as number),
    cost: all.map((at) => folds[at % FOLDS]?.cost[at] as number),
  };
  const figures = ({ right, cost }: Omit<Tried, "candidate">) => ({
    cost: sum(cost, all) / all.length,
    costShare: sum(cost, all) / sum(base.cost, all),
    score: { value: sum(right, all) / all.length, interval: wilsonInterval(sum(right, all), all.length) },
  });
  const point = (tried: Tried): FrontierPoint => ({
    label: tried.candidate.tiers.map((tier) => tier.models.join(" + ")).join(", then "),
    ...figures(tried),
  });
  const frontier: FrontierPoint[] = [];
  for (const next of [...singles, ...others].map(point).sort((a, b) => a.cost - b.cost))
    if (next.score.value > (frontier.at(-1)?.score.value ?? -1)) frontier.push(next);
  const { cost, costShare, score } = figures(held);
  const residuals = all.map((at) => ((held.cost[at] ?? 0) - costShare * (base.cost[at] ?? 0)) ** 2);
  const spread = (1.96 * Math.sqrt(sum(residuals, all))) / sum(base.cost, all);
  return {
    verdict: { kind: chosen === base ? "baseline" : "improved" },
    candidate: chosen.candidate,
    baseline: names[singles.indexOf(base)] as string,
    heldOut: {
      cost,
      costShare: { value: costShare, interval: [costShare - spread, costShare + spread] },
      score,
      gap: gapOf(held, base, all),
    },
    singles: singles.map(point),
    frontier,
  };
}
