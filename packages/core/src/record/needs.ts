import type { RunResult } from "../run/result.ts";
import type { Limits } from "../task/limits.ts";
import type { Question } from "../task/question.ts";

/** What a stopped task lacks, as the record spells it. */
export type RecordedNeed = {
  readonly agent: string;
  /** For people, where the path is not: a task of an evaluation. */
  readonly label?: string;
  readonly because: string;
} & (
  | ({ readonly type: "answer" } & Question)
  | {
      readonly type: "budget";
      readonly limit: "max_cost" | "max_tokens_total";
      /** The path of a nested ensemble, if the cap is that one's own. */
      readonly within?: string;
    }
);

export function recordedNeeds(needs: RunResult["needs"]): RecordedNeed[] {
  return needs.flatMap((need): RecordedNeed[] => {
    if (need.type !== "budget") return need.type === "answer" ? [need] : [];
    const { agent, because, type, limit, within } = need;
    return [{ agent, because, type, limit: limit === "maxCost" ? "max_cost" : "max_tokens_total", within }];
  });
}

/** A run's caps, and how much of them is used. */
export interface RecordedBudget {
  /** US dollars, or `null` for no cap. */
  readonly max_cost: number | null;
  /** `null` for no cap. */
  readonly max_tokens_total: number | null;
  /** With the runs that this one continues, and with each call that was cut off at its worst case. */
  readonly charged_cost_usd: number;
  /** Counted in the same way. */
  readonly charged_tokens: number;
  /** Present for a cap that stopped the run: one under which it gets further. */
  readonly suggested_max_cost?: number;
  /** The same for tokens. */
  readonly suggested_max_tokens_total?: number;
}

export function budgetOf(caps: Partial<Limits>, { charged, needs }: RunResult): RecordedBudget | undefined {
  if (!charged) return undefined;
  const capOf = (limit: "maxCost" | "maxTokensTotal"): number | null =>
    Number.isFinite(caps[limit]) ? (caps[limit] as number) : null;
  const held = needs.flatMap((need) => (need.type === "budget" && !need.within && !need.shared ? need : []));
  // Room for every call that was held back, and as much again as before for what follows them.
  const suggest = (limit: "maxCost" | "maxTokensTotal", unit: "costUsd" | "tokens"): number | undefined => {
    const cap = capOf(limit);
    if (cap === null || !held.some((need) => need.limit === limit)) return undefined;
    return roundUp(held.reduce((sum, need) => sum + need[unit], charged[unit] + cap));
  };
  return {
    max_cost: capOf("maxCost"),
    max_tokens_total: capOf("maxTokensTotal"),
    charged_cost_usd: charged.costUsd,
    charged_tokens: charged.tokens,
    suggested_max_cost: suggest("maxCost", "costUsd"),
    suggested_max_tokens_total: suggest("maxTokensTotal", "tokens"),
  };
}

/** To two significant digits. */
function roundUp(amount: number): number {
  const unit = 10 ** (Math.floor(Math.log10(amount)) - 1);
  return Number((Math.ceil(amount / unit) * unit).toPrecision(3));
}
