import type { Gate } from "@orchestra/core";
import { BUCKETS, FORMATS, WEIGHT_SCALE } from "@orchestra/core/internal";
import type { Candidate, CandidateTier } from "./candidate.ts";
import { fitTerms, scoreAt, sweep, type Totals, totalsOf } from "./fit-gate.ts";
import type { Layout, Voter } from "./layouts.ts";
import { addScaled } from "./ridge.ts";
import type { Routes } from "./routes.ts";
import type { WordModels } from "./word-models.ts";

/** How many cases a model or a gate must win to earn its place. */
const PRICE_OF_A_PART = 0.5;

/** A layout, and its gate's settings if it has one. */
export interface Policy {
  readonly layout: Layout;
  readonly gate?: { readonly terms: readonly number[]; readonly threshold: number };
}

/** For each limit on the total cost, in rising order, the policy within it that has the most merit on these routes. */
export function bestPolicies(
  layouts: readonly Layout[],
  routes: Routes,
  limits: readonly number[],
  meritOf: (totals: Totals) => number,
): (Policy | undefined)[] {
  const best: { policy?: Policy; merit: number }[] = limits.map(() => ({ merit: -Infinity }));
  for (const layout of layouts) {
    const { agreeing, gated, last } = layout;
    const parts = agreeing.length + gated.length + last.length + Math.min(1, gated.length);
    routes.follow(layout);
    const terms = gated.length > 0 ? fitTerms(routes) : undefined;
    const options = terms ? sweep(routes, terms) : [{ ...totalsOf(routes), threshold: 0 }];
    let next = 0;
    limits.forEach((limit, at) => {
      while (next < options.length && (options[next] as Totals).cost <= limit) next++;
      // Always the dearest threshold that fits: the best one on these cases would be the luckiest.
      const option = options[next - 1];
      if (!option) return;
      const merit = meritOf(option) - PRICE_OF_A_PART * parts - option.cost / limit / 1000;
      if (merit <= (best[at]?.merit as number)) return;
      best[at] = { merit, policy: { layout, gate: terms && { terms, threshold: option.threshold } } };
    });
  }
  return best.map(({ policy }) => policy);
}

/** Calls back with the gap and the cost of each case. The routes must have followed the policy's layout. */
export function apply({ gate }: Policy, routes: Routes, take: (row: number, gap: number, cost: number) => void): void {
  let next = 0;
  routes.rows.forEach((row, at) => {
    const isChoice = next < routes.choices && routes.choice[next] === at;
    if (isChoice) next++;
    if (gate && isChoice && scoreAt(routes, gate.terms, at) > gate.threshold)
      take(row, routes.laterGap[at] as number, routes.laterCost[at] as number);
    else take(row, routes.gap[at] as number, routes.cost[at] as number);
  });
}

/** The policy as the keys of a cascade. */
export function candidateOf({ layout, gate }: Policy, words: WordModels): Candidate {
  const { agreeing, gated, last, countsEarlier } = layout;
  const tierOf = (voters: readonly Voter[], isCounted: boolean, countEarlier: boolean): CandidateTier => ({
    models: voters.map(({ name }) => name),
    ...(isCounted && { weights: voters.map(({ weight }) => weight) }),
    ...(countEarlier && { countEarlier }),
  });
  const tiers: CandidateTier[] = [];
  if (agreeing.length > 0)
    tiers.push({ ...tierOf(agreeing, countsEarlier || gated.length > 0, false), accept: "agree" });
  if (gate) {
    const accept = { gate: gateOf(layout, gate.terms, words), threshold: shortened(gate.threshold) };
    tiers.push({ ...tierOf(gated, agreeing.length + gated.length > 1, agreeing.length > 0), accept });
  }
  return { tiers: [...tiers, tierOf(last, countsEarlier || last.length > 1, countsEarlier)] };
}

function gateOf(layout: Layout, terms: readonly number[], words: WordModels): Gate {
  const gain = new Float64Array(BUCKETS);
  for (const [model, share] of words.gainIn(layout)) addScaled(gain, model.weights(), share);
  // Adding 0 turns -0 into what JSON reads back.
  const stored = (weights: Float64Array): number[] =>
    Array.from(weights, (each) => Math.round(each * WEIGHT_SCALE) + 0);
  return {
    format: FORMATS.gate,
    terms: terms.map(shortened),
    gain: stored(gain),
    cost: stored(words.cost().weights()),
  };
}

const shortened = (value: number): number => Number(value.toPrecision(5));

/** Such as `small + other if they agree, then large`. */
export function labelOf({ agreeing, gated, last }: Layout): string {
  const tier = (voters: readonly Voter[], rule: string): string[] =>
    voters.length > 0 ? [voters.map(({ name }) => name).join(" + ") + rule] : [];
  return [...tier(agreeing, " if they agree"), ...tier(gated, " with a gate"), ...tier(last, "")].join(", then ");
}
