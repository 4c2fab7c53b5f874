import { type AgentMeasurements, distinctRuns, type Sums } from "./measurements.ts";

/** Inputs that differ less than this, as a share of their mean, do not show what their length changes. */
const LEAST_VARIATION = 0.1;
/** Twenty noisy answers show a slope by chance, and long rows would multiply it. So it must pass this many errors. */
const SIGNIFICANT = 3;
/** How much one run is taken to differ from the next, as a share of the mean. It weighs as much as one run. */
const USUAL_SPREAD = 0.5;
/** How far an unmeasured slope may be off, as a share of the slope of a quantity that is proportional to the input. */
const SLOPE_DOUBT = { most: 0.5, beyondSample: 0.15 };

/** How a quantity follows the size of the input, in the runs in which an agent ran. */
export interface Trend {
  readonly mean: number;
  /** For each token of input. It is `undefined` unless the runs clearly go against the expected slope. */
  readonly slope: number | undefined;
  /** The standard deviation of one run about the line. */
  readonly spread: number;
  readonly slopeError: number;
}

/** The mean size of the inputs that were measured, and their standard deviation. */
export function sizesSeen({ runs: [n, x, xx] }: AgentMeasurements): { mean: number; deviation: number } {
  return { mean: x / n, deviation: Math.sqrt(Math.max(0, xx / n - (x / n) ** 2)) };
}

/** The different runs in which the agent ran. */
export const evidenceOf = (agent: AgentMeasurements): number =>
  Math.max(1, (agent.ran[0] * distinctRuns(agent)) / agent.runs[0]);

/** A least-squares line, whose slope stays as `expected` unless the runs show otherwise. */
export function trendOf(agent: AgentMeasurements, [y, yy, xy]: Sums, expected: number): Trend {
  const [count, x, xx] = agent.ran;
  const [n, mean, size] = [evidenceOf(agent), y / count, x / count];
  const [varX, varY, covariance] = [xx / count - size ** 2, yy / count - mean ** 2, xy / count - size * mean];
  const residual = (slope: number): number => Math.max(0, varY - 2 * slope * covariance + slope ** 2 * varX);
  const proportional = mean / Math.max(1, size);
  const isVaried = n >= 4 && varX > Math.max(4, (LEAST_VARIATION * size) ** 2);
  const fitted = isVaried ? covariance / varX : expected;
  const error = isVaried ? Math.sqrt(residual(fitted) / (n - 2) / varX) : Infinity;
  const isShown = Math.abs(fitted - expected) > SIGNIFICANT * error + 1e-9;
  // A translation or a split is as long as its input, and that line is surer than one through a few points.
  const slope = isShown ? (Math.abs(fitted - proportional) < error ? proportional : fitted) : undefined;
  const squares = n * residual(slope ?? expected) + (USUAL_SPREAD * mean) ** 2;
  return { mean, slope, spread: Math.sqrt(squares / n), slopeError: Math.min(error, SLOPE_DOUBT.most * proportional) };
}

/** The standard error of the quantity's mean over `runs` new runs whose inputs have the mean size `size`. */
export function errorOf(agent: AgentMeasurements, trend: Trend, runs: number, size: number): number {
  const seen = sizesSeen(agent);
  const distance = Math.abs(size - seen.mean);
  // A line that fits short inputs exactly may still bend for long ones.
  const beyond =
    (SLOPE_DOUBT.beyondSample * trend.mean * Math.max(0, distance - 2 * seen.deviation)) / (seen.mean || 1);
  return Math.hypot(trend.spread * Math.sqrt(1 / evidenceOf(agent) + 1 / runs), trend.slopeError * distance, beyond);
}
