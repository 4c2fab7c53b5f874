import type { Fault } from "@orchestra/core";
import type { AgentDefinition } from "@orchestra/core/internal";
import { compileCondition } from "../expressions/condition.ts";
import { agentScope, nameAtStart, namesFor, REFUSE_GAPS } from "../expressions/references.ts";
import { referencesIn } from "../expressions/template.ts";
import type { WrittenAgent } from "./read-agent.ts";

const OF_AN_ITEM: readonly (string | undefined)[] = ["input", "chunk_index", "total_chunks"];

/** A fan-out's `when` is asked of each item if it names the item, or if the items come from another fan-out. */
export async function guardOf(
  { wiring, when: text, location }: WrittenAgent,
  fanOuts: ReadonlySet<string>,
  faults: Fault[],
): Promise<Pick<AgentDefinition, "when" | "whenItem">> {
  if (text === undefined) return {};
  const { dependsOn, fanOut } = wiring;
  const holds = await compileCondition(
    text,
    agentScope("condition", dependsOn, location.at("when"), REFUSE_GAPS),
    location.at("when"),
    faults,
  );
  const namesItem = referencesIn(text)
    .map((reference) => nameAtStart(reference, namesFor(dependsOn)))
    .some((name) => OF_AN_ITEM.includes(name) && !dependsOn.includes(name ?? ""));
  const guard = holds && { holds, text };
  return fanOut && (namesItem || fanOuts.has(dependsOn[0] ?? "")) ? { whenItem: guard } : { when: guard };
}
