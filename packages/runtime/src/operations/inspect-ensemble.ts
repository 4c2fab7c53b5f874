import type { PlannedPart } from "@orchestra/core/extend";
import { streamingAgentIn } from "@orchestra/core/internal";
import type { LoadedCouncil } from "@orchestra/project";
import type { AnyEnsemble } from "../runs/controls.ts";

/** Whether any of its agents may put a question to a person. */
export const asksAPerson = (ensemble: AnyEnsemble): boolean => anyAsks(ensemble.graph.agents);

const anyAsks = (parts: readonly PlannedPart[]): boolean =>
  parts.some(
    ({ work }) => work.kind === "ask" || "asksPerson" in work || ("parts" in work && anyAsks(work.parts ?? [])),
  );

/**
 * The path of the agent whose tokens are the ensemble's answer, if there is one. Text that was shown cannot be taken
 * back, so an agent does not count if a repair, a fallback or a composite's verdict may replace what it says.
 */
export const streamingAgentOf = (ensemble: AnyEnsemble): string | undefined => streamingAgentIn(ensemble.graph);

/** The tasks that a council may run, in their order. An `optional` one runs only if something calls for it. */
export function councilTasks(council: LoadedCouncil): readonly { name: string; optional?: boolean }[] {
  const work = council.graph.agents[0]?.work;
  return (work && "parts" in work && work.parts) || [];
}

/** Those of a council's names, such as `local:PATH`, that load weights into this process and are no profile's. */
export const weightsNamedBy = (council: LoadedCouncil): string[] =>
  council.participants.flatMap(({ name, model, profile }) =>
    model.provider === "local" && !profile ? (name ?? []) : [],
  );
