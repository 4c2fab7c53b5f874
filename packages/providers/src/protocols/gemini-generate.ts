import type { GoogleGenAIOptions } from "@google/genai";
import { type Adapter, NO_KEY, type Target } from "../model/vendor.ts";
import { toGeminiRequest } from "./gemini-request.ts";
import { readGeminiStream } from "./gemini-stream.ts";

/** An adapter for Gemini's `generateContent`, at the backend that `backend` names. */
export async function loadGenerateContent(target: Target, backend: GoogleGenAIOptions): Promise<Adapter> {
  const { GoogleGenAI } = await import("@google/genai");
  const client = new GoogleGenAI({ ...backend, apiKey: NO_KEY });

  const adapter: Adapter = async function* (request, exchange) {
    const { body, warnings } = toGeminiRequest(request, target);
    yield* warnings;
    // With continuation left on, the SDK sends further billed requests by itself.
    const config = { ...body.config, automaticContinuation: false, httpOptions: { fetch: exchange.fetch } };
    yield* readGeminiStream(await client.models.generateContentStream({ ...body, config }));
  };
  adapter.encode = (request) => toGeminiRequest(request, target);
  return adapter;
}
