import type { Part as GeminiPart, GenerateContentConfig, GenerateContentResponse } from "@google/genai";
import type { FinishReason, ModelRequest } from "@orchestra/core";
import { defineVendor, type ModelFactory } from "../model/define-vendor.ts";
import { type Adapter, NO_KEY, type Target, type VendorEvent } from "../model/vendor.ts";
import { schemaNotEnforced } from "../model/warnings.ts";
import { toContents } from "../protocols/gemini-contents.ts";
import { GEMINI_SCHEMA } from "../schema/dialects.ts";
import { fitSchema } from "../schema/fit.ts";
import { toolSchema } from "../schema/tool-schema.ts";

/** A model of the Gemini API. Reads `GOOGLE_API_KEY` or else `GEMINI_API_KEY`, and `GOOGLE_GEMINI_BASE_URL`. */
export const gemini: ModelFactory = defineVendor({
  name: "gemini",
  title: "Google Gemini",
  aliases: ["google-gemini", "google"],
  keyVariables: ["GOOGLE_API_KEY", "GEMINI_API_KEY"],
  defaultBaseUrl: "https://generativelanguage.googleapis.com",
  baseUrlVariable: "GOOGLE_GEMINI_BASE_URL",
  limitOptions: ["maxOutputTokens"],
  pricedAs: "google",
  billingUrl: "https://aistudio.google.com",
  headers: (key = NO_KEY) => ({ "x-goog-api-key": key }),
  load,
});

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

async function load(target: Target): Promise<Adapter> {
  const { GoogleGenAI } = await import("@google/genai");
  const client = new GoogleGenAI({
    apiKey: NO_KEY,
    vertexai: false,
    httpOptions: { baseUrl: target.endpoint, apiVersion: "v1beta" },
  });

  return async function* (request, exchange) {
    const schema = request.json?.schema && fitSchema(request.json.schema, GEMINI_SCHEMA);
    if (request.json?.schema && !schema) yield schemaNotEnforced(target);

    const chunks = await client.models.generateContentStream({
      model: target.id,
      contents: toContents(request.messages),
      config: {
        ...target.options,
        ...(request.system && { systemInstruction: request.system }),
        ...(request.temperature !== undefined && { temperature: request.temperature }),
        ...(request.maxTokens !== undefined && { maxOutputTokens: request.maxTokens }),
        ...(request.json && { responseMimeType: "application/json", responseJsonSchema: schema }),
        ...toolFields(request),
        // Only one answer is read, and each further one would be billed past the call's reservation.
        candidateCount: undefined,
        // Left on, the SDK sends further billed requests by itself.
        automaticContinuation: false,
        httpOptions: { fetch: exchange.fetch },
      },
    });
    const turn: GeminiPart[] = [];
    for await (const chunk of chunks) {
      turn.push(...(chunk.candidates?.[0]?.content?.parts ?? []));
      yield* translate(chunk);
    }
    if (!turn.some(({ functionCall }) => functionCall)) return;
    // A stream may end with an empty text, which is refused in a request.
    yield { type: "echo", data: turn.filter(({ text, thoughtSignature }) => text !== "" || thoughtSignature) };
  };
}

/** Forbidden tools are left out, since some models refuse tools beside JSON mode. */
function toolFields({ tools, toolChoice }: ModelRequest): Pick<GenerateContentConfig, "tools"> {
  if (!tools?.length || toolChoice === "none") return {};
  const functionDeclarations = tools.map(({ inputSchema, ...tool }) => ({
    ...tool,
    parametersJsonSchema: toolSchema(inputSchema, GEMINI_SCHEMA),
  }));
  return { tools: [{ functionDeclarations }] };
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
  if (promptFeedback?.blockReason) {
    yield { type: "finish", reason: "refused", detail: `prompt blocked: ${promptFeedback.blockReason}` };
  }
}
