import { defineVendor, type ModelFactory } from "../model/define-vendor.ts";
import { effortForms } from "../model/reasoning-forms.ts";
import { loadChatCompletions } from "../protocols/chat-completions.ts";

/** A model at Groq. Reads `GROQ_API_KEY` and `GROQ_BASE_URL`. */
export const groq: ModelFactory = defineVendor({
  name: "groq",
  title: "Groq",
  keyVariables: ["GROQ_API_KEY"],
  defaultBaseUrl: "https://api.groq.com/openai/v1",
  baseUrlVariable: "GROQ_BASE_URL",
  pricedAs: "groq",
  reasoningForms: effortForms,
  // Groq's own SDKs take the variable without a path.
  expandAddress: (address) => address.replace(/^(https?:\/\/[^/]+)\/?$/, "$1/openai/v1"),
  load: (target) => loadChatCompletions(target, { limitField: "max_completion_tokens" }),
});
