import { fieldsOf, isAmount } from "../json/fields.ts";
import { defineVendor, type ModelFactory } from "../model/define-vendor.ts";
import { effortForms } from "../model/reasoning-forms.ts";
import { loadChatCompletions } from "../protocols/chat-completions.ts";

const TICKS_PER_DOLLAR = 1e10;

/** A model at xAI. Reads `XAI_API_KEY` and `XAI_BASE_URL`. */
export const xai: ModelFactory = defineVendor({
  name: "xai",
  title: "xAI",
  keyVariables: ["XAI_API_KEY"],
  defaultBaseUrl: "https://api.x.ai/v1",
  baseUrlVariable: "XAI_BASE_URL",
  pricedAs: "x-ai",
  reasoningForms: effortForms,
  load: (target) => loadChatCompletions(target, { limitField: "max_completion_tokens", costOf }),
});

function costOf(usage: unknown): number | undefined {
  const { cost_in_usd_ticks: ticks } = fieldsOf(usage);
  return isAmount(ticks) ? ticks / TICKS_PER_DOLLAR : undefined;
}
