import { hasValue, type ModelChoice, OrchestraError, type Outcome } from "@orchestra/core";
import type { Work } from "@orchestra/core/extend";
import { type Graph, nestedEnsemble, outOfLoops } from "@orchestra/core/internal";
import { listNames, suggest } from "@orchestra/core/report";

/** Something that answers cases. */
export interface System {
  readonly name: string;
  readonly role: "ensemble" | "baseline" | "against";
  readonly work: Work;
  /** Of a model alone: the model, and the instructions that it was given. */
  readonly alone?: ModelChoice & { readonly instructionsFrom?: string };
  /** Of an ensemble: the agents whose value is its answer. */
  readonly answering?: readonly string[];
}

export function ensembleSystem(graph: Graph, role: System["role"], agent?: string): System {
  const names = graph.agents.map(({ name }) => name);
  const chosen = agent !== undefined && names.includes(agent);
  // A rival need not have an agent of that name.
  if (agent !== undefined && !chosen && role === "ensemble") {
    const message = `"${graph.name}" has no agent "${agent}" to score; ${suggest(agent, names)}`;
    throw new OrchestraError("invalid_configuration", message);
  }
  const certain = graph.agents.filter(({ dependents, optional }) => dependents.length === 0 && !optional);
  if (!chosen && certain.length > 1) {
    throw new OrchestraError("invalid_configuration", severalAnswers(graph.name, graph.finals));
  }
  // An evaluation is no level of nesting, and it scores an answer whatever a gate would make of it.
  const work = { ...nestedEnsemble({ ...graph, conclusion: undefined }), depth: graph.depth };
  return { name: graph.name, role, work, answering: chosen ? [agent] : graph.finals };
}

/** The outcome that holds a system's answer, or says why there is none. Of several branches, the one that was taken. */
export function answerIn({ name, answering = [] }: System, outcome: Outcome): Outcome | { readonly ambiguity: string } {
  if (!outcome.agents || outcome.status === "stopped" || outcome.status === "cancelled") return outcome;
  const ends = answering.flatMap((agent) => outcome.agents?.[agent] ?? []);
  const given = ends.filter(hasValue);
  if (given.length > 1) return { ambiguity: severalAnswers(name, answering) };
  if (given[0]) return { ...given[0], value: outOfLoops(given[0].value) };
  return hasValue(outcome) ? (ends[0] ?? outcome) : outcome;
}

/** Only a whole answer is scored: the last number of one that was cut off may be right by chance. */
export const isWhole = (outcome: Outcome): outcome is Outcome & { status: "success" } =>
  outcome.status === "success" && !outcome.truncated;

const severalAnswers = (ensemble: string, agents: readonly string[]): string =>
  `"${ensemble}" answers through several agents: ${listNames(agents)}. Name one to score with --agent (agent in code).`;

/** Reports and tasks tell systems apart by name. */
export function withDistinctNames(systems: readonly System[]): System[] {
  const taken = new Set<string>();
  return systems.map((system) => {
    let { name } = system;
    for (let count = 2; taken.has(name); count++) name = `${system.name} (${count})`;
    taken.add(name);
    return { ...system, name };
  });
}
