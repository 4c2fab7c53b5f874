/** How something did against the baseline, case by case. */
export interface Comparison {
  readonly wins: number;
  readonly losses: number;
  readonly cases: number;
}

export const gapOf = ({ wins, losses, cases }: Comparison): number => (wins - losses) / cases;

/**
 * How many standard errors the gap is above `-margin`, by Tango's score test. It takes the variance that a gap of
 * `-margin` would have, so a few cases without a loss prove nothing. With no wins it is Wilson's test.
 */
export function evidenceOf({ wins, losses, cases }: Comparison, margin: number): number {
  const linear = wins + losses + margin * (2 * cases - wins + losses);
  const spread = margin * (1 + margin);
  const lossRate = (linear + Math.sqrt(Math.max(0, linear ** 2 - 8 * cases * losses * spread))) / (4 * cases);
  const variance = cases * (2 * lossRate - spread);
  return variance > 0 ? (wins - losses + cases * margin) / Math.sqrt(variance) : 0;
}

/** The value that a standard normal variable stays below with this chance, from 0.5 up. Abramowitz and Stegun 26.2.23. */
export function normalQuantile(chance: number): number {
  const t = Math.sqrt(-2 * Math.log(1 - chance));
  return t - (2.515517 + 0.802853 * t + 0.010328 * t ** 2) / (1 + 1.432788 * t + 0.189269 * t ** 2 + 0.001308 * t ** 3);
}
