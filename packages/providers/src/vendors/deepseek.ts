import { defineVendor, type ModelFactory } from "../model/define-vendor.ts";
import { deepseekForms } from "../model/reasoning-forms.ts";
import { loadChatCompletions } from "../protocols/chat-completions.ts";

/** A model at DeepSeek. Reads `DEEPSEEK_API_KEY` and `DEEPSEEK_BASE_URL`. */
export const deepseek: ModelFactory = defineVendor({
  name: "deepseek",
  title: "DeepSeek",
  keyVariables: ["DEEPSEEK_API_KEY"],
  defaultBaseUrl: "https://api.deepseek.com",
  baseUrlVariable: "DEEPSEEK_BASE_URL",
  pricedAs: "deepseek",
  reasoningForms: deepseekForms,
  load: loadChatCompletions,
});
