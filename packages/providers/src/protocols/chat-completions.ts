import type { FinishReason, ModelRequest } from "@orchestra/core";
import type OpenAI from "openai";
import type { ApiError } from "../http/api-error.ts";
import { refusalNames } from "../http/classify.ts";
import type { Adapter, Target, VendorEvent } from "../model/vendor.ts";
import { noTemperature, schemaNotEnforced } from "../model/warnings.ts";
import { GRAMMAR, STRICT, suitsJsonMode } from "../schema/dialects.ts";
import { type Dialect, fitSchema } from "../schema/fit.ts";
import { DESCRIPTIVE, toolSchema } from "../schema/tool-schema.ts";
import { toChatMessages } from "./chat-messages.ts";
import { ChatTurn, type Delta } from "./chat-turn.ts";
import { beganWithResponses, toResponsesBody, translateResponses } from "./openai-responses.ts";
import { sdkOptions } from "./sdk-options.ts";

type Body = OpenAI.ChatCompletionCreateParamsStreaming;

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
  costOf?(usage: OpenAI.CompletionUsage): number | undefined;
}

const REASONS: Readonly<Record<string, FinishReason>> = {
  stop: "stop",
  eos: "stop",
  eos_token: "stop",
  end_turn: "stop",
  stop_sequence: "stop",
  tool_calls: "stop",
  length: "length",
  content_filter: "refused",
};

/** A server that is sent two limits may obey the higher. */
const NO_OTHER_LIMIT = { max_tokens: undefined, max_completion_tokens: undefined, n_predict: undefined };

export async function loadChatCompletions(target: Target, variant: ChatVariant = {}): Promise<Adapter> {
  const { default: Client } = await import("openai");
  let takesTemperature = true;
  let takesStreamOptions = true;
  let takesMaxTokens = true;
  let needsResponses: "always" | "for tools" | undefined;

  return async function* (request, exchange) {
    const body = toBody(request, target, variant);
    if (request.json?.schema && body.response_format?.type !== "json_schema") yield schemaNotEnforced(target);

    const client = new Client(sdkOptions(target, exchange));
    // No list says which models and gateways refuse a field, or this API; only their errors do.
    let events: AsyncGenerator<VendorEvent, unknown> | undefined;
    while (!events) {
      const sent: Body = {
        ...body,
        ...(!takesTemperature && { temperature: undefined }),
        ...(!takesStreamOptions && { stream_options: undefined }),
        ...(!takesMaxTokens && body.max_tokens && { max_tokens: undefined, max_completion_tokens: body.max_tokens }),
      };
      const viaResponses =
        needsResponses === "always" || Boolean(sent.tools && (needsResponses || beganWithResponses(request)));
      try {
        events = viaResponses
          ? translateResponses(await client.responses.create(toResponsesBody(sent, request)))
          : translate(await client.chat.completions.create(sent), variant);
      } catch (error) {
        const apiError = exchange.apiError();
        const mayMove = variant.hasResponses && !viaResponses && apiError?.message.includes("v1/responses");
        if (sent.temperature !== undefined && refusesTemperature(apiError)) takesTemperature = false;
        else if (sent.stream_options && refusalNames(apiError, /stream_?options|include_usage/i))
          takesStreamOptions = false;
        else if (sent.max_tokens && refusalNames(apiError, /use \W?max_completion_tokens/i)) takesMaxTokens = false;
        else if (mayMove) needsResponses = sent.tools ? "for tools" : "always";
        else throw error;
      }
      if (events && sent.temperature !== body.temperature) yield noTemperature(target);
    }

    const finished = yield* events;
    if (!finished && variant.doneIsEnough && /^data: ?\[DONE\]/m.test(exchange.tail())) {
      yield { type: "finish", reason: "stop", detail: "[DONE]" };
    }
  };
}

function toBody(request: ModelRequest, target: Target, variant: ChatVariant): Body {
  const format = responseFormat(request, variant);
  const messages = request.messages.flatMap(toChatMessages);
  // JSON mode is rejected unless a message has the word in it.
  const needsWord = format?.type === "json_object" && !/json/i.test(request.system + JSON.stringify(messages));
  const system = [request.system, needsWord && "Answer in JSON."].filter(Boolean).join("\n\n");
  return {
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
    ...toolFields(request, variant),
    model: target.id,
    messages: system ? [{ role: "system", content: system }, ...messages] : messages,
    stream: true,
  };
}

/** The tightest mode that can hold the answer. */
function responseFormat({ json }: ModelRequest, variant: ChatVariant): Body["response_format"] {
  if (!json) return undefined;
  const strict = json.schema && fitSchema(json.schema, variant.strictDialect ?? STRICT);
  const schema = strict ?? (json.schema && fitSchema(json.schema, GRAMMAR));
  if (schema && (schema.type === "object" || variant.anyRoot)) {
    return { type: "json_schema", json_schema: { name: "answer", schema, strict: strict !== undefined } };
  }
  return suitsJsonMode(json.schema) ? { type: "json_object" } : undefined;
}

function toolFields({ tools, toolChoice }: ModelRequest, variant: ChatVariant): Pick<Body, "tools" | "tool_choice"> {
  if (!tools?.length) return {};
  return {
    tools: tools.map(({ inputSchema, ...tool }) => ({
      type: "function",
      function: { ...tool, parameters: toolSchema(inputSchema, variant.toolDialect ?? DESCRIPTIVE) },
    })),
    ...(toolChoice === "none" && { tool_choice: "none" }),
  };
}

/** Returns whether the server said why it stopped. */
async function* translate(
  chunks: AsyncIterable<OpenAI.ChatCompletionChunk>,
  variant: ChatVariant,
): AsyncGenerator<VendorEvent, boolean> {
  let refusal = "";
  let finished = false;
  const turn = new ChatTurn();
  for await (const { choices, usage } of chunks) {
    const delta: Delta = choices?.[0]?.delta ?? {};
    turn.add(delta);
    const thinking = delta.reasoning || delta.reasoning_content;
    if (thinking) yield { type: "thinking", delta: thinking };
    if (delta.content) yield { type: "text", delta: delta.content };
    refusal += delta.refusal ?? "";

    if (usage) {
      yield {
        type: "usage",
        inputTokens: usage.prompt_tokens ?? 0,
        outputTokens: usage.completion_tokens ?? 0,
        cacheReadTokens: usage.prompt_tokens_details?.cached_tokens ?? undefined,
        cacheWriteTokens: usage.prompt_tokens_details?.cache_write_tokens ?? undefined,
        costUsd: variant.costOf?.(usage),
      };
    }
    const detail = choices?.[0]?.finish_reason;
    if (detail) yield { type: "finish", reason: REASONS[detail], detail };
    finished ||= Boolean(detail);
  }
  yield* turn.calls();
  if (refusal) yield { type: "finish", reason: "refused", detail: refusal };
  return finished || refusal !== "";
}

function refusesTemperature(apiError: ApiError | undefined): boolean {
  if (apiError?.param !== "temperature") return false;
  // The Responses API says it only in words.
  return [...apiError.labels, apiError.message].some((said) => /^unsupported[_ ](parameter|value)\b/i.test(said));
}
