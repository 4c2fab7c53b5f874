// The arithmetic of a cap. Temporal's workflow runs it too, so it imports nothing but types.

import type { Caps, Spend } from "../model/spend.ts";

export type Cap = keyof Caps;

/** What a call asks of a cap. */
export interface Demand {
  /** Its worst case, under the lowest token limit that it can be sent. */
  readonly amount: Spend;
  /** Present if the limit is ours to choose. It counts tokens of the answer beyond that lowest limit. */
  readonly extra?: {
    /** Of one token. */
    readonly costUsd: number;
    /** It waits for calls in flight rather than start with fewer. */
    readonly wanted: number;
    readonly most: number;
  };
}

/** The current state of one of the caps that a call is under. */
export interface CapState {
  readonly caps: Caps;
  readonly spent: Spend;
  /** The worst case of the calls in flight. */
  readonly reserved: Spend;
  /** How many calls could be in flight at once, this one included. */
  readonly sharers: number;
}

/** `at` is the index of the cap that has too little left. */
export type Allotment =
  | { readonly type: "granted"; readonly extra: number }
  | { readonly type: "wait"; readonly at: number }
  | { readonly type: "refused"; readonly at: number; readonly limit: Cap };

/** Sums of prices are not exact in binary. */
const ROUNDING = 1e-12;
/** Past this many tokens a call takes half of its share, which leaves room for a retry and for calls that come later. */
const AMPLE_TOKENS = 16_384;

export function worstCaseOf({ amount, extra }: Demand, tokens: number): Spend {
  return { costUsd: amount.costUsd + tokens * (extra?.costUsd ?? 0), tokens: amount.tokens + tokens };
}

/** Whether a call may start, and with how many extra tokens. What is spent and reserved then passes no cap. */
export function allot(demand: Demand, states: readonly CapState[]): Allotment {
  const { wanted = 0, most = 0 } = demand.extra ?? {};
  const extraIn = (available: Spend): number => Math.min(...Object.values(extraByCap(demand, available)));
  const left = states.map(({ caps: { maxCost = Infinity, maxTokensTotal = Infinity }, spent }) =>
    minus({ costUsd: maxCost, tokens: maxTokensTotal }, spent),
  );
  const atBest = left.map(extraIn);
  const short = atBest.findIndex((extra) => extra < 0);
  if (short >= 0) {
    const limit = extraByCap(demand, left[short] as Spend).maxCost < 0 ? "maxCost" : "maxTokensTotal";
    return { type: "refused", at: short, limit };
  }

  const needed = Math.min(wanted, ...atBest);
  const free = states.map(({ reserved }, at) => extraIn(minus(left[at] as Spend, reserved)));
  const full = free.findIndex((extra) => extra < needed);
  if (full >= 0) return { type: "wait", at: full };

  const even = Math.min(...states.map(({ sharers }, at) => extraIn(divided(left[at] as Spend, Math.max(1, sharers)))));
  const share = Math.min(even, Math.max(AMPLE_TOKENS, Math.floor(even / 2)));
  return { type: "granted", extra: Math.min(most, ...free, Math.max(needed, share)) };
}

/** Negative where the call does not fit at all. */
function extraByCap({ amount, extra }: Demand, available: Spend): Record<Cap, number> {
  const { costUsd, tokens } = minus(available, amount);
  const maxCost = costUsd < -ROUNDING ? -1 : extra?.costUsd ? (costUsd + ROUNDING) / extra.costUsd : Infinity;
  return { maxCost: Math.floor(maxCost), maxTokensTotal: Math.floor(tokens) };
}

const minus = (a: Spend, b: Spend): Spend => ({ costUsd: a.costUsd - b.costUsd, tokens: a.tokens - b.tokens });

const divided = ({ costUsd, tokens }: Spend, by: number): Spend => ({ costUsd: costUsd / by, tokens: tokens / by });
