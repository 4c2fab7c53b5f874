import { pairedInterval, wilsonInterval } from "../statistics.ts";
import { type Comparison, gapOf, normalQuantile } from "./evidence.ts";
import type { SearchGoal } from "./input.ts";
import type { CostSums, Path } from "./path.ts";
import { labelOf } from "./policy.ts";
import type { Estimate, FrontierPoint, SearchFigures } from "./result.ts";
import type { Column } from "./table.ts";

/** Each point of a frontier costs at least this many times the one before, unless it is the best. */
const FRONTIER_STEP = 1.3;

const total = (values: Iterable<number>): number => [...values].reduce((sum, value) => sum + value, 0);

const proportion = (count: number, cases: number): Estimate => ({
  value: count / cases,
  interval: wilsonInterval(count, cases),
});

function pointOf(label: string, right: number, cost: number, baseline: Column): FrontierPoint {
  const cases = baseline.right.length;
  const whole = total(baseline.cost);
  // Nothing is a share of a free baseline's cost, and JSON has no infinity.
  const costShare = cost === whole ? 1 : Math.min(cost / whole, Number.MAX_VALUE);
  return { label, cost: cost / cases, costShare, score: proportion(right, cases) };
}

export const singleOf = (column: Column, baseline: Column): FrontierPoint =>
  pointOf(column.name, total(column.right), total(column.cost), baseline);

/** A gate that never opens is its first model alone, and only rounding tells their costs apart. */
const isAsGood = (one: FrontierPoint, other: FrontierPoint): boolean =>
  one.score.value >= other.score.value && one.cost <= other.cost * (1 + 1e-9);

export function frontierOf({ points, baseline }: Path, singles: readonly FrontierPoint[]): FrontierPoint[] {
  const right = total(baseline.right);
  const combined = points
    .filter(({ policy }) => !singles.some(({ label }) => label === labelOf(policy.layout)))
    .map(({ policy, wins, losses, cost }) => pointOf(labelOf(policy.layout), right + wins - losses, cost, baseline))
    .filter((point) => !singles.some((single) => isAsGood(single, point)));
  const rising: FrontierPoint[] = [];
  for (const point of [...singles, ...combined].sort((a, b) => a.cost - b.cost || b.score.value - a.score.value))
    if (point.score.value > (rising.at(-1)?.score.value ?? -1)) rising.push(point);
  const kept: FrontierPoint[] = [];
  for (const point of rising) {
    const isFar = point.cost >= FRONTIER_STEP * (kept.at(-1)?.cost ?? 0);
    if (isFar || singles.includes(point) || point === rising.at(-1)) kept.push(point);
  }
  return kept;
}

/** The figures of the baseline itself. */
export function baselineFigures(baseline: Column): SearchFigures {
  const { cost, score } = singleOf(baseline, baseline);
  return { cost, costShare: { value: 1, interval: [1, 1] }, score, gap: { value: 0, interval: [0, 0] } };
}

export function figuresOf(comparison: Comparison, costs: CostSums, baseline: Column, goal: SearchGoal): SearchFigures {
  const { wins, losses, cases } = comparison;
  const score = proportion(total(baseline.right) + wins - losses, cases);
  const [low, high] = score.interval;
  // Nothing wins against a reference.
  const interval = goal.kind === "agreement" ? ([low - 1, high - 1] as const) : pairedInterval(wins, losses, cases);
  const gap = { value: gapOf(comparison), interval };
  return { cost: costs.cost / cases, costShare: shareOf(costs, baseline), score, gap };
}

/** A ratio of two sums, with its interval by the delta method. */
function shareOf({ cost, squares, products }: CostSums, baseline: Column): Estimate {
  const whole = total(baseline.cost);
  const value = cost / whole;
  const residual = squares - 2 * value * products + value ** 2 * total(baseline.cost.map((each) => each ** 2));
  const spread = (normalQuantile(0.975) * Math.sqrt(Math.max(0, residual))) / whole;
  return { value, interval: [Math.max(0, value - spread), value + spread] };
}
