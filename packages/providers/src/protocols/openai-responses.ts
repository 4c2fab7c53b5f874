import type { Message, ModelRequest } from "@orchestra/core";
import type OpenAI from "openai";
import { fieldsOf } from "../json/fields.ts";
import { pdfUrl } from "../model/pdf.ts";
import type { VendorEvent } from "../model/vendor.ts";
import { BREAKPOINT, type SharedStart, withMark } from "./shared-start.ts";
import { argumentsText, partsOf, resultText } from "./tool-parts.ts";

// OpenAI's reasoning models take tools only through its Responses API, and a few answer only there.

type ChatBody = OpenAI.ChatCompletionCreateParamsStreaming;
type Item = OpenAI.Responses.ResponseInputItem;

const itemsIn = ({ echo }: Message): Item[] | undefined => fieldsOf(echo).items as Item[] | undefined;

export const beganWithResponses = ({ messages }: ModelRequest): boolean => messages.some(itemsIn);

/** The chat request in the other API's words, so that a profile's options mean the same in both. */
export function toResponsesBody(
  chat: ChatBody,
  request: ModelRequest,
  start?: SharedStart,
): OpenAI.Responses.ResponseCreateParamsStreaming {
  const { messages: _messages, stream_options: _usage, tools = [], response_format: asked, ...named } = chat;
  const {
    max_tokens: older,
    max_completion_tokens: limit = older,
    reasoning_effort: effort,
    verbosity,
    ...shared
  } = named;
  const format = asked?.type === "json_schema" ? { type: asked.type, ...asked.json_schema } : asked;
  return {
    // Nothing is kept at OpenAI, so reasoning travels with the conversation, encrypted.
    store: false,
    include: ["reasoning.encrypted_content"],
    ...shared,
    ...promptOf(request, start),
    // This API's default is strict, which most tools' schemas are not.
    tools: tools.map((tool) => ("function" in tool ? { type: "function", ...tool.function, strict: false } : tool)),
    max_output_tokens: limit,
    ...(effort && { reasoning: { effort } }),
    ...((format || verbosity) && { text: { format, verbosity } }),
  } as OpenAI.Responses.ResponseCreateParamsStreaming;
}

/** `instructions` can hold no breakpoint, so a system prompt that ends the shared start goes as a message. */
function promptOf({ system, messages }: ModelRequest, start: SharedStart | undefined): object {
  if (!start) return { instructions: system || undefined, input: messages.flatMap(toItems) };
  const [first, ...later] = start.messages.flatMap(toItems) as [{ content: object[] }, ...Item[]];
  if (start.parts > 0) {
    const content = withMark(first.content, start, BREAKPOINT);
    return { instructions: system || undefined, input: [{ ...first, content }, ...later] };
  }
  return {
    input: [{ role: "developer", content: [{ type: "input_text", text: system, ...BREAKPOINT }] }, first, ...later],
  };
}

function toItems(message: Message): Item[] {
  const { role, parts } = message;
  const text = partsOf(message, "text").map((part) => part.text);
  if (role === "assistant") {
    const calls = partsOf(message, "tool-call").map(
      ({ id, name, arguments: written }): Item => ({
        type: "function_call",
        call_id: id,
        name,
        arguments: argumentsText(written),
      }),
    );
    return itemsIn(message) ?? [...text.map((content) => ({ role, content })), ...calls];
  }
  const results = partsOf(message, "tool-result").map(
    (result): Item => ({ type: "function_call_output", call_id: result.id, output: resultText(result) }),
  );
  const content = parts.flatMap((part): OpenAI.Responses.ResponseInputContent[] => {
    if (part.type === "text") return [{ type: "input_text", text: part.text }];
    if (part.type === "pdf") return [{ type: "input_file", filename: part.name, file_data: pdfUrl(part) }];
    if (part.type !== "image") return [];
    return [{ type: "input_image", detail: "auto", image_url: `data:${part.mediaType};base64,${part.data}` }];
  });
  return results.length > 0 ? results : [{ role, content }];
}

export async function* translateResponses(
  events: AsyncIterable<OpenAI.Responses.ResponseStreamEvent> | Iterable<OpenAI.Responses.ResponseStreamEvent>,
): AsyncGenerator<VendorEvent> {
  const items: OpenAI.Responses.ResponseOutputItem[] = [];
  let refusal = "";
  for await (const event of events) {
    if (event.type === "response.output_text.delta") yield { type: "text", delta: event.delta };
    if (event.type === "response.reasoning_summary_text.delta") yield { type: "thinking", delta: event.delta };
    if (event.type === "response.refusal.delta") refusal += event.delta;
    if (event.type === "response.output_item.done") items.push(event.item);
    if (event.type === "error") throw new Error(event.message);
    if (event.type === "response.failed") throw new Error(event.response.error?.message ?? "it failed");
    if (event.type === "response.completed" || event.type === "response.incomplete") {
      const calls = items.filter((item) => item.type === "function_call");
      for (const call of calls)
        yield { type: "tool-call", id: call.call_id, name: call.name, arguments: call.arguments };
      if (calls.length > 0) yield { type: "echo", data: { items } };
      const searches = items.filter((item) => item.type === "web_search_call" && item.action?.type === "search");
      yield* conclude(event.response, refusal, searches.length);
    }
  }
}

const REASONS = { completed: "stop", max_output_tokens: "length", content_filter: "refused" } as const;

function* conclude(
  { usage, incomplete_details, service_tier }: OpenAI.Responses.Response,
  refusal: string,
  searches: number,
): Generator<VendorEvent> {
  if (usage) {
    yield {
      type: "usage",
      inputTokens: usage.input_tokens,
      outputTokens: usage.output_tokens,
      cacheReadTokens: usage.input_tokens_details?.cached_tokens,
      cacheWriteTokens: usage.input_tokens_details?.cache_write_tokens,
      searches,
      tier: service_tier ?? undefined,
    };
  }
  const detail = incomplete_details?.reason ?? "completed";
  yield { type: "finish", reason: refusal ? "refused" : REASONS[detail], detail: refusal || detail };
}
