import { BUCKETS, weigh } from "@orchestra/core/internal";

const WORD_PENALTY = 2;
const STEPS = 6;

/**
 * Ridge regression of the targets, less their mean, on the texts' buckets. It takes a few steps of conjugate
 * gradients on the dual problem, which has one unknown for each text.
 */
export function fitWords(texts: readonly Uint16Array[], targets: readonly number[]): Float64Array {
  const mean = targets.reduce((sum, target) => sum + target, 0) / targets.length;
  const residual = Float64Array.from(targets, (target) => target - mean);
  const [direction, image] = [residual.slice(), new Float64Array(texts.length)];
  const [weights, change] = [new Float64Array(BUCKETS), new Float64Array(BUCKETS)];
  let error = dot(residual, residual);
  for (let step = 0; step < STEPS && error > 1e-12; step++) {
    spread(texts, direction, change);
    for (let at = 0; at < texts.length; at++)
      image[at] = weigh(texts[at] as Uint16Array, change) + WORD_PENALTY * (direction[at] as number);
    const length = error / dot(direction, image);
    addScaled(weights, change, length);
    addScaled(residual, image, -length);
    const before = error;
    error = dot(residual, residual);
    addScaled(direction, direction, error / before - 1);
    addScaled(direction, residual, 1);
  }
  return weights;
}

/** Overwrites `sums` with each text's amount, shared out among its buckets. */
function spread(texts: readonly Uint16Array[], amounts: Float64Array, sums: Float64Array): void {
  sums.fill(0);
  for (let at = 0; at < texts.length; at++) {
    const buckets = texts[at] as Uint16Array;
    const share = (amounts[at] as number) / Math.sqrt(buckets.length);
    for (let each = 0; each < buckets.length; each++) (sums[buckets[each] as number] as number) += share;
  }
}

/** Solves equations whose matrix is positive definite. Each row ends with its right-hand side, and is overwritten. */
export function solve(equations: readonly Float64Array[]): number[] {
  equations.forEach((pivot, at) => {
    for (const other of equations)
      if (other !== pivot) addScaled(other, pivot, -(other[at] as number) / (pivot[at] as number));
  });
  return equations.map((equation, at) => (equation[equations.length] as number) / (equation[at] as number));
}

export function addScaled(sum: Float64Array, values: Float64Array, factor: number): void {
  for (let at = 0; at < sum.length; at++) (sum[at] as number) += factor * (values[at] as number);
}

function dot(a: Float64Array, b: Float64Array): number {
  let sum = 0;
  for (let at = 0; at < a.length; at++) sum += (a[at] as number) * (b[at] as number);
  return sum;
}
