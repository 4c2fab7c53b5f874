import type { InputScope } from "../task/work.ts";
import { suggest } from "../text/suggest.ts";
import { findCycles } from "./cycles.ts";

/** Past this many, more faults help nobody, and finding their suggestions would take quadratic time. */
export const MAX_FAULTS = 100;

/** How an agent is joined to the others. */
export interface Wiring {
  readonly name: string;
  readonly dependsOn: readonly string[];
  readonly fanOut: boolean;
  readonly inputKey?: string;
  /** A fan-out that is given more pieces fails. */
  readonly maxItems?: number;
  readonly inputScope?: InputScope;
  /** It runs on its dependencies' gaps, and they spread no further. */
  readonly allowPartial?: boolean;
  /** It changes nothing, so it runs on gaps as a model does, and its result is partial. */
  readonly readOnly?: boolean;
}

export interface WiringFault {
  /** The agent's index, the key at fault as it is spelt, and the entry if that is a list. */
  readonly at: readonly [agent: number, key: string, entry?: number];
  readonly message: string;
  readonly remedy: string;
}

/** The keys' names where the ensemble was written. */
export type Spelling = Readonly<Record<"dependsOn" | "fanOut" | "inputKey" | "inputScope", string>>;

const IN_CODE: Spelling = { dependsOn: "dependsOn", fanOut: "fanOut", inputKey: "inputKey", inputScope: "inputScope" };

export function findWiringFaults(agents: readonly Wiring[], spelling: Spelling = IN_CODE): WiringFault[] {
  const indexOf = new Map<string, number>();
  agents.forEach(({ name }, index) => {
    if (!indexOf.has(name)) indexOf.set(name, index);
  });
  const faults: WiringFault[] = [];
  for (const check of [nameFaults, dependencyFaults, cycleFaults]) {
    for (const fault of check(agents, indexOf, spelling)) {
      if (faults.push(fault) >= MAX_FAULTS) return faults;
    }
  }
  return faults;
}

const MARKS = /[/[\]\p{Cc}]/u;

type Positions = ReadonlyMap<string, number>;

function* nameFaults(agents: readonly Wiring[], indexOf: Positions): Generator<WiringFault> {
  for (let index = 0; index < agents.length; index++) {
    const { name } = agents[index] as Wiring;
    const at = [index, "name"] as const;
    if (name === "" || MARKS.test(name)) {
      const remedy = "use a name without /, [ or ]: these mark nested agents and instances";
      yield { at, message: `${JSON.stringify(name)} cannot be an agent's name`, remedy };
    } else if (indexOf.get(name) !== index) {
      yield { at, message: `duplicate name: there is already an agent called "${name}"`, remedy: "rename one of them" };
    }
  }
}

function* dependencyFaults(agents: readonly Wiring[], indexOf: Positions, spelling: Spelling): Generator<WiringFault> {
  for (let index = 0; index < agents.length; index++) {
    const { name, dependsOn, fanOut, inputKey, inputScope } = agents[index] as Wiring;
    for (let entry = 0; entry < dependsOn.length; entry++) {
      const dependency = dependsOn[entry] as string;
      if (indexOf.has(dependency)) continue;
      const others = [...indexOf.keys()].filter((other) => other !== name);
      yield {
        at: [index, spelling.dependsOn, entry],
        message: `agent "${name}" depends on "${dependency}", which does not exist`,
        remedy: suggest(dependency, others),
      };
    }
    if (dependsOn.length > 0) continue;
    const needsSource = (key: string, what: string): WiringFault => ({
      at: [index, key],
      message: `agent "${name}" has ${key} but no ${spelling.dependsOn}`,
      remedy: `put the agent that gives the ${what} first in ${spelling.dependsOn}`,
    });
    if (fanOut) yield needsSource(spelling.fanOut, "array");
    if (inputKey !== undefined) yield needsSource(spelling.inputKey, "object");
    if (inputScope === "dependencies") yield needsSource(spelling.inputScope, "input");
  }
}

function* cycleFaults(agents: readonly Wiring[], indexOf: Positions, spelling: Spelling): Generator<WiringFault> {
  // Most are written in order, and then there can be no cycle.
  if (agents.every(({ dependsOn }, index) => dependsOn.every((name) => (indexOf.get(name) ?? -1) < index))) return;
  const edges = new Map([...indexOf].map(([name, index]) => [name, agents[index]?.dependsOn ?? []]));
  for (const cycle of findCycles(edges)) {
    const [first = "", second = ""] = cycle;
    const shown = cycle.length > 24 ? [...cycle.slice(0, 12), "…", ...cycle.slice(-11)] : cycle;
    yield {
      at: [indexOf.get(first) ?? 0, spelling.dependsOn, edges.get(first)?.indexOf(second)],
      message: `dependency cycle: ${shown.join(" -> ")}`,
      remedy: "remove one of these dependencies",
    };
  }
}
