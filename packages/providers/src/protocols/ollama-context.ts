import type { ModelRequest } from "@orchestra/core";
import type { ChatResponse } from "ollama/browser";

const MIN_CONTEXT = 8192;
const ROOM_FOR_ANSWER = 4096;
const TOKENS_PER_IMAGE = 2048;
/** No version of Ollama has had a smaller context by default, so a shorter prompt is not cut unasked. */
const NEVER_CUT_BELOW = 2048;

/** A `num_ctx` with room for the prompt and the answer. Sizes double, because each change reloads the model. */
export function contextFor(request: ModelRequest, answerTokens: number | undefined): number {
  // A chat template may leave these out, so they make room here and are no sign of a cut below.
  const calls = request.messages.map(({ parts, echo }) => [
    parts.filter(({ type }) => type === "tool-call"),
    echo ?? [],
  ]);
  const text = textOf(request) + (request.tools ? JSON.stringify([request.tools, calls]) : "");
  const letters = text.length - text.replace(/[a-z ]+/gi, "").length;
  const images = request.messages.flatMap(({ parts }) => parts).filter(({ type }) => type === "image").length;
  // On the high side: a digit, a mark or a character of another script is often a token by itself.
  const prompt = letters / 3 + (text.length - letters) + images * TOKENS_PER_IMAGE;
  const needed = prompt + (answerTokens !== undefined && answerTokens > 0 ? answerTokens : ROOM_FOR_ANSWER);
  return Math.max(MIN_CONTEXT, 2 ** Math.ceil(Math.log2(needed)));
}

/** Whether the answer was cut by the end of the context, and not by its own limit. */
export function fillsContext({ done_reason, prompt_eval_count, eval_count }: ChatResponse, context: number): boolean {
  return done_reason === "length" && (prompt_eval_count ?? 0) + (eval_count ?? 0) >= context - 8;
}

export interface Truncation {
  /** The count is one that Ollama's cutting leaves, and not merely low. */
  readonly certain: boolean;
  readonly expectedTokens: number;
}

/** Servers before 0.12.6, and some proxies, ignore `truncate: false`. Only the count of what was read gives them away. */
export function detectTruncation(request: ModelRequest, readTokens: number, context: number): Truncation | undefined {
  // A run of spaces or dashes takes few tokens however long it is.
  const expectedTokens = Math.round(textOf(request).replace(/(\W)\1{2,}/g, "$1").length / 4);
  if (readTokens === 0 || expectedTokens <= Math.min(context, NEVER_CUT_BELOW)) return undefined;

  // A cut leaves the whole context or half of it, and the server's context may be a default in place of ours.
  const nearestDefault = Math.max(NEVER_CUT_BELOW / 2, 2 ** Math.round(Math.log2(readTokens)));
  const fitsACut = [context, context / 2, nearestDefault].some((size) => Math.abs(readTokens - size) <= 8);
  if (fitsACut && readTokens < expectedTokens * 0.6) return { certain: true, expectedTokens };
  return readTokens < expectedTokens / 3 ? { certain: false, expectedTokens } : undefined;
}

function textOf({ system = "", messages }: ModelRequest): string {
  return system + messages.flatMap(({ parts }) => parts.map((part) => ("text" in part ? part.text : ""))).join("");
}
