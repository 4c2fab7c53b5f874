import type { Attributes } from "@opentelemetry/api";
import type { EventOf, Usage } from "@orchestra/core";

/** Where the conventions have another word than ours. */
const PROVIDERS = new Map([
  ["azure", "azure.ai.openai"],
  ["bedrock", "aws.bedrock"],
  ["gemini", "gcp.gemini"],
  ["mistral", "mistral_ai"],
  ["vertex", "gcp.vertex_ai"],
  ["xai", "x_ai"],
]);
const FINISH_REASONS = { stop: "stop", length: "length", refused: "content_filter" };

const WORKFLOWS = ["ensemble", "council", "evaluation", "tuning"];
const AGENTS = ["model", "tools"];

export interface SpanInfo {
  readonly title: string;
  readonly attributes: Attributes;
}

/** Kinds for which the conventions have no operation go by their own name: `script fetch`. */
export function taskSpan(kind: string, name: string): SpanInfo {
  const operation = WORKFLOWS.includes(kind) ? "invoke_workflow" : AGENTS.includes(kind) ? "invoke_agent" : undefined;
  const conventional = operation && { "gen_ai.operation.name": operation, "gen_ai.agent.name": name };
  return { title: `${operation ?? kind} ${name}`, attributes: { ...conventional } };
}

export function toolSpan({ name, id }: EventOf<"tool-call">): SpanInfo {
  const attributes = { "gen_ai.operation.name": "execute_tool", "gen_ai.tool.name": name, "gen_ai.tool.call.id": id };
  return { title: `execute_tool ${name}`, attributes };
}

export function callSpan({ model, agent }: EventOf<"call-start">): SpanInfo {
  const attributes = {
    "gen_ai.operation.name": "chat",
    "gen_ai.provider.name": PROVIDERS.get(model.provider) ?? model.provider,
    "gen_ai.request.model": model.id,
    "gen_ai.request.stream": true,
    "orchestra.profile": model.profile,
    "orchestra.task.path": agent,
  };
  return { title: `chat ${model.id}`, attributes };
}

export function finishReasonOf({ toolCalls, finishReason }: EventOf<"call-end">): string {
  if (toolCalls) return "tool_call";
  return finishReason ? FINISH_REASONS[finishReason] : "error";
}

export function callResult(event: EventOf<"call-end">): Attributes {
  const { inputTokens, outputTokens, cacheReadTokens, costUsd } = event.usage;
  return {
    "gen_ai.response.finish_reasons": [finishReasonOf(event)],
    "gen_ai.usage.input_tokens": inputTokens,
    "gen_ai.usage.output_tokens": outputTokens,
    "gen_ai.usage.cache_read.input_tokens": cacheReadTokens || undefined,
    "orchestra.cost_usd": costUsd ?? undefined,
  };
}

/** Sums have names of their own, or a backend that adds up `gen_ai.usage` would count a call once for each level. */
export function usageAttributes(prefix: "total" | "saved", usage: Usage | undefined): Attributes {
  if (!usage?.calls) return {};
  return {
    [`orchestra.${prefix}.calls`]: usage.calls,
    [`orchestra.${prefix}.input_tokens`]: usage.inputTokens,
    [`orchestra.${prefix}.output_tokens`]: usage.outputTokens,
    [`orchestra.${prefix}.cost_usd`]: usage.costUsd ?? undefined,
    [`orchestra.${prefix}.unpriced_calls`]: usage.unpricedCalls || undefined,
  };
}
