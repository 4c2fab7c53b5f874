import { type Comparison, evidenceOf, normalQuantile } from "./evidence.ts";
import type { SearchGoal } from "./input.ts";
import { marginOf, type PathPoint } from "./path.ts";

/** How many budgets on each side must bear a point out. With 4 or fewer, simulations broke the confidence. */
const NEIGHBOURS = 7;

/** What a point must show. */
export interface Standard {
  /** How far the score may fall below the baseline's. */
  readonly margin: number;
  /** By how many standard errors it must clear that. */
  readonly bar: number;
  /** The bar for the highest budgets, which have too few neighbours to bear them out. */
  readonly loneBar: number;
}

export function standardOf(goal: SearchGoal, confidence: number): Standard {
  const [margin, usual] = [marginOf(goal), normalQuantile(confidence)];
  // This leaves room for the noise of a second sample of the same size.
  const strict = usual * Math.SQRT2;
  // Agreement gets checked on new inputs. For accuracy only one point is tested, so none is picked for its luck.
  return {
    margin,
    bar: goal.kind === "agreement" ? strict : usual,
    loneBar: goal.kind === "accuracy" ? usual : strict,
  };
}

/** The cheapest point that meets the standard. `scale` counts each case that many times. */
export function provenPoint(points: readonly PathPoint[], standard: Standard, scale = 1): PathPoint | undefined {
  const { margin, bar, loneBar } = standard;
  return points.find(
    (_, at) => evidenceAt(points, at, margin, scale) >= (at + NEIGHBOURS < points.length ? bar : loneBar),
  );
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
