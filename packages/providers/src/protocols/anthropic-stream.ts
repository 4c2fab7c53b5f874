import type Anthropic from "@anthropic-ai/sdk";
import { quote } from "../http/quote.ts";
import { claudeTierOf } from "../model/model-prices.ts";
import type { VendorEvent, VendorFinish } from "../model/vendor.ts";
import { REASONS } from "./anthropic-blocks.ts";
import { AnthropicTurn } from "./anthropic-turn.ts";

type Event = Anthropic.RawMessageStreamEvent;
type Report = Partial<Anthropic.Usage | Anthropic.MessageDeltaUsage>;

export async function* readAnthropicStream(
  events: AsyncIterable<Event> | Iterable<Event>,
  turn = new AnthropicTurn(),
): AsyncGenerator<VendorEvent> {
  let totals: Partial<Anthropic.Usage> = {};

  // Each report holds totals, and leaves null what has not changed.
  function* count(report: Report | undefined): Generator<VendorEvent> {
    if (!report) return;
    totals = { ...totals, ...Object.fromEntries(Object.entries(report).filter(([, value]) => value !== null)) };
    yield usageOf(totals);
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
      if (event.delta.stop_reason) yield finishOf(event.delta.stop_reason, event.delta.stop_details);
    }
  }
  yield* turn.calls();
}

function usageOf(usage: Partial<Anthropic.Usage>): VendorEvent {
  const cacheReadTokens = usage.cache_read_input_tokens ?? 0;
  const cacheWriteTokens = usage.cache_creation_input_tokens ?? 0;
  return {
    type: "usage",
    inputTokens: (usage.input_tokens ?? 0) + cacheReadTokens + cacheWriteTokens,
    outputTokens: usage.output_tokens ?? 0,
    cacheReadTokens,
    cacheWriteTokens,
    hourCacheWriteTokens: usage.cache_creation?.ephemeral_1h_input_tokens,
    searches: usage.server_tool_use?.web_search_requests,
    tier: claudeTierOf(usage),
  };
}

function finishOf(word: string, refusal: Anthropic.RefusalStopDetails | null | undefined): VendorFinish {
  const why = [refusal?.category, refusal?.explanation].filter(Boolean).join(": ");
  return { type: "finish", reason: REASONS[word], detail: quote(why, []) || word };
}
