import { hasValue, OrchestraError, type Outcome, type RunResult } from "@orchestra/core";
import type { Graph } from "@orchestra/core/internal";
import { describeFailures, describeSkips, replyOf } from "@orchestra/core/report";
import type { CallOptions, Finish, TokenUsage, Warning } from "./specification.ts";

/** How a run ended, as the `providerMetadata` of its call. */
export type RunMetadata = {
  orchestra: {
    status: RunResult["status"];
    missing: string[];
    degraded: boolean;
    /** `null` if no price is known. */
    costUsd: number | null;
    /** Some calls have no known price, so the cost is a lower bound. */
    costIncomplete: boolean;
    gate?: { condition: string; passed: boolean; reason?: string };
  };
};

/** A run's answer, as the result of a call. */
export interface Generated {
  /** The answer, which ends with what it lacks. */
  content: [{ type: "text"; text: string }];
  /** `stop` only for a whole answer that passed any gate. */
  finishReason: Finish;
  /** Of all the run's calls. */
  usage: TokenUsage;
  /** How the run ended. */
  providerMetadata: RunMetadata;
  /** The settings that had no effect. */
  warnings: Warning[];
}

/** Throws if the run has no answer. The SDK retries no such error, so no run is paid for twice. */
export function generatedBy(result: RunResult, graph: Graph, call: CallOptions): Generated {
  call.abortSignal?.throwIfAborted();
  const failure = failureOf(result, graph);
  if (failure) throw failure;
  const { status, missing, degraded, gate, usage } = result;
  const { inputTokens, outputTokens, cacheReadTokens: cacheRead, costUsd, unpricedCalls } = usage;
  const { text, finishReason } = replyOf(result, graph.finals);
  const raw = gate?.passed === false ? "gate_failed" : status;
  return {
    content: [{ type: "text", text }],
    finishReason: { unified: finishReason === "length" ? "length" : status === "success" ? "stop" : "other", raw },
    usage: {
      inputTokens: { total: inputTokens, noCache: inputTokens - cacheRead, cacheRead, cacheWrite: undefined },
      outputTokens: { total: outputTokens, text: undefined, reasoning: undefined },
    },
    providerMetadata: {
      orchestra: {
        status,
        missing: [...missing],
        degraded,
        costUsd,
        costIncomplete: unpricedCalls > 0,
        ...(gate && { gate }),
      },
    },
    warnings: unsupportedIn(call),
  };
}

function failureOf(
  { status, agents, needs, output, outputError }: RunResult,
  graph: Graph,
): OrchestraError | undefined {
  if (status === "cancelled") return new OrchestraError("cancelled", `"${graph.name}" was cancelled.`);
  if (status === "stopped") {
    const causes = needs.slice(0, 3).map(({ agent, because }) => `${agent} was stopped because ${because}.`);
    return new OrchestraError("stopped", [`"${graph.name}" has stopped.`, ...causes].join("\n"));
  }
  if (outputError) return new OrchestraError("invalid_output", outputError);
  if (output !== undefined || graph.finals.some((name) => hasValue(agents[name] as Outcome))) return undefined;
  const cause = Object.values(agents).find((outcome) => outcome.status === "failed")?.error;
  const lines = [`"${graph.name}" has no answer.`, ...describeFailures(agents), ...describeSkips(agents)];
  return new OrchestraError(cause?.code ?? "agent_failed", lines.join("\n"), { cause });
}

/** Text that was sent cannot be taken back. */
export const replaced = (): OrchestraError =>
  new OrchestraError(
    "incomplete",
    "Discard the text so far: the model broke off, and answered otherwise when asked again.",
  );

const SETTINGS = [
  "maxOutputTokens",
  "temperature",
  "topP",
  "topK",
  "presencePenalty",
  "frequencyPenalty",
  "stopSequences",
  "seed",
  "tools",
  "responseFormat",
];

/** An ensemble's agents have their own settings, tools and schemas. */
export function unsupportedIn(call: CallOptions): Warning[] {
  const given = SETTINGS.filter((name) => {
    const value = Reflect.get(call, name);
    return value !== undefined && value?.length !== 0 && value?.type !== "text";
  });
  return given.map((feature) => ({ type: "unsupported", feature, details: "Set it on the ensemble's agents." }));
}
