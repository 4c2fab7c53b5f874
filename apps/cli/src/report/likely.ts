import { showCost, showCount, showPlanned } from "@orchestra/core/report";
import type { BatchPlan, EnsemblePlan, PlanFigures, PlanLikely, PlanUse } from "@orchestra/runtime";

/** `$0.0123 ($0.0100 to $0.0150)`, or `unknown`. */
export function showLikelyCost({ cost_usd: cost, low_usd: low, high_usd: high }: PlanUse): string {
  return cost === null || low === high ? showCost(cost) : `${showCost(cost)} (${showCost(low)} to ${showCost(high)})`;
}

/** The lines that lead every plan. */
export function likelyLines(likely: PlanLikely): string[] {
  const calls = likely.calls < 10 ? String(likely.calls) : showCount(Math.round(likely.calls));
  const use = `about ${calls} call${likely.calls === 1 ? "" : "s"} and ${showCount(likely.tokens)} tokens`;
  return [`Likely cost: ${showLikelyCost(likely)}, for ${use}.`, ...likely.basis];
}

/** The ceilings and the caps. `hasOptional` says that some calls are made only if they are needed. */
export function ceilingLines(plan: EnsemblePlan | BatchPlan, hasOptional: boolean, unit?: string): string[] {
  const { max_cost: maxCost, max_tokens_total: maxTokens } = plan;
  const calls = (which: keyof PlanFigures): string => showPlanned(plan, (of) => of[which].calls, showCount, unit);
  const cost = (which: keyof PlanFigures): string => showPlanned(plan, (of) => of[which].cost_usd, showCost, unit);
  const caps = [maxCost !== null && showCost(maxCost), maxTokens !== null && `${showCount(maxTokens)} tokens`];
  const lines = [
    `${hasOptional ? "Calls that are certain" : "Calls"}: ${calls("first_try")}. They cost at most: ${cost("first_try")}.`,
    `With ${hasOptional ? "all that may be needed, and " : ""}every retry, repair and fallback: ${calls("worst_case")} calls, at most ${cost("worst_case")}.`,
    caps.some(Boolean) && `The run is capped at ${caps.filter(Boolean).join(" and ")}.`,
    maxCost !== null && (plan.likely.cost_usd ?? 0) > maxCost && "It is likely to stop at that cap before it is done.",
    cost("worst_case") === "unknown" &&
      "A model has no known price, so --max-cost would refuse it. Give it a cost_per_token.",
  ];
  return lines.filter((line) => line !== false);
}
