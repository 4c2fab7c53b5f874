import type { Usage } from "./usage.ts";

/** What counts against a budget. */
export interface Spend {
  /** US dollars. */
  readonly costUsd: number;
  /** Sent and received. */
  readonly tokens: number;
}

/** The most that may be spent. */
export interface Caps {
  /** US dollars. Default: no cap. */
  readonly maxCost?: number;
  /** Sent and received. Default: no cap. */
  readonly maxTokensTotal?: number;
}

export const NO_SPEND: Spend = Object.freeze({ costUsd: 0, tokens: 0 });

export const addSpend = (a: Spend, b: Spend): Spend => ({
  costUsd: a.costUsd + b.costUsd,
  tokens: a.tokens + b.tokens,
});

export const spendOf = ({ costUsd, inputTokens, outputTokens }: Usage): Spend => ({
  costUsd: costUsd ?? 0,
  tokens: inputTokens + outputTokens,
});

export const capsCost = ({ maxCost }: Caps): boolean => Number.isFinite(maxCost);
export const capsTokens = ({ maxTokensTotal }: Caps): boolean => Number.isFinite(maxTokensTotal);
export const isCapped = (caps: Caps): boolean => capsCost(caps) || capsTokens(caps);
