import type Anthropic from "@anthropic-ai/sdk";
import type { ModelRequest } from "@orchestra/core";
import { fieldsOf } from "../json/fields.ts";
import { customHeaders } from "../model/credentials.ts";
import { defineVendor, definitionOf, type ModelFactory } from "../model/define-vendor.ts";
import { outputLimitsOf } from "../model/output-limits.ts";
import { type Adapter, NO_KEY, type Target, type VendorEvent } from "../model/vendor.ts";
import { noTemperature, schemaNotEnforced } from "../model/warnings.ts";
import { CacheWrites, markSharedStart } from "../protocols/anthropic-cache.ts";
import { REASONS, toMessage } from "../protocols/anthropic-messages.ts";
import { AnthropicTurn } from "../protocols/anthropic-turn.ts";
import { sdkOptions } from "../protocols/sdk-options.ts";
import { CLAUDE } from "../schema/dialects.ts";
import { fitSchema } from "../schema/fit.ts";
import { DESCRIPTIVE, toolSchema } from "../schema/tool-schema.ts";

/** A key of a person or a service account belongs to no one workspace. */
const NAME_WORKSPACE = "Set ANTHROPIC_WORKSPACE_ID, or options.workspace_id, to the id of a workspace of this key's.";

/** A Claude model. Reads `ANTHROPIC_API_KEY` and `ANTHROPIC_BASE_URL`. */
export const anthropic: ModelFactory = defineVendor({
  name: "anthropic",
  title: "Anthropic",
  aliases: ["anthropic-api"],
  keyVariables: ["ANTHROPIC_API_KEY"],
  defaultBaseUrl: "https://api.anthropic.com",
  baseUrlVariable: "ANTHROPIC_BASE_URL",
  limitOptions: ["max_tokens"],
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
  load,
});

/** For a model whose own limit is unknown. The API requires one, and thinking counts towards it. */
const DEFAULT_MAX_TOKENS = 16_384;

async function load(target: Target): Promise<Adapter> {
  const { default: Client } = await import("@anthropic-ai/sdk");
  const { temperature, ...options } = target.options;
  const { model: own, thinking = 0 } = outputLimitsOf(definitionOf(anthropic), target);
  const writers = new CacheWrites();

  return async function* (request, exchange) {
    if ((request.temperature ?? temperature) !== undefined) yield noTemperature(target);
    const schema = request.json?.schema && fitSchema(request.json.schema, CLAUDE);
    if (request.json?.schema && !schema) yield schemaNotEnforced(target);

    const client = new Client({ ...sdkOptions(target, exchange), streamIdleTimeout: null });
    const prompt = { ...(request.system && { system: request.system }), messages: request.messages.map(toMessage) };
    // A `cache_control` among the options, even `null`, leaves caching to whoever set it.
    const marked = "cache_control" in options ? undefined : markSharedStart(request, prompt);
    const reportStart = marked && (await writers.turn(marked.key, request));
    try {
      const events = await client.messages.create({
        max_tokens: own ?? DEFAULT_MAX_TOKENS + thinking,
        ...options,
        ...(request.maxTokens !== undefined && { max_tokens: request.maxTokens }),
        ...prompt,
        ...marked?.prompt,
        ...(schema && {
          output_config: { ...fieldsOf(options.output_config), format: { type: "json_schema", schema } },
        }),
        ...toolFields(request),
        model: target.id,
        stream: true,
      });
      for await (const event of translate(events)) {
        reportStart?.(true);
        yield event;
      }
    } finally {
      reportStart?.(false);
    }
  };
}

/** A conversation that holds calls is refused without the tools, so they are sent even when they are forbidden. */
function toolFields({ tools, toolChoice }: ModelRequest): Pick<Anthropic.MessageCreateParams, "tools" | "tool_choice"> {
  if (!tools?.length) return {};
  return {
    tools: tools.map(({ inputSchema, ...tool }) => ({ ...tool, input_schema: toolSchema(inputSchema, DESCRIPTIVE) })),
    ...(toolChoice === "none" && { tool_choice: { type: "none" } }),
  };
}

async function* translate(events: AsyncIterable<Anthropic.RawMessageStreamEvent>): AsyncGenerator<VendorEvent> {
  let [uncached, cacheReadTokens, cacheWriteTokens, outputTokens] = [0, 0, 0, 0];
  const turn = new AnthropicTurn();

  // Each report holds totals, and leaves null what has not changed.
  function* count(usage: Partial<Anthropic.MessageDeltaUsage> | undefined): Generator<VendorEvent> {
    if (!usage) return;
    uncached = usage.input_tokens ?? uncached;
    cacheReadTokens = usage.cache_read_input_tokens ?? cacheReadTokens;
    cacheWriteTokens = usage.cache_creation_input_tokens ?? cacheWriteTokens;
    outputTokens = usage.output_tokens ?? outputTokens;
    const inputTokens = uncached + cacheReadTokens + cacheWriteTokens;
    yield { type: "usage", inputTokens, outputTokens, cacheReadTokens, cacheWriteTokens };
  }

  for await (const event of events) {
    if (event.type === "message_start") {
      yield* count(event.message.usage);
    } else if (event.type === "content_block_start") {
      turn.start(event);
    } else if (event.type === "content_block_delta") {
      turn.add(event);
      if (event.delta.type === "text_delta") yield { type: "text", delta: event.delta.text };
      if (event.delta.type === "thinking_delta") yield { type: "thinking", delta: event.delta.thinking };
    } else if (event.type === "message_delta") {
      yield* count(event.usage);
      const detail = event.delta.stop_reason;
      if (detail) yield { type: "finish", reason: REASONS[detail], detail };
    }
  }
  yield* turn.calls();
}
