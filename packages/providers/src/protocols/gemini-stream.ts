import type { Part as GeminiPart, GenerateContentResponse } from "@google/genai";
import type { FinishReason } from "@orchestra/core";
import type { VendorEvent, VendorUsage } from "../model/vendor.ts";

const REASONS: Readonly<Record<string, FinishReason>> = {
  STOP: "stop",
  // Not Google's own word, but some stand-ins for its API use it.
  FUNCTION_CALL: "stop",
  MAX_TOKENS: "length",
  CONTINUATION: "length",
  SAFETY: "refused",
  RECITATION: "refused",
  BLOCKLIST: "refused",
  PROHIBITED_CONTENT: "refused",
  LANGUAGE: "refused",
  SPII: "refused",
};

/** An answer that was not streamed reads as a stream of one chunk. */
export async function* readGeminiStream(
  chunks: AsyncIterable<GenerateContentResponse> | Iterable<GenerateContentResponse>,
): AsyncGenerator<VendorEvent> {
  const turn: GeminiPart[] = [];
  const queries = new Set<string>();
  let usage: VendorUsage | undefined;
  for await (const chunk of chunks) {
    turn.push(...(chunk.candidates?.[0]?.content?.parts ?? []));
    for (const query of chunk.candidates?.[0]?.groundingMetadata?.webSearchQueries ?? []) if (query) queries.add(query);
    for (const event of translate(chunk)) {
      if (event.type === "usage") usage = event;
      yield event;
    }
  }
  // Google bills each distinct query.
  if (usage && queries.size > 0) yield { ...usage, searches: queries.size };
  if (!turn.some(({ functionCall }) => functionCall)) return;
  // A stream may end with an empty text, which is refused in a request.
  yield { type: "echo", data: turn.filter(({ text, thoughtSignature }) => text !== "" || thoughtSignature) };
}

function* translate(chunk: GenerateContentResponse): Generator<VendorEvent> {
  const { candidates, usageMetadata: usage, promptFeedback } = chunk;
  for (const { text, thought, functionCall: call } of candidates?.[0]?.content?.parts ?? []) {
    if (text) yield { type: thought ? "thinking" : "text", delta: text };
    if (call)
      yield { type: "tool-call", id: call.id, name: call.name ?? "", arguments: JSON.stringify(call.args ?? {}) };
  }
  if (usage?.promptTokenCount !== undefined) {
    yield {
      type: "usage",
      inputTokens: usage.promptTokenCount + (usage.toolUsePromptTokenCount ?? 0),
      outputTokens: (usage.candidatesTokenCount ?? 0) + (usage.thoughtsTokenCount ?? 0),
      cacheReadTokens: usage.cachedContentTokenCount,
    };
  }
  const detail = candidates?.[0]?.finishReason;
  if (detail) yield { type: "finish", reason: REASONS[detail], detail };
  // The Gemini API and Vertex AI spell "not blocked" differently.
  if (promptFeedback?.blockReason && !promptFeedback.blockReason.endsWith("_UNSPECIFIED")) {
    yield { type: "finish", reason: "refused", detail: `prompt blocked: ${promptFeedback.blockReason}` };
  }
}
