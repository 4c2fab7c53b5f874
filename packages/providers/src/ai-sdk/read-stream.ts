import type { FinishReason, ModelEvent } from "@orchestra/core";
import { fieldsOf } from "../json/fields.ts";
import type { Metadata, ProviderPart, TokenUsage, Warning } from "./specification.ts";

/** A turn's text and thinking, and what goes with each of its calls, as the provider needs them back. */
export interface Echo {
  readonly blocks: Block[];
  readonly calls: { readonly providerOptions?: Metadata }[];
}

interface Block {
  readonly type: "text" | "reasoning";
  text: string;
  providerOptions?: Metadata;
}

const REASONS: Readonly<Record<string, FinishReason>> = {
  stop: "stop",
  "tool-calls": "stop",
  length: "length",
  "content-filter": "refused",
};

/** A provider's stream as a model's events. It throws what the stream reports, and if the answer is not whole. */
export async function* readStream(stream: AsyncIterable<ProviderPart>): AsyncGenerator<ModelEvent> {
  const blocks = new Map<string, Block>();
  const calls: Echo["calls"] = [];
  for await (const part of stream) {
    if (part.type === "error") throw part.error;
    if (part.type === "stream-start") yield* part.warnings.map(warningOf);
    else if (part.type === "tool-call") {
      // The provider has run such a tool itself.
      if (part.providerExecuted) continue;
      calls.push(part.providerMetadata ? { providerOptions: part.providerMetadata } : {});
      yield { type: "tool-call", id: part.toolCallId, name: part.toolName, arguments: part.input };
    } else if (part.type === "finish") {
      yield usageOf(part.usage);
      const { unified, raw } = part.finishReason;
      const reason = REASONS[unified];
      if (!reason) throw new Error(`it stopped with the reason "${raw ?? unified}"`);
      const kept = [...blocks.values()].filter(({ type, text }) => type === "reasoning" || text.trim());
      if (calls.length > 0) yield { type: "echo", data: { blocks: kept, calls } satisfies Echo };
      return yield { type: "finish", reason, detail: raw };
    } else if (/^(text|reasoning)-(start|delta|end)$/.test(part.type)) {
      const type = part.type.startsWith("text") ? "text" : "reasoning";
      const block = blocks.get(type + part.id) ?? { type, text: "" };
      blocks.set(type + part.id, block);
      if (part.providerMetadata) block.providerOptions = part.providerMetadata;
      if (!("delta" in part)) continue;
      block.text += part.delta;
      yield { type: type === "text" ? "text" : "thinking", delta: part.delta };
    }
  }
  throw new Error("the stream closed before its last event");
}

/** With a count that is absent or makes no sense, all are left at zero, which the engine takes for no report. */
function usageOf({ inputTokens: input, outputTokens: output }: TokenUsage): ModelEvent {
  const counts = [input.total, output.total, input.cacheRead ?? 0, input.cacheWrite ?? 0];
  const isSound = counts.every((count) => Number.isSafeInteger(count) && (count as number) >= 0);
  const [inputTokens = 0, outputTokens = 0, cacheReadTokens, cacheWriteTokens] = isSound ? counts : [];
  return { type: "usage", inputTokens, outputTokens, cacheReadTokens, cacheWriteTokens };
}

function warningOf(warning: Warning): ModelEvent {
  const { type, feature, message, details } = fieldsOf(warning);
  return { type: "warning", message: String(message ?? [`${type}: ${feature}`, details].filter(Boolean).join(". ")) };
}
