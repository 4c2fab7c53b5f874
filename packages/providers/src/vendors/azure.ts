import { defineVendor, type ModelFactory } from "../model/define-vendor.ts";
import { effortForms } from "../model/reasoning-forms.ts";
import { loadChatCompletions } from "../protocols/chat-completions.ts";

/** A token of Microsoft Entra ID is a JWT, and a resource's key is not. */
const isToken = (key: string): boolean => /^eyJ[\w-]*\./.test(key);

/** A deployment at Azure OpenAI. Reads `AZURE_OPENAI_ENDPOINT`, and `AZURE_OPENAI_API_KEY` or else `AZURE_OPENAI_AD_TOKEN`. */
export const azure: ModelFactory = defineVendor({
  name: "azure",
  title: "Azure OpenAI",
  aliases: ["azure-openai"],
  keyVariables: ["AZURE_OPENAI_API_KEY", "AZURE_OPENAI_AD_TOKEN"],
  cloud: { addressIn: (env) => env.AZURE_OPENAI_ENDPOINT?.trim(), addressRemedy: "Set AZURE_OPENAI_ENDPOINT." },
  // The portal shows the resource's address alone. Its v1 API needs no `api-version`.
  expandAddress: (address) => address.replace(/^(https?:\/\/[^/]+)(\/openai)?\/?$/, "$1/openai/v1"),
  pricedAs: "azure",
  remedies: () => ({ model_not_found: "The model's id must be the name of a deployment of this resource." }),
  headers: (key = "") => (isToken(key) ? { authorization: `Bearer ${key}` } : { "api-key": key }),
  reasoningForms: effortForms,
  load: (target) =>
    loadChatCompletions(target, { limitField: "max_completion_tokens", hasResponses: true, marksCache: true }),
});
