/** The normal quantile of a two-sided 95% interval. */
const Z = 1.959963984540054;

export const SIGNIFICANCE = 0.05;

/** With fewer cases, even the loss of them all is within noise. */
export const FEWEST_TO_TELL = Math.ceil(Math.log2(2 / SIGNIFICANCE));

/** The ends of a 95% confidence interval. */
export type Interval = readonly [low: number, high: number];

/** Wilson's score interval, which stays useful near 0% and 100% and with few cases. */
export function wilsonInterval(correct: number, total: number): Interval {
  const centre = correct + Z ** 2 / 2;
  const spread = Z * Math.sqrt((correct * (total - correct)) / total + Z ** 2 / 4);
  const bound = (count: number): number => count / (total + Z ** 2);
  return [correct === 0 ? 0 : bound(centre - spread), correct === total ? 1 : bound(centre + spread)];
}

/** Bonett and Price's interval for the difference of two paired proportions. It adds one win and one loss. */
export function pairedInterval(wins: number, losses: number, pairs: number): Interval {
  const [won, lost] = [(wins + 1) / (pairs + 2), (losses + 1) / (pairs + 2)];
  const spread = Z * Math.sqrt((won + lost - (won - lost) ** 2) / (pairs + 2));
  return [Math.max(-1, won - lost - spread), Math.min(1, won - lost + spread)];
}

/** McNemar's exact test: the chance of a split at least this uneven, were each difference a coin's toss. */
export function mcNemar(wins: number, losses: number): number {
  const tosses = wins + losses;
  // In logarithms, since 2 to the power of a thousand tosses overflows.
  let logChance = -tosses * Math.LN2;
  let tail = 0;
  for (let heads = 0; heads <= Math.min(wins, losses); heads++) {
    tail += Math.exp(logChance);
    logChance += Math.log((tosses - heads) / (heads + 1));
  }
  return Math.min(1, 2 * tail);
}

/** By nearest rank. */
export function percentile(values: readonly number[], share: number): number | null {
  return values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1] ?? null;
}
