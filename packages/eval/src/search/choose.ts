import { type Comparison, evidenceOf, normalQuantile } from "./evidence.ts";
import type { SearchGoal } from "./input.ts";
import { marginOf, type PathPoint } from "./path.ts";

/** How many budgets on each side must bear a point out. With fewer, the simulations break the stated confidence. */
const NEIGHBOURS = 7;

/** What a point must show. */
export interface Standard {
  /** How far the score may fall below the baseline's. */
  readonly margin: number;
  /** By how many standard errors it must clear that. */
  readonly bar: number;
}

export function standardOf(goal: SearchGoal, confidence: number): Standard {
  // Agreement gets checked on new inputs, so it must hold on as many of them again, whose noise is as large.
  return { margin: marginOf(goal), bar: normalQuantile(confidence) * (goal.kind === "agreement" ? Math.SQRT2 : 1) };
}

/** The cheapest point that meets the standard. `scale` counts each case that many times. */
export function provenPoint(points: readonly PathPoint[], standard: Standard, scale = 1): PathPoint | undefined {
  return points.find((_, at) => evidenceAt(points, at, standard.margin, scale) >= standard.bar);
}

/** The point that comes nearest to meeting the standard. */
export function likeliestPoint(points: readonly PathPoint[], { margin }: Standard): PathPoint | undefined {
  const evidence = points.map((_, at) => evidenceAt(points, at, margin, 1));
  return points[evidence.indexOf(Math.max(...evidence))];
}

/** Among a hundred points one may pass by luck. So the mean of those around it must pass too. */
function evidenceAt(points: readonly PathPoint[], at: number, margin: number, scale: number): number {
  const within = (reach: number): number => evidenceOf(meanOf(points.slice(at - reach, at + reach + 1), scale), margin);
  return Math.min(within(0), within(Math.min(NEIGHBOURS, at, points.length - 1 - at)));
}

function meanOf(points: readonly Comparison[], scale: number): Comparison {
  const mean = (key: keyof Comparison): number =>
    (scale * points.reduce((sum, point) => sum + point[key], 0)) / points.length;
  return { wins: mean("wins"), losses: mean("losses"), cases: mean("cases") };
}
