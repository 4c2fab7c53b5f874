import { hasValue, type Outcome } from "@orchestra/core";
import type { Composite, Work } from "@orchestra/core/extend";
import { type Graph, isRecord, type RecordedWork, runRecord } from "@orchestra/core/internal";
import type { AgentResult } from "@orchestra/core/report";
import { dumps, loads, textOf } from "../dialect/python-json.ts";

/** A response that is a JSON object's text has its `agent_requests` beside it. They start nothing. */
export function withAgentRequests(result: AgentResult): AgentResult & { readonly agent_requests?: unknown[] } {
  const { response } = result;
  const json = typeof response === "string" && response.startsWith("{") ? loads(response) : undefined;
  if (!isRecord(json)) return result;
  return { ...result, agent_requests: Array.isArray(json.agent_requests) ? json.agent_requests : [] };
}

/** A model's response is text even if it was asked for JSON. */
export function respondingInText(work: Work): RecordedWork {
  return {
    ...work,
    present: (result) =>
      result.response === null ? result : withAgentRequests({ ...result, response: textOf(result.response) }),
  };
}

/**
 * A nested ensemble whose response, to scripts and in records, is its run record as text.
 * Its value stays its final answers, which is all that a model downstream should pay for.
 */
export function respondingWithRecord(work: Composite, graph: Graph): RecordedWork {
  return {
    ...work,
    expand(task, scope) {
      let input: unknown;
      work.expand(task, {
        ...scope,
        spawn(child, given, onEnd) {
          input = given.baseInput;
          scope.spawn(child, given, onEnd);
        },
        finish: (ending) => scope.finish({ ...ending, details: { ...ending.details, input } }),
      });
    },
    present({ input, ...result }: AgentResult & { readonly input?: unknown }, outcome) {
      if (!outcome.agents) return result;
      const response = recordText(graph, textOf(input ?? ""), outcome);
      return { ...result, response, agent_requests: [], answer: hasValue(outcome) ? outcome.value : null };
    },
  };
}

function recordText(graph: Graph, input: string, outcome: Outcome): string {
  const { agents = {}, usage, startedAt = 0, endedAt = 0, degraded } = outcome;
  const status = outcome.status === "success" ? "success" : "partial";
  const record = runRecord(graph, input, { status, degraded, agents, usage, startedAt, endedAt }, []);
  return dumps({
    ensemble: record.ensemble,
    status: record.status,
    input: record.input,
    results: record.results,
    synthesis: record.synthesis,
    metadata: record.metadata,
    execution_order: graph.agents.map(({ name }) => name),
  });
}
