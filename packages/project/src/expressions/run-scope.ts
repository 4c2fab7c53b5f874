import type { EndedRun, Outcome } from "@orchestra/core";
import { contextOf } from "@orchestra/core/extend";
import { suggest } from "@orchestra/core/report";
import type { YamlLocation } from "../yaml/location.ts";
import { agentScope, type GapPolicy, nameAtStart, type ReferenceScope } from "./references.ts";

/** Every agent of an ensemble that has ended, with its input and row. `subject` is what holds the reference. */
export function runScope(
  subject: string,
  agents: readonly string[],
  location: YamlLocation,
  policy: GapPolicy,
): ReferenceScope<EndedRun> {
  const names = [...agents, "input", "row"];
  return (reference) => {
    const name = nameAtStart(reference, names);
    if (name === undefined) {
      const [first = ""] = reference.split(".");
      const message = `the ${subject} uses \${${reference}}, which is neither an agent nor built in`;
      const remedy = first === "item" ? `use it inside any() or \${each}` : suggest(first, names);
      return { message, remedy };
    }
    // A gate is judged by the agents that it reads, so no other is touched.
    const named = agents.includes(name) ? [name] : [];
    const read = agentScope(subject, named, location, policy)(reference);
    if (typeof read !== "function") return read;
    return ({ input, row, agents: outcomes }) => {
      const dependencies = new Map(named.map((agent) => [agent, outcomes[agent] as Outcome]));
      return read(contextOf({ name, input, baseInput: input, row, attachments: [], dependencies }));
    };
  };
}
