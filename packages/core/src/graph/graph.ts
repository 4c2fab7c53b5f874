import { OrchestraError } from "../errors/error.ts";
import type { Caps } from "../model/spend.ts";
import type { AgentContext } from "../task/agent-context.ts";
import type { Work } from "../task/work.ts";
import type { Conclusion } from "./conclusion.ts";
import { findWiringFaults, type Wiring } from "./validate.ts";

/** A condition for running. It sees each dependency's whole value. */
export interface Guard {
  holds(context: AgentContext): boolean;
  /** As it was written, for messages. */
  readonly text?: string;
}

export interface AgentDefinition extends Wiring {
  readonly work: Work;
  /** Asked once, when all its dependencies have ended. */
  readonly when?: Guard;
  /** Asked for each instance of a fan-out. */
  readonly whenItem?: Guard;
}

export interface GraphAgent extends AgentDefinition {
  readonly dependents: readonly GraphAgent[];
  /** A condition may skip it, or all that it needs. */
  readonly optional: boolean;
  /** See `PlannedPart`. */
  readonly getsQuestionOnly?: boolean;
}

/** A checked ensemble. The builder and YAML both compile to this. */
export interface Graph {
  readonly name: string;
  readonly agents: readonly GraphAgent[];
  /** The agents that nothing depends on. Their results are the ensemble's answer. */
  readonly finals: readonly string[];
  /** How many levels of ensembles are nested inside. */
  readonly depth: number;
  /** For each run of it inside another ensemble. */
  readonly caps?: Caps;
  readonly conclusion?: Conclusion;
}

/** Throws one error that lists every fault. */
export function compileGraph(name: string, definitions: readonly AgentDefinition[], conclusion?: Conclusion): Graph {
  const faults = findWiringFaults(definitions).map(({ message, remedy }) => `${message}; ${remedy}`);
  if (definitions.length === 0) faults.push("it has no agents; add at least one");
  if (faults.length > 0) {
    throw new OrchestraError("invalid_ensemble", `Ensemble "${name}" cannot run:\n- ${faults.join("\n- ")}`);
  }

  const byName = new Map<string, GraphAgent & { dependents: GraphAgent[] }>();
  const agents = definitions.map((definition) => {
    const { dependsOn, when, whenItem } = definition;
    const agent = Object.assign({}, definition, {
      dependsOn: dependsOn.length > 1 ? [...new Set(dependsOn)] : dependsOn.slice(),
      dependents: [] as GraphAgent[],
      optional: Boolean(when ?? whenItem),
    });
    byName.set(agent.name, agent);
    return agent;
  });
  let depth = 0;
  for (const agent of agents) {
    for (const dependency of agent.dependsOn) byName.get(dependency)?.dependents.push(agent);
    if ("expand" in agent.work) depth = Math.max(depth, agent.work.depth ?? 0);
  }
  spreadOptional(agents);
  markBehindSplit(agents);
  const finals = agents.filter(({ dependents }) => dependents.length === 0).map((agent) => agent.name);
  return Object.freeze({ name, agents, finals, depth, ...(conclusion && { conclusion }) });
}

/** An agent needs its first dependency if it takes that one apart, and otherwise any one of them. */
export function neededBy({ dependsOn, fanOut, inputKey }: Wiring): readonly string[] {
  return fanOut || inputKey !== undefined ? dependsOn.slice(0, 1) : dependsOn;
}

function spreadOptional(agents: readonly (GraphAgent & { optional: boolean })[]): void {
  const optional = new Set(agents.filter((agent) => agent.optional));
  const certain = new Map<GraphAgent, number>();
  for (const { name, dependents } of optional) {
    for (const dependent of dependents) {
      const needed = neededBy(dependent);
      if (needed.length === 1 && needed[0] !== name) continue;
      certain.set(dependent, (certain.get(dependent) ?? needed.length) - 1);
      if (certain.get(dependent) === 0) optional.add(Object.assign(dependent, { optional: true }));
    }
  }
}

/** Splitting an input would be in vain if the models after the split were sent all of it too. Code may still read it. */
function markBehindSplit(agents: readonly GraphAgent[]): void {
  const behind = new Set(agents.filter(({ work, dependsOn }) => work.kind === "split" && dependsOn.length === 0));
  for (const agent of behind) {
    for (const dependent of agent.dependents) behind.add(dependent);
    const isCode = agent.work.kind === "script" || agent.work.kind === "function";
    if (agent.dependsOn.length > 0 && !agent.inputScope && !isCode) Object.assign(agent, { getsQuestionOnly: true });
  }
}
