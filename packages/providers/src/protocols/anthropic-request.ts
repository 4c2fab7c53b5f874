import type Anthropic from "@anthropic-ai/sdk";
import type { ModelRequest } from "@orchestra/core";
import { outputLimitOf } from "../catalogue/closed-models.ts";
import { fieldsOf } from "../json/fields.ts";
import { thinkingBudgetOf } from "../model/output-limits.ts";
import type { BuiltRequest, Target } from "../model/vendor.ts";
import { noTemperature, schemaNotEnforced } from "../model/warnings.ts";
import { CLAUDE } from "../schema/dialects.ts";
import { fitSchema } from "../schema/fit.ts";
import { DESCRIPTIVE, toolSchema } from "../schema/tool-schema.ts";
import { toBlock, toMessage } from "./anthropic-blocks.ts";
import { CACHE_CONTROL, type SharedStart, sharedStartOf, withMark } from "./shared-start.ts";

type Body = Anthropic.MessageCreateParamsNonStreaming;

/** For a model whose own limit is unknown. The API requires one, and thinking counts towards it. */
const DEFAULT_MAX_TOKENS = 16_384;

export function toAnthropicRequest(
  request: ModelRequest,
  target: Target,
): BuiltRequest<Body> & { readonly start?: SharedStart } {
  const { temperature, ...options } = target.options;
  const schema = request.json?.schema && fitSchema(request.json.schema, CLAUDE);
  // A `cache_control` among the options, even `null`, leaves caching to whoever set it.
  const start = "cache_control" in options ? undefined : sharedStartOf(request);
  const body: Body = {
    ...options,
    max_tokens: limitOf(request, target),
    ...promptOf(request, start),
    ...(schema && { output_config: { ...fieldsOf(options.output_config), format: { type: "json_schema", schema } } }),
    ...toolFields(request),
    model: target.id,
  };
  const warnings = [
    ...((request.temperature ?? temperature) !== undefined ? [noTemperature(target)] : []),
    ...(request.json?.schema && !schema ? [schemaNotEnforced(target)] : []),
  ];
  return { body, start, warnings };
}

function limitOf({ maxTokens }: ModelRequest, { id, options }: Target): number {
  const thinking = thinkingBudgetOf(options) ?? 0;
  const limit = maxTokens ?? (options.max_tokens as number | undefined);
  if (limit === undefined) return outputLimitOf(id) ?? DEFAULT_MAX_TOKENS + thinking;
  // The API refuses a limit that is not above the thinking budget. A cap reserves the sum too.
  return limit > thinking ? limit : limit + thinking;
}

function promptOf(
  { system, messages }: ModelRequest,
  start: SharedStart | undefined,
): Pick<Body, "system" | "messages"> {
  const prompt = { ...(system && { system }), messages: messages.map(toMessage) };
  if (!start) return prompt;
  if (start.parts === 0) return { ...prompt, system: [{ type: "text", text: system ?? "", ...CACHE_CONTROL }] };
  const content = withMark(start.messages[0].parts.map(toBlock), start, CACHE_CONTROL);
  return { ...prompt, messages: prompt.messages.with(0, { role: "user", content }) };
}

/** A conversation that holds calls is refused without the tools, so they are sent even when they are forbidden. */
function toolFields({ tools, toolChoice }: ModelRequest): Pick<Body, "tools" | "tool_choice"> {
  if (!tools?.length) return {};
  return {
    tools: tools.map(({ inputSchema, ...tool }) => ({ ...tool, input_schema: toolSchema(inputSchema, DESCRIPTIVE) })),
    ...(toolChoice === "none" && { tool_choice: { type: "none" } }),
  };
}
