import type { OutputLimits } from "@orchestra/core";
import { outputLimitOf } from "../catalogue/closed-models.ts";
import { fieldsOf } from "../json/fields.ts";
import type { Target, Vendor } from "./vendor.ts";

/** A server that is sent two limits may obey the higher. Numbers below 1 stand for no limit. */
function highest(values: readonly unknown[]): number | undefined {
  const counts = values.filter((value): value is number => Number.isSafeInteger(value) && (value as number) > 0);
  return counts.length > 0 ? Math.max(...counts) : undefined;
}

export function thinkingBudgetOf(options: Target["options"]): number | undefined {
  // Gateways pass on each vendor's spelling.
  return highest([
    fieldsOf(options.thinking).budget_tokens,
    fieldsOf(options.reasoning).max_tokens,
    fieldsOf(options.thinkingConfig).thinkingBudget,
    options.thinking_budget,
  ]);
}

export function outputLimitsOf(
  { limitOptions = () => ["max_tokens", "max_completion_tokens"] }: Vendor,
  { id, options }: Target,
): OutputLimits {
  return {
    model: outputLimitOf(id),
    options: highest(limitOptions(id).map((name) => options[name])),
    thinking: thinkingBudgetOf(options),
  };
}
