import { is, isRecord } from "@orchestra/core/internal";
import { suggest } from "@orchestra/core/report";
import { ENSEMBLE } from "../ensembles/read-ensemble.ts";
import { checkKeys, refusal } from "./project-files.ts";
import { type Values, withChanges } from "./yaml-edit.ts";

/** Changes, which apply in this order. A key of an ensemble replaces the file's, or with `null` removes it. */
export interface EnsembleChanges {
  /** In place of all the agents. */
  readonly agents?: readonly Values[];
  /** By name. */
  readonly remove_agents?: readonly string[];
  /** One with the name of an agent that is removed takes its place. */
  readonly add_agents?: readonly Values[];
  /** Each has a `name`, and the keys to replace or, with `null`, to remove. */
  readonly update_agents?: readonly Values[];
  /** Any other key of an ensemble. */
  readonly [key: string]: unknown;
}

const KEYS = [...Object.keys(ENSEMBLE.shape), "add_agents", "remove_agents", "update_agents"];

const nameOf = (agent: unknown): string => String(isRecord(agent) ? agent.name : "");

const agentList = is.listOf(is.object);
const LISTS = is.objectWith({ remove_agents: is.listOf(is.string), add_agents: agentList, update_agents: agentList });

/** The other keys are checked as part of the file. */
export function changeFaults(changes: unknown): readonly string[] {
  if (!isRecord(changes)) return is.object(changes, "the changes");
  const { remove_agents, add_agents, update_agents } = changes;
  return LISTS({ remove_agents, add_agents, update_agents }, "");
}

export function applyChanges(ensemble: Values, changes: EnsembleChanges): Values {
  checkKeys(changes, KEYS, "a change to an ensemble");
  const { remove_agents: removed = [], add_agents: added = [], update_agents: updates = [], ...rest } = changes;
  const changed = withChanges(ensemble, rest);
  if (removed.length + added.length + updates.length === 0) return changed;

  const written: unknown[] = Array.isArray(changed.agents) ? changed.agents : [];
  for (const name of removed) requireAgent(written, name);
  const waiting = new Set(added);
  const remaining = written.flatMap((agent) => {
    if (!removed.includes(nameOf(agent))) return [agent];
    const successor = [...waiting].find((each) => nameOf(each) === nameOf(agent));
    return successor && waiting.delete(successor) ? [successor] : [];
  });
  const agents = [...remaining, ...waiting];
  for (const update of updates) {
    const index = requireAgent(agents, nameOf(update));
    agents[index] = withChanges(agents[index] as Values, update);
  }
  return { ...changed, agents };
}

function requireAgent(agents: readonly unknown[], name: string): number {
  const index = agents.findIndex((agent) => isRecord(agent) && nameOf(agent) === name);
  if (index < 0) throw refusal(`the ensemble has no agent "${name}"; ${suggest(name, agents.map(nameOf))}`);
  return index;
}
