import { OrchestraError } from "../errors/error.ts";
import { byName } from "../json/by-name.ts";
import { explainAbsence, hasValue, type Outcome, type Outcomes } from "../task/outcome.ts";
import type { Graph } from "./graph.ts";

/** Keeps the types honest: an output is of its declared type or an error, never a silent `undefined`. */
export function outputsOf(graph: Graph, outcomes: Outcomes): Record<string, unknown> {
  return byName((outputs) => {
    for (const name of Object.keys(outcomes)) {
      const outcome = outcomes[name] as Outcome;
      if (hasValue(outcome)) outputs[name] = outcome.value;
      else Object.defineProperty(outputs, name, { get: () => throwAbsence(name, graph, outcomes) });
    }
  });
}

function throwAbsence(name: string, graph: Graph, outcomes: Outcomes): never {
  const outcome = outcomes[name] as Outcome;
  const absence = `Agent "${name}" ${explainAbsence(outcome)}`;
  const failure = failureBehind(name, graph, outcomes);
  if (!failure) {
    const code = outcome.status === "cancelled" || outcome.status === "stopped" ? outcome.status : "agent_failed";
    throw new OrchestraError(code, absence);
  }
  const [agent, error] = failure;
  const message = agent === name ? absence : `Agent "${name}" was skipped because "${agent}" failed: ${error.message}`;
  throw new OrchestraError(error.code, message, { cause: error, status: error.status });
}

/** The agent's own failure, or the nearest one before it that left it nothing to go on. */
function failureBehind(name: string, graph: Graph, outcomes: Outcomes): [string, OrchestraError] | undefined {
  const needs = new Map(graph.agents.map((agent) => [agent.name, agent.dependsOn]));
  const trail = new Set([name]);
  for (const agent of trail) {
    const outcome = outcomes[agent];
    if (outcome?.status === "failed") return [agent, outcome.error];
    if (outcome?.status !== "skipped" || outcome.bypassed) continue;
    for (const needed of needs.get(agent) ?? []) trail.add(needed);
  }
  return undefined;
}
