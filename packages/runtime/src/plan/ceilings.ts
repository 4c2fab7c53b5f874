import type { Caps, Figures } from "@orchestra/core";

/** Calls, and the most that they can use. */
export interface PlanCeiling {
  /** Requests to models. */
  readonly calls: number;
  /** Sent and received. */
  readonly tokens: number;
  /** `null` if some model's price is unknown. */
  readonly cost_usd: number | null;
}

/** Upper bounds for a run or a part of it. */
export interface PlanFigures {
  /** If each call is answered at the first try. */
  readonly first_try: PlanCeiling;
  /** With every retry, repair, fallback and optional call. */
  readonly worst_case: PlanCeiling;
}

/** The bounds, and how they grow with a fan-out. */
export interface PlanTotals extends PlanFigures {
  /** What each item adds, where a fan-out has no `max_items`. */
  readonly per_item: PlanFigures | null;
}

export function totalsOf({ perItem, ...figures }: Figures & { readonly perItem: Figures | undefined }): PlanTotals {
  return { ...figuresOf(figures), per_item: perItem ? figuresOf(perItem) : null };
}

function figuresOf({ firstTry, worstCase }: Figures): PlanFigures {
  return { first_try: ceilingOf(firstTry), worst_case: ceilingOf(worstCase) };
}

function ceilingOf({ calls, tokens, costUsd }: Figures["firstTry"]): PlanCeiling {
  // Sums and differences of prices leave noise in the last digits.
  return { calls, tokens, cost_usd: costUsd && Number(costUsd.toPrecision(10)) };
}

export function capsOf({ maxCost, maxTokensTotal }: Caps): Record<"max_cost" | "max_tokens_total", number | null> {
  const finite = (cap: number | undefined): number | null => (cap !== undefined && Number.isFinite(cap) ? cap : null);
  return { max_cost: finite(maxCost), max_tokens_total: finite(maxTokensTotal) };
}
