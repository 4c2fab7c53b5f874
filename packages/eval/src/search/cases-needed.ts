import type { Standard } from "./choose.ts";
import { type Comparison, evidenceOf, gapOf, normalQuantile } from "./evidence.ts";

/** The chance that so many cases would prove it, if it is as good as it looks. */
const POWER = 0.8;

/** A saving is worth more cases if it is at least this share of the cost, and a gain if it is at least this. */
const LEAST_SAVING = 0.2;
const LEAST_GAIN = 0.005;

/** With fewer cases than this, nothing but a clear loss rules a candidate out. */
const FEW_CASES = 300;
const MOST_CASES = 1e6;

/** Something that may meet the goal, with its total cost. */
export type Contender = Comparison & { readonly cost: number };

/** Of those that look as if they meet the standard, the one that more cases would prove soonest, and then the best. */
export function worthMoreCases(
  contenders: readonly Contender[],
  standard: Standard,
): { readonly cost: number; readonly casesNeeded: number } | undefined {
  const hopes = contenders.flatMap((contender) => {
    const casesNeeded = casesToProve(contender, standard);
    return casesNeeded === undefined ? [] : { cost: contender.cost, casesNeeded, gap: gapOf(contender) };
  });
  return hopes.sort(
    (a, b) => a.casesNeeded - b.casesNeeded || Math.min(0, b.gap) - Math.min(0, a.gap) || a.cost - b.cost,
  )[0];
}

/** Those that save enough on this total cost. */
export const cheaperThan = (contenders: readonly Contender[], whole: number): Contender[] =>
  contenders.filter(({ cost }) => cost < whole * (1 - LEAST_SAVING));

function casesToProve(seen: Comparison, { margin, bar }: Standard): number | undefined {
  const least = margin > 0 ? -margin / 2 : LEAST_GAIN;
  const isOpen = seen.cases < FEW_CASES ? evidenceOf(seen, margin) > -bar : gapOf(seen) >= least;
  if (!isOpen) return undefined;
  // A saving that looks like a gain is not counted on to be one.
  const gap = Math.max(least, margin > 0 ? Math.min(0, gapOf(seen)) : gapOf(seen));
  const wins = seen.wins === 0 && gap <= 0 ? 0 : Math.max(0, seen.wins + seen.losses + gap * seen.cases) / 2;
  const hoped = { wins, losses: Math.max(0, wins - gap * seen.cases), cases: seen.cases };
  const needed = seen.cases * ((bar + normalQuantile(POWER)) / evidenceOf(hoped, margin)) ** 2;
  return needed <= MOST_CASES ? roundedUp(Math.max(needed, 1.5 * seen.cases)) : undefined;
}

/** To two digits. */
function roundedUp(count: number): number {
  const unit = 10 ** Math.max(0, Math.floor(Math.log10(count)) - 1);
  return Math.ceil(count / unit) * unit;
}
