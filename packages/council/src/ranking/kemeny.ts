import { OrchestraError } from "@orchestra/core";
import { type HeadToHead, winsOver } from "./head-to-head.ts";

/** The search visits every subset of the answers. */
export const MAX_KEMENY_MEMBERS = 16;

interface Best {
  /** The most head-to-head votes that an order can agree with. */
  readonly votes: number;
  /** How many orders do, and the sum of each label's places in them. */
  readonly orders: number;
  readonly places: readonly number[];
}

/** Each label's mean place over all the orders that contradict the fewest votes, so that equal optima give a tie. */
export function kemenyPlaces(labels: readonly string[], table: HeadToHead): number[] {
  if (labels.length > MAX_KEMENY_MEMBERS) {
    const message = `Kemeny aggregation takes at most ${MAX_KEMENY_MEMBERS} answers. Use the average rank.`;
    throw new OrchestraError("invalid_configuration", message);
  }
  const wins = labels.map((a) => labels.map((b) => winsOver(table, a, b)));
  // Indexed by the set of labels that lead the order, as bits.
  const best: Best[] = [{ votes: 0, orders: 1, places: labels.map(() => 0) }];
  for (let set = 1; set < 2 ** labels.length; set++) {
    const leading = [...labels.keys()].filter((index) => set & (1 << index));
    const endings = leading.map((last) => {
      const before = best[set ^ (1 << last)] as Best;
      return { last, before, votes: leading.reduce((sum, index) => sum + (wins[index]?.[last] ?? 0), before.votes) };
    });
    const votes = Math.max(...endings.map((ending) => ending.votes));
    const optimal = endings.filter((ending) => ending.votes === votes);
    const orders = optimal.reduce((sum, { before }) => sum + before.orders, 0);
    const placeSums = optimal.map(({ last, before }) => before.places.with(last, before.orders * leading.length));
    const places = labels.map((_, index) => placeSums.reduce((sum, each) => sum + (each[index] ?? 0), 0));
    best.push({ votes, orders, places });
  }
  const { orders, places } = best.at(-1) as Best;
  return places.map((sum) => sum / orders);
}
