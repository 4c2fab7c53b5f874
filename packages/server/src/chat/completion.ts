import { randomUUID } from "node:crypto";
import type { Usage } from "@orchestra/core";
import { replyOf } from "@orchestra/core/report";
import { failureOf, problemsOf } from "./failure.ts";
import type { ChatRequest } from "./request.ts";
import type { ChatRun } from "./runs.ts";

export interface Completion {
  readonly content: string;
  readonly finishReason: "stop" | "length";
  readonly usage: object;
  /** What OpenAI's shape has no place for. */
  readonly orchestra: object;
}

/** What a completion and each of its chunks begin with. */
export function headOf({ model }: ChatRequest, object: "chat.completion" | "chat.completion.chunk"): object {
  return { id: `chatcmpl-${randomUUID()}`, object, created: Math.floor(Date.now() / 1000), model };
}

/** An ensemble's name may hold characters that a header cannot. */
export const runHeader = ({ id }: ChatRun): Record<string, string> => ({
  "X-Orchestra-Run": id.replaceAll(/[^!-$&-~]/gu, (character) =>
    Buffer.from(character).toString("hex").replaceAll(/../g, "%$&"),
  ),
});

/** Waits for the run, and throws if it has no answer. */
export async function completionOf({ id, ended }: ChatRun, { ignored }: ChatRequest): Promise<Completion> {
  const end = await ended;
  const failure = failureOf(end);
  if (failure) throw failure;
  const { result, record, outcome } = end;
  const { text: content, finishReason } = replyOf(result, record.final_agents);
  return {
    content,
    finishReason,
    usage: usageOf(result.usage),
    orchestra: {
      run_id: id,
      status: record.status,
      outcome: outcome.status,
      partial: outcome.missing.length > 0,
      missing: outcome.missing,
      degraded: result.degraded,
      ...(result.gate && { gate: result.gate }),
      cost_usd: result.usage.costUsd,
      cost_incomplete: result.usage.unpricedCalls > 0,
      ...(result.usage.estimatedCalls && { estimated: true }),
      problems: problemsOf(result),
      ignored,
    },
  };
}

export async function wholeResponse(run: ChatRun, request: ChatRequest): Promise<Response> {
  const head = headOf(request, "chat.completion");
  const { content, finishReason, usage, orchestra } = await completionOf(run, request);
  const message = { role: "assistant", content, refusal: null };
  const choices = [{ index: 0, message, logprobs: null, finish_reason: finishReason }];
  return Response.json({ ...head, choices, usage, orchestra }, { headers: runHeader(run) });
}

function usageOf({ inputTokens, outputTokens, cacheReadTokens }: Usage): object {
  return {
    prompt_tokens: inputTokens,
    completion_tokens: outputTokens,
    total_tokens: inputTokens + outputTokens,
    prompt_tokens_details: { cached_tokens: cacheReadTokens },
  };
}
