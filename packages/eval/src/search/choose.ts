import { type Comparison, evidenceOf, normalQuantile } from "./evidence.ts";
import type { SearchGoal } from "./input.ts";
import { marginOf, type PathPoint } from "./path.ts";

/** How many budgets on each side must bear a point out. With 4 or fewer, simulations broke the confidence. */
const NEIGHBOURS = 7;

/** A bar that is this many times as high leaves room for the noise of a second sample of the same size. */
const STRICTER = Math.SQRT2;

/** What a point must show. */
export interface Standard {
  /** How far the score may fall below the baseline's. */
  readonly margin: number;
  /** By how many standard errors it must clear that. */
  readonly bar: number;
  /** How many points on each side must clear it too, on average. */
  readonly neighbours: number;
}

/** Among a hundred points one may pass by luck. Each goal guards against that in its own way. */
export function standardOf(goal: SearchGoal, confidence: number): Standard {
  const [margin, bar] = [marginOf(goal), normalQuantile(confidence)];
  // Agreement gets checked on new inputs, so its bar is higher anyway. For accuracy, only one point is tested.
  if (goal.kind === "agreement") return { margin, bar: STRICTER * bar, neighbours: 0 };
  return { margin, bar, neighbours: goal.kind === "cheapest" ? NEIGHBOURS : 0 };
}

/** The cheapest point that meets the standard. `scale` counts each case that many times. */
export function provenPoint(points: readonly PathPoint[], standard: Standard, scale = 1): PathPoint | undefined {
  return points.find((_, at) => {
    const lacksNeighbours = at + standard.neighbours >= points.length;
    return evidenceAt(points, at, standard, scale) >= standard.bar * (lacksNeighbours ? STRICTER : 1);
  });
}

/** The point that comes nearest to meeting the standard. */
export function likeliestPoint(points: readonly PathPoint[], standard: Standard): PathPoint | undefined {
  const evidence = points.map((_, at) => evidenceAt(points, at, standard, 1));
  return points[evidence.indexOf(Math.max(...evidence))];
}

/** The lesser of a point's own evidence and that of the mean around it. */
function evidenceAt(points: readonly PathPoint[], at: number, { margin, neighbours }: Standard, scale: number): number {
  const within = (reach: number): number => evidenceOf(meanOf(points.slice(at - reach, at + reach + 1), scale), margin);
  return Math.min(within(0), within(Math.min(neighbours, at, points.length - 1 - at)));
}

function meanOf(points: readonly Comparison[], scale: number): Comparison {
  const mean = (key: keyof Comparison): number =>
    (scale * points.reduce((sum, point) => sum + point[key], 0)) / points.length;
  return { wins: mean("wins"), losses: mean("losses"), cases: mean("cases") };
}
