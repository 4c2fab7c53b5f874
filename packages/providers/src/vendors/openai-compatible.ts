import type { Model } from "@orchestra/core";
import { defineVendor } from "../model/define-vendor.ts";
import type { CompatibleOptions } from "../model/options.ts";
import { compatibleForms } from "../model/reasoning-forms.ts";
import { loadChatCompletions } from "../protocols/chat-completions.ts";
import { gatewayCostOf } from "../protocols/gateway-cost.ts";
import { GRAMMAR } from "../schema/dialects.ts";

const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;

/** A gateway may report 0 for a model whose price it does not know. */
const costOf = (usage: unknown): number | undefined => gatewayCostOf(usage) || undefined;

/** A model on any server with OpenAI's chat API, such as llama-server or vLLM. Reads nothing from the environment. */
export const openaiCompatible: (id: string, options: CompatibleOptions) => Model = defineVendor({
  name: "openai-compatible",
  title: "An OpenAI-compatible server",
  keyVariables: [],
  maxConcurrent: 8,
  listing: { path: "/models", list: "data", id: "id" },
  limitOptions: () => ["max_tokens", "max_completion_tokens", "n_predict"],
  isFree: ({ endpoint }) => LOOPBACK.test(URL.parse(endpoint)?.hostname ?? ""),
  remedies: () => ({
    connection: "Check that the server is running at that address.",
    context_overflow: "Shorten the input, or start the server with a longer context.",
  }),
  reasoningForms: compatibleForms,
  mayIgnoreReasoning: true,
  load: (target) => loadChatCompletions(target, { toolDialect: GRAMMAR, anyRoot: true, doneIsEnough: true, costOf }),
});
