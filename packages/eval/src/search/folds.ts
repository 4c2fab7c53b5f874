import type { Rows } from "./table.ts";

const FOLDS = 5;

/** Fitting gains little from more cases than this. All of them still count in every test and figure. */
const MOST_FITTED = 3000;

/** Some cases, and the others, which must do without them. */
export interface Fold {
  readonly heldOut: Rows;
  readonly others: Rows;
}

/** The rows must be shuffled already. */
export const foldsOf = (rows: Rows): Fold[] =>
  Array.from({ length: FOLDS }, (_, fold) => ({
    heldOut: rows.filter((_row, at) => at % FOLDS === fold),
    others: rows.filter((_row, at) => at % FOLDS !== fold),
  }));

export const toFit = (rows: Rows): Rows => rows.slice(0, MOST_FITTED);

/** The numbers below `count`, in an order that the seed decides. */
export function shuffled(count: number, seed: number): number[] {
  const keys = Array.from({ length: count }, (_, at) => scramble(scramble(seed + 1) + at));
  return [...keys.keys()].sort((a, b) => (keys[a] as number) - (keys[b] as number));
}

/** MurmurHash3's finaliser. */
function scramble(value: number): number {
  let mixed = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
  return (mixed ^ (mixed >>> 16)) >>> 0;
}
