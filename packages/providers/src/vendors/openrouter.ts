import { fieldsOf } from "../json/fields.ts";
import { defineVendor, type ModelFactory } from "../model/define-vendor.ts";
import { openrouterForms } from "../model/reasoning-forms.ts";
import { loadChatCompletions } from "../protocols/chat-completions.ts";
import { gatewayCostOf } from "../protocols/gateway-cost.ts";
import { ROUTED } from "../schema/dialects.ts";

/** A model behind OpenRouter, named `author/model`. Reads `OPENROUTER_API_KEY` and `OPENROUTER_BASE_URL`. */
export const openrouter: ModelFactory = defineVendor({
  name: "openrouter",
  title: "OpenRouter",
  readsPdfs: true,
  keyVariables: ["OPENROUTER_API_KEY"],
  defaultBaseUrl: "https://openrouter.ai/api/v1",
  baseUrlVariable: "OPENROUTER_BASE_URL",
  pricedAs: "openrouter",
  billingUrl: "https://openrouter.ai/settings/credits",
  reasoningForms: openrouterForms,
  mayIgnoreReasoning: true,
  load: (target) =>
    loadChatCompletions(target, {
      // Though it is the older name, many providers list only this one, and `require_parameters` goes by their lists.
      limitField: "max_tokens",
      strictDialect: ROUTED,
      // Without this, a provider that cannot follow a schema gets the request with the schema silently removed.
      withSchema: { provider: { require_parameters: true, ...fieldsOf(target.options.provider) } },
      marksCache: true,
      costOf: gatewayCostOf,
    }),
});
