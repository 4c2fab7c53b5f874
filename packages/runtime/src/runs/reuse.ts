import { OrchestraError } from "@orchestra/core";
import type { Project } from "@orchestra/project";
import type { FileAnswerStore } from "@orchestra/store";
import { projectAnswerStore, type RunStart } from "@orchestra/store/internal";
import type { AnyEnsemble, RunControls } from "./controls.ts";

/** How a run uses the answer store, as `run.json` has it. */
export type Reuse = Pick<RunStart, "reuse" | "fresh_since">;

export const NOT_ON_TEMPORAL = "The answer store is a file on this machine, so a run on Temporal does not use it.";

/** A fresh run that is continued keeps its time, and so reuses the answers that it has bought itself. */
export function reuseOf({ batch, executor, reuse: given }: RunControls, earlier: Reuse = {}): Reuse {
  if (batch && executor)
    throw new OrchestraError("invalid_input", "A run on Temporal cannot use batches. Leave out --batch or --temporal.");
  if (batch && given === false)
    throw new OrchestraError("invalid_input", 'Batches need the answer store. To ask anew, set reuse to "fresh".');
  const reuse = given ?? (batch && !earlier.reuse ? true : undefined);
  if (reuse === true && executor)
    throw new OrchestraError("invalid_input", `${NOT_ON_TEMPORAL} Run it here, or without --reuse.`);
  if (reuse === undefined) return { reuse: earlier.reuse, fresh_since: earlier.fresh_since };
  return reuse === "fresh" ? { reuse: true, fresh_since: earlier.fresh_since ?? Date.now() } : { reuse };
}

export const wantsStore = ({ source }: AnyEnsemble, { reuse }: Reuse): boolean =>
  reuse ?? (source?.type === "evaluation" || source?.type === "map" || source?.type === "tuning");

export function answerStoreFor(project: Project, ensemble: AnyEnsemble, reuse: Reuse): FileAnswerStore | undefined {
  return wantsStore(ensemble, reuse) ? projectAnswerStore(project, { since: reuse.fresh_since }) : undefined;
}
