import { defineVendor, type ModelFactory } from "../model/define-vendor.ts";
import { mistralForms } from "../model/reasoning-forms.ts";
import { loadChatCompletions } from "../protocols/chat-completions.ts";

/** A model at Mistral. Reads `MISTRAL_API_KEY` and `MISTRAL_BASE_URL`. */
export const mistral: ModelFactory = defineVendor({
  name: "mistral",
  title: "Mistral",
  keyVariables: ["MISTRAL_API_KEY"],
  defaultBaseUrl: "https://api.mistral.ai/v1",
  baseUrlVariable: "MISTRAL_BASE_URL",
  pricedAs: "mistral",
  reasoningForms: mistralForms,
  load: loadChatCompletions,
});
