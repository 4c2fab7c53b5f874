import type { Graph } from "./graph.ts";

/** The path of the agent whose tokens are a run's answer, if there is one. An `output` is written only at the end. */
export const streamingAgentIn = (graph: Graph): string | undefined =>
  graph.conclusion?.output ? undefined : finalModelIn(graph);

function finalModelIn({ agents, finals }: Graph): string | undefined {
  const agent = finals.length === 1 ? agents.find(({ name }) => name === finals[0]) : undefined;
  if (!agent || agent.fanOut) return undefined;
  const { name, work } = agent;
  if (!("expand" in work)) return work.asks?.chain.length === 1 && !work.asks.json ? name : undefined;
  const inner = work.kind === "ensemble" && "graph" in work ? finalModelIn(work.graph as Graph) : undefined;
  return inner && `${name}/${inner}`;
}
