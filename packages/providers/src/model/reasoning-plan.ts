import { isRecord } from "@orchestra/core/internal";
import { fieldsOf } from "../json/fields.ts";
import type { Reasoning } from "./options.ts";
import { whyUnbounded } from "./unbounded.ts";
import type { Target, Vendor } from "./vendor.ts";

/** The model with a level of reasoning written into its options. */
export interface ReasoningStep {
  readonly target: Target;
  readonly shortfall?: string;
}

export type ReasoningPlan = readonly [ReasoningStep, ...ReasoningStep[]];

/** What to ask of the server, and what next each time that it refuses. A cap reserves for the first. */
export function planReasoning(vendor: Vendor, target: Target, level: Reasoning | undefined): ReasoningPlan {
  if (level === undefined) return [{ target }];
  if (setsThinking(target.options)) return [{ target, shortfall: "has options that set its thinking, and they win" }];
  const without = { target, shortfall: "takes no such setting, so none is sent" };
  const steps = (vendor.reasoningForms?.(level, target.id) ?? []).map(({ options, shortfall }) => ({
    target: { ...target, options: merged(target.options, options) },
    shortfall,
  }));
  const [first = without, ...rest] = [...steps, without];
  return [first, ...rest.filter((step) => whyUnbounded(first.target) || !whyUnbounded(step.target))];
}

function setsThinking(options: Target["options"]): boolean {
  const { thinkingLevel, thinkingBudget } = fieldsOf(options.thinkingConfig);
  return [
    ...["think", "thinking", "thinking_budget", "reasoning", "reasoning_effort"].map((name) => options[name]),
    fieldsOf(options.output_config).effort,
    fieldsOf(options.chat_template_kwargs).enable_thinking,
    thinkingLevel,
    thinkingBudget,
  ].some((value) => value !== undefined);
}

function merged(own: Target["options"], added: Target["options"]): Target["options"] {
  const entries = Object.entries(added).map(([name, value]) => [
    name,
    isRecord(value) ? { ...fieldsOf(own[name]), ...value } : value,
  ]);
  return { ...own, ...Object.fromEntries(entries) };
}
