import { defineVendor, type ModelFactory } from "../model/define-vendor.ts";
import { togetherForms } from "../model/reasoning-forms.ts";
import { loadChatCompletions } from "../protocols/chat-completions.ts";

/** A model at Together AI. Reads `TOGETHER_API_KEY` and `TOGETHER_BASE_URL`. */
export const together: ModelFactory = defineVendor({
  name: "together",
  title: "Together AI",
  keyVariables: ["TOGETHER_API_KEY"],
  defaultBaseUrl: "https://api.together.ai/v1",
  baseUrlVariable: "TOGETHER_BASE_URL",
  pricedAs: "together",
  reasoningForms: togetherForms,
  mayIgnoreReasoning: true,
  load: loadChatCompletions,
});
