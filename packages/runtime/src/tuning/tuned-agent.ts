import { OrchestraError } from "@orchestra/core";
import type { Work } from "@orchestra/core/extend";
import { type AgentDefinition, compileGraph, type Graph, type MadeSettings } from "@orchestra/core/internal";
import { listNames, suggest } from "@orchestra/core/report";

/** A model agent, with the settings of its own model. */
export interface TunedAgent {
  readonly name: string;
  /** Among the agents of its ensemble. */
  readonly position: number;
  readonly settings: MadeSettings;
}

const settingsOf = ({ work }: AgentDefinition): MadeSettings | undefined =>
  "run" in work && work.kind === "model" ? work.asks?.chain[0] : undefined;

/** The agent that is named, or else the final one. It throws unless that is one call to one model. */
export function agentToTune(graph: Graph, named: string | undefined): TunedAgent {
  const fit = graph.agents.flatMap((agent) => (settingsOf(agent) && !agent.fanOut ? agent.name : []));
  const refuse = (fault: string): never => {
    const remedy = fit.length > 0 ? ` Name one of these with --agent (agent in code): ${listNames(fit)}.` : "";
    throw new OrchestraError("invalid_configuration", fault + remedy);
  };
  if (named === undefined && graph.finals.length > 1) refuse(`"${graph.name}" has several final agents.`);
  const name = named ?? (graph.finals[0] as string);
  const position = graph.agents.findIndex((agent) => agent.name === name);
  const agent = graph.agents[position];
  if (!agent) {
    const remedy = suggest(name, fit);
    throw new OrchestraError("invalid_configuration", `"${graph.name}" has no agent "${name}" to tune; ${remedy}`);
  }
  const settings = settingsOf(agent);
  if (!settings) return refuse(`"${name}" cannot be tuned: ${whyUnfit(agent.work)}.`);
  if (agent.fanOut)
    refuse(`"${name}" cannot be tuned: it fans out. Tune it on single items in an ensemble of its own.`);
  return { name, position, settings };
}

function whyUnfit({ kind }: Work): string {
  if (kind === "tools") return "it has tools, which every model would call";
  if (kind === "cascade" || kind === "vote") return `it is a ${kind} already, and tuning starts from one model`;
  return `it is no model agent, but of the kind "${kind}"`;
}

/** The graph with other work in one agent's place. */
export function withWork(graph: Graph, name: string, work: Work): Graph {
  return compileGraph(
    graph.name,
    graph.agents.map((agent) => (agent.name === name ? { ...agent, work } : agent)),
    graph.conclusion,
  );
}

/** An agent and all that it depends on, so that nothing runs which its question does not need. */
export function upTo(graph: Graph, name: string): Graph {
  const byName = new Map(graph.agents.map((agent) => [agent.name, agent]));
  const needed = new Set([name]);
  for (const each of needed) for (const dependency of byName.get(each)?.dependsOn ?? []) needed.add(dependency);
  return compileGraph(
    graph.name,
    graph.agents.filter((agent) => needed.has(agent.name)),
  );
}
