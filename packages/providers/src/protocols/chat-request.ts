import type { ModelRequest } from "@orchestra/core";
import type OpenAI from "openai";
import { closedModelOf } from "../catalogue/closed-models.ts";
import type { BuiltRequest, Target } from "../model/vendor.ts";
import { schemaNotEnforced } from "../model/warnings.ts";
import { GRAMMAR, STRICT, suitsJsonMode } from "../schema/dialects.ts";
import { type Dialect, fitSchema } from "../schema/fit.ts";
import { DESCRIPTIVE, toolSchema } from "../schema/tool-schema.ts";
import { toChatContent, toChatMessages } from "./chat-messages.ts";
import { BREAKPOINT, CACHE_CONTROL, type SharedStart, sharedStartOf, withMark } from "./shared-start.ts";

export type ChatBody = OpenAI.ChatCompletionCreateParamsStreaming;

/** Where the servers that speak OpenAI's chat API disagree. */
export interface ChatVariant {
  /** Default: `"max_tokens"`. */
  readonly limitField?: "max_tokens" | "max_completion_tokens";
  /** Default: that of OpenAI's strict mode. */
  readonly strictDialect?: Dialect;
  /** For tools' schemas, where the server compiles them. */
  readonly toolDialect?: Dialect;
  /** Whether there is a Responses API to turn to, for a model that answers, or takes tools, only there. */
  readonly hasResponses?: boolean;
  /** Whether a schema's root may be something other than an object. */
  readonly anyRoot?: boolean;
  /** Whether `[DONE]` finishes an answer that has no finish reason. */
  readonly doneIsEnough?: boolean;
  /** Fields to send along with a schema. */
  readonly withSchema?: Readonly<Record<string, unknown>>;
  /** Whether it takes a mark on the start that calls share, for the models that cache only what is marked. */
  readonly marksCache?: boolean;
  costOf?(usage: OpenAI.CompletionUsage): number | undefined;
}

/** A server that is sent two limits may obey the higher. */
const NO_OTHER_LIMIT = { max_tokens: undefined, max_completion_tokens: undefined, n_predict: undefined };
/** From GPT-5.6 on, a cached start is found only where a breakpoint ends it. */
const TAKES_BREAKPOINTS = /^gpt-(5\.[6-9]|[6-9])/;

export function toChatRequest(
  request: ModelRequest,
  target: Target,
  variant: ChatVariant,
): BuiltRequest<ChatBody> & { readonly start?: SharedStart } {
  const format = responseFormat(request, variant);
  const mark = variant.marksCache ? cacheMarkOf(target) : undefined;
  const start = mark && sharedStartOf(request);
  const messages = request.messages.flatMap(toChatMessages);
  // JSON mode is rejected unless a message has the word in it.
  const needsWord = format?.type === "json_object" && !/json/i.test(request.system + JSON.stringify(messages));
  const system = [request.system, needsWord && "Answer in JSON."].filter(Boolean).join("\n\n");
  if (start?.parts) messages[0] = { role: "user", content: withMark(toChatContent(start.messages[0]), start, mark) };
  const instructions = start?.parts === 0 ? [{ type: "text" as const, text: system, ...mark }] : system;

  const body: ChatBody = {
    stream_options: { include_usage: true },
    ...target.options,
    ...(request.temperature !== undefined && { temperature: request.temperature }),
    // Only one answer is read, and each further one would be billed past the call's reservation.
    n: undefined,
    ...(request.maxTokens !== undefined && {
      ...NO_OTHER_LIMIT,
      [variant.limitField ?? "max_tokens"]: request.maxTokens,
    }),
    ...(format && { response_format: format }),
    ...(format?.type === "json_schema" && variant.withSchema),
    // Otherwise each call also pays to cache its own ending, which no other will read.
    ...(start && mark === BREAKPOINT && { prompt_cache_options: { mode: "explicit" } }),
    ...toolFields(request, variant),
    model: target.id,
    messages: system ? [{ role: "system", content: instructions }, ...messages] : messages,
    stream: true,
  };
  const isEnforced = !request.json?.schema || format?.type === "json_schema";
  return { body, start, warnings: isEnforced ? [] : [schemaNotEnforced(target)] };
}

/** A setting for the cache among the options, even `null`, leaves caching to whoever set it. */
function cacheMarkOf({ id, options }: Target): object | undefined {
  if ("cache_control" in options || "prompt_cache_options" in options) return undefined;
  if (id.startsWith("anthropic/")) return CACHE_CONTROL;
  return TAKES_BREAKPOINTS.test(closedModelOf(id)?.id ?? "") ? BREAKPOINT : undefined;
}

/** The tightest mode that can hold the answer. */
function responseFormat({ json }: ModelRequest, variant: ChatVariant): ChatBody["response_format"] {
  if (!json) return undefined;
  const strict = json.schema && fitSchema(json.schema, variant.strictDialect ?? STRICT);
  const schema = strict ?? (json.schema && fitSchema(json.schema, GRAMMAR));
  if (schema && (schema.type === "object" || variant.anyRoot)) {
    return { type: "json_schema", json_schema: { name: "answer", schema, strict: strict !== undefined } };
  }
  return suitsJsonMode(json.schema) ? { type: "json_object" } : undefined;
}

function toolFields(
  { tools, toolChoice }: ModelRequest,
  variant: ChatVariant,
): Pick<ChatBody, "tools" | "tool_choice"> {
  if (!tools?.length) return {};
  return {
    tools: tools.map(({ inputSchema, ...tool }) => ({
      type: "function",
      function: { ...tool, parameters: toolSchema(inputSchema, variant.toolDialect ?? DESCRIPTIVE) },
    })),
    ...(toolChoice === "none" && { tool_choice: "none" }),
  };
}
