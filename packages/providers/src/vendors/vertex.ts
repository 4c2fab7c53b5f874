import type { ClientOptions } from "@anthropic-ai/vertex-sdk";
import { OrchestraError } from "@orchestra/core";
import { parseVertexAddress, signInToGoogle, type VertexAddress, vertexAddressIn } from "../clouds/google.ts";
import { defineVendor, type ModelFactory } from "../model/define-vendor.ts";
import { claudeForms, geminiForms } from "../model/reasoning-forms.ts";
import type { Adapter, Target } from "../model/vendor.ts";
import { messagesAdapter } from "../protocols/anthropic-messages.ts";
import { loadGenerateContent } from "../protocols/gemini-generate.ts";
import { sdkOptions } from "../protocols/sdk-options.ts";

const isClaude = (id: string): boolean => id.startsWith("claude-");

/** A Gemini or Claude model on Vertex AI, in `GOOGLE_CLOUD_PROJECT`. Uses your application default credentials. */
export const vertex: ModelFactory = defineVendor({
  name: "vertex",
  title: "Google Vertex AI",
  keyVariables: [],
  cloud: {
    addressIn: vertexAddressIn,
    addressRemedy: "Set GOOGLE_CLOUD_PROJECT.",
    signIn: {
      title: "Google's application default credentials",
      remedy: 'Run "gcloud auth application-default login", and check that the account may use this model.',
      hosts: /^(([a-z\d-]+-)?aiplatform|aiplatform\.(us|eu)\.rep)\.googleapis\.com$/,
      load: signInToGoogle,
    },
  },
  limitOptions: (id) => [isClaude(id) ? "max_tokens" : "maxOutputTokens"],
  pricedAs: "google",
  // The catalogue has the global location's prices, and any other costs a tenth more.
  surcharge: ({ endpoint }) => (endpoint.endsWith("/locations/global") ? 1 : 1.1),
  headers: (token) => ({ authorization: token && `Bearer ${token}` }),
  reasoningForms: (level, id) => (isClaude(id) ? claudeForms : geminiForms)(level, id),
  load,
});

async function load(target: Target): Promise<Adapter> {
  const address = parseVertexAddress(target.endpoint);
  if (!address) {
    const message = `The base_url of ${target.provider} ${target.id} must end in /v1/projects/PROJECT/locations/LOCATION.`;
    throw new OrchestraError("invalid_configuration", message);
  }
  if (isClaude(target.id)) return loadClaude(target, address);
  const { root, version, project, location } = address;
  return loadGenerateContent(target, {
    vertexai: true,
    project,
    location,
    httpOptions: { baseUrl: root, apiVersion: version },
  });
}

/** The exchange adds the token, so the SDK is kept from looking for one. */
const NO_CREDENTIALS = { getRequestHeaders: async () => new Headers() } as ClientOptions["authClient"];

async function loadClaude(target: Target, { root, version, project, location }: VertexAddress): Promise<Adapter> {
  const { AnthropicVertex } = await import("@anthropic-ai/vertex-sdk");
  const where = { baseURL: `${root}/${version}`, projectId: project, region: location, authClient: NO_CREDENTIALS };
  return messagesAdapter(target, (exchange) => {
    const { apiKey: _none, ...options } = sdkOptions(target, exchange);
    return new AnthropicVertex({ ...options, ...where, streamIdleTimeout: null }).messages;
  });
}
