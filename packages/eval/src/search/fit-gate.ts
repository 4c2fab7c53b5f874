import { GATE_TERMS, scoreOf, termsOf } from "@orchestra/core/internal";
import { solve } from "./ridge.ts";
import type { Routes } from "./routes.ts";

/** Ridge penalties, in the order of the gate's terms. */
const PENALTIES = [0.01, 3, 3, 0.3, 0.3];

/** That disagreement or hard words make a case safer could only be noise. */
const CAN_BE_NEGATIVE = [true, false, false, false, true];

/** What it is worth to give the baseline's answer, beside being right. An ensemble that strays less is easier to prove. */
const CLOSENESS = 0.3;

/** How many thresholds are tried, evenly spaced from the highest score to the lowest. */
const THRESHOLDS = 256;

/** Totals over some cases. */
export interface Totals {
  /** Wins less losses against the baseline. */
  gap: number;
  /** Wins and losses. */
  differing: number;
  cost: number;
}

/** Regresses the gain from going on to the last tier on what the gate reads. */
export function fitTerms({ choice, choices, gap, laterGap, wordGain, dissent }: Routes): number[] {
  const equations = PENALTIES.map((penalty, at) => new Float64Array(GATE_TERMS + 1).fill(penalty, at, at + 1));
  for (let each = 0; each < choices; each++) {
    const at = choice[each] as number;
    const now = gap[at] as number;
    const later = laterGap[at] as number;
    const gain = later - now + CLOSENESS * (now * now - later * later);
    const values = termsOf(wordGain[at] as number, dissent[at] as number);
    for (let term = 0; term < GATE_TERMS; term++) {
      const value = values[term] as number;
      if (value === 0) continue;
      const equation = equations[term] as Float64Array;
      for (let other = 0; other < GATE_TERMS; other++) (equation[other] as number) += value * (values[other] as number);
      (equation[GATE_TERMS] as number) += value * gain;
    }
  }
  return solve(equations).map((weight, term) => (CAN_BE_NEGATIVE[term] ? weight : Math.max(0, weight)));
}

export const scoreAt = (routes: Routes, terms: readonly number[], at: number): number =>
  scoreOf(terms, routes.wordGain[at] as number, routes.wordCost[at] as number, routes.dissent[at] as number);

/** The totals if the gate accepts every answer. */
export function totalsOf({ gap, cost }: Routes): Totals {
  const totals = { gap: 0, differing: 0, cost: 0 };
  for (let at = 0; at < gap.length; at++) {
    totals.gap += gap[at] as number;
    totals.differing += Math.abs(gap[at] as number);
    totals.cost += cost[at] as number;
  }
  return totals;
}

/** The totals at each threshold that makes a difference, from the highest down, and so the cheapest first. */
export function sweep(routes: Routes, terms: readonly number[]): (Totals & { readonly threshold: number })[] {
  const { choice, choices } = routes;
  if (choices === 0) return [];
  const scores = new Float64Array(choices);
  let [lowest, highest] = [Infinity, -Infinity];
  for (let each = 0; each < choices; each++) {
    const score = scoreAt(routes, terms, choice[each] as number);
    scores[each] = score;
    lowest = Math.min(lowest, score);
    highest = Math.max(highest, score);
  }
  // Half a step of room at each end, so that rounding a threshold moves no case that has the highest or lowest score.
  const step = Math.max(highest - lowest, 1e-3) / (THRESHOLDS - 1);
  const top = highest + step / 2;
  const changes: (Totals | undefined)[] = Array(THRESHOLDS);
  for (let each = 0; each < choices; each++) {
    const at = choice[each] as number;
    const index = Math.floor((top - (scores[each] as number)) / step);
    changes[index] ??= { gap: 0, differing: 0, cost: 0 };
    const change = changes[index];
    change.gap += (routes.laterGap[at] as number) - (routes.gap[at] as number);
    change.differing += Math.abs(routes.laterGap[at] as number) - Math.abs(routes.gap[at] as number);
    change.cost += (routes.laterCost[at] as number) - (routes.cost[at] as number);
  }
  let { gap, differing, cost } = totalsOf(routes);
  const swept = [{ gap, differing, cost, threshold: top }];
  changes.forEach((change, index) => {
    if (!change) return;
    gap += change.gap;
    differing += change.differing;
    cost += change.cost;
    swept.push({ gap, differing, cost, threshold: top - (index + 1) * step });
  });
  return swept;
}
