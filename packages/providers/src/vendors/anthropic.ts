import { ANTHROPIC_BATCHES } from "../batch/anthropic.ts";
import { customHeaders } from "../model/credentials.ts";
import { defineVendor, type ModelFactory } from "../model/define-vendor.ts";
import { claudeForms } from "../model/reasoning-forms.ts";
import { NO_KEY } from "../model/vendor.ts";
import { loadAnthropicMessages } from "../protocols/anthropic-messages.ts";

/** A key of a person or a service account belongs to no one workspace. */
const NAME_WORKSPACE = "Set ANTHROPIC_WORKSPACE_ID, or options.workspace_id, to the id of a workspace of this key's.";

/** A Claude model. Reads `ANTHROPIC_API_KEY` and `ANTHROPIC_BASE_URL`. */
export const anthropic: ModelFactory = defineVendor({
  name: "anthropic",
  title: "Anthropic",
  readsPdfs: true,
  aliases: ["anthropic-api"],
  keyVariables: ["ANTHROPIC_API_KEY"],
  defaultBaseUrl: "https://api.anthropic.com",
  baseUrlVariable: "ANTHROPIC_BASE_URL",
  limitOptions: () => ["max_tokens"],
  pricedAs: "anthropic",
  billingUrl: "https://platform.claude.com/settings/billing",
  remedies: (_id, said) => (said.includes("anthropic-workspace-id") ? { bad_request: NAME_WORKSPACE } : {}),
  headers: (key = NO_KEY, env, { workspace_id, user_profile_id }) => ({
    authorization: `Bearer ${key}`,
    "anthropic-workspace-id": env.ANTHROPIC_WORKSPACE_ID?.trim(),
    ...customHeaders(env.ANTHROPIC_CUSTOM_HEADERS),
    // The SDK moves these from the body to headers, and the exchange keeps few of the SDK's.
    ...(typeof workspace_id === "string" && { "anthropic-workspace-id": workspace_id }),
    ...(typeof user_profile_id === "string" && { "anthropic-user-profile-id": user_profile_id }),
  }),
  batches: ANTHROPIC_BATCHES,
  reasoningForms: claudeForms,
  load: loadAnthropicMessages,
});
