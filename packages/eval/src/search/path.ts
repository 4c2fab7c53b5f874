import type { Comparison } from "./evidence.ts";
import type { Totals } from "./fit-gate.ts";
import { foldsOf, toFit } from "./folds.ts";
import type { SearchGoal } from "./input.ts";
import { layoutsFor } from "./layouts.ts";
import { apply, bestPolicies, type Policy } from "./policy.ts";
import { Routes } from "./routes.ts";
import { baselineOf, type Column, type Rows, sumOver } from "./table.ts";
import { WordModels } from "./word-models.ts";

/** Shares of the baseline's cost, from 0.2% up to 95%. */
const BUDGETS = Array.from({ length: 120 }, (_, at) => 0.95 ** (120 - at));

/** How many standard errors count against a policy when it is fitted. One that strays less is easier to prove. */
const CAUTION = 5;

/** What every part of one search works on. */
export interface Study {
  readonly columns: readonly Column[];
  /** Of each case's text. */
  readonly buckets: readonly Uint16Array[];
  readonly goal: SearchGoal;
  /** Lets other work run, and throws if the search is to end. */
  pause(): Promise<void>;
}

/** Sums for the ratio of a cost to the baseline's, and for its interval. */
export interface CostSums {
  cost: number;
  squares: number;
  /** Of the products with the baseline's. */
  products: number;
}

/** The best policy within one budget, and how the policies that were fitted for it did on cases that they had not seen. */
export interface PathPoint extends Comparison, Readonly<CostSums> {
  readonly budget: number;
  readonly policy: Policy;
}

export interface Path {
  readonly baseline: Column;
  readonly words: WordModels;
  /** The lowest budget first. */
  readonly points: readonly PathPoint[];
}

/** How far the score may fall below the baseline's. */
export function marginOf(goal: SearchGoal): number {
  if (goal.kind === "accuracy") return 0;
  return goal.kind === "cheapest" ? goal.tolerance : 1 - goal.agreement;
}

/** Narrows all the candidates down to one for each budget, and cross-validates that narrowing. */
export async function pathOf({ columns, buckets, goal, pause }: Study, rows: Rows): Promise<Path> {
  const baseline = baselineOf(columns, goal, rows);
  const words = new WordModels(buckets, rows, baseline);
  const fit = async (given: Rows): Promise<(Policy | undefined)[]> => {
    await pause();
    const fitted = toFit(given);
    const limits = BUDGETS.map((budget) => budget * sumOver(baseline.cost, fitted));
    // A lower bound on the gap. Among hundreds of layouts, the highest gap itself would be the luckiest.
    const caution = goal.kind === "accuracy" ? 1 : CAUTION;
    const meritOf = ({ gap, differing }: Totals): number =>
      gap - caution * Math.sqrt(differing + fitted.length * marginOf(goal));
    return bestPolicies(layoutsFor(columns, baseline, fitted), new Routes(fitted, baseline, words), limits, meritOf);
  };

  const sums = BUDGETS.map(() => ({ wins: 0, losses: 0, cases: 0, cost: 0, squares: 0, products: 0 }));
  for (const { heldOut, others } of foldsOf(rows)) {
    const policies = await fit(others);
    const routes = new Routes(heldOut, baseline, words);
    sums.forEach((sum, at) => {
      const policy = policies[at];
      if (!policy) return;
      if (policy.layout !== policies[at - 1]?.layout) routes.follow(policy.layout);
      apply(policy, routes, (row, gap, cost) => {
        sum.cases++;
        if (gap > 0) sum.wins++;
        if (gap < 0) sum.losses++;
        sum.cost += cost;
        sum.squares += cost * cost;
        sum.products += cost * (baseline.cost[row] as number);
      });
    });
  }
  const policies = await fit(rows);
  const whole = sumOver(baseline.cost, rows);
  const points = sums.flatMap((sum, at) => {
    const policy = policies[at];
    const isCheaper = sum.cases === rows.length && sum.cost < whole;
    return policy && isCheaper ? { ...sum, budget: BUDGETS[at] as number, policy } : [];
  });
  return { baseline, words, points };
}
