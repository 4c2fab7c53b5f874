import type { Likely, LikelyUse } from "@orchestra/core";

/** What calls are expected to use. */
export interface PlanUse {
  /** Requests to models. It is a mean, so it need not be whole. */
  readonly calls: number;
  /** Sent and received. */
  readonly tokens: number;
  /** `null` if some model's price is unknown. */
  readonly cost_usd: number | null;
  /** The low end of the cost's range. */
  readonly low_usd: number | null;
  /** The high end. */
  readonly high_usd: number | null;
}

/** The likely cost, with its range and what it rests on. */
export interface PlanLikely extends PlanUse {
  /** How many earlier runs were measured with today's models and prompts. */
  readonly measured_runs: number;
  /** The model agents that were never measured as they are now, whose figures are assumed. */
  readonly assumed_agents: readonly string[];
  /** What it rests on, a sentence each. */
  readonly basis: readonly string[];
}

/** More digits would claim a precision that a forecast lacks. */
export const roughly = (costUsd: number | null): number | null => costUsd && Number(costUsd.toPrecision(4));

export function useOf({ calls, tokens, costUsd, lowUsd, highUsd }: LikelyUse): PlanUse {
  return {
    calls: Number(calls.toFixed(calls < 100 ? 1 : 0)),
    tokens: Math.round(tokens),
    cost_usd: roughly(costUsd),
    low_usd: roughly(lowUsd),
    high_usd: roughly(highUsd),
  };
}

export function likelyOf(likely: Likely): PlanLikely {
  return { ...useOf(likely), measured_runs: likely.measuredRuns, assumed_agents: likely.assumed, basis: likely.basis };
}
