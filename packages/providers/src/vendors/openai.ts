import { OPENAI_BATCHES } from "../batch/openai.ts";
import { customHeaders } from "../model/credentials.ts";
import { defineVendor, type ModelFactory } from "../model/define-vendor.ts";
import { effortForms } from "../model/reasoning-forms.ts";
import { NO_KEY } from "../model/vendor.ts";
import { loadChatCompletions } from "../protocols/chat-completions.ts";

/** An OpenAI model. Reads `OPENAI_API_KEY` and `OPENAI_BASE_URL`. */
export const openai: ModelFactory = defineVendor({
  name: "openai",
  title: "OpenAI",
  readsPdfs: true,
  keyVariables: ["OPENAI_API_KEY"],
  defaultBaseUrl: "https://api.openai.com/v1",
  baseUrlVariable: "OPENAI_BASE_URL",
  pricedAs: "openai",
  billingUrl: "https://platform.openai.com/settings/organization/billing",
  headers: (key = NO_KEY, env) => ({
    authorization: `Bearer ${key}`,
    "openai-organization": env.OPENAI_ORG_ID?.trim(),
    "openai-project": env.OPENAI_PROJECT_ID?.trim(),
    ...customHeaders(env.OPENAI_CUSTOM_HEADERS),
  }),
  batches: OPENAI_BATCHES,
  reasoningForms: effortForms,
  load: (target) =>
    loadChatCompletions(target, { limitField: "max_completion_tokens", hasResponses: true, marksCache: true }),
});
