import { dirname, join } from "node:path";
import { OrchestraError } from "@orchestra/core";
import { is } from "@orchestra/core/internal";
import { isFile } from "@orchestra/core/internal/node";
import type { LoadedEnsemble, Project } from "@orchestra/project";
import { checkCall } from "@orchestra/project/internal";
import type { Placement, StoredRun } from "@orchestra/store";
import {
  type Given,
  Lineage,
  placementOf,
  type RunStart,
  readRunInput,
  readStart,
  START_FILE,
} from "@orchestra/store/internal";
import { kindOf } from "../kinds/all.ts";
import { findRun } from "../stored-runs/index.ts";

/** A stored run that is ready for `resume`. */
export interface Resumable {
  /** The run that was named. */
  readonly run: StoredRun;
  /** Its ensemble, council or evaluation, as its files are now. Absent if it was built in code. */
  readonly ensemble?: LoadedEnsemble;
  /** Where its newest continuation was sent, if that was to Temporal. */
  readonly placement?: Placement;
  /** @internal */
  readonly given: Given;
  /** @internal How the newest run of its lineage was started. */
  readonly start: RunStart;
  /** @internal */
  readonly lineage: Lineage;
}

/**
 * Finds a run by its id, its ensemble's name or its folder, by default the latest, and loads its ensemble.
 * It runs nothing and writes nothing.
 */
export async function openResumable(project: Project, reference?: string): Promise<Resumable> {
  checkCall("openResumable", project, is.string(reference ?? "", "the run"));
  const stored = readResumable(findRun(project, reference));
  const { source } = readStart(stored.run.folder);
  return { ...stored, ensemble: source && (await (await kindOf(source))?.reload(project, source)) };
}

/** All but the ensemble. */
export function readResumable(run: StoredRun): Resumable {
  if (!isFile(join(run.folder, START_FILE))) {
    const message = `The run ${run.id} cannot be resumed, as it does not say how it was started. Use invoke.`;
    throw new OrchestraError("invalid_input", message);
  }
  const lineage = new Lineage(dirname(run.folder), readStart(run.folder).origin);
  const newest = lineage.folders.at(-1) ?? run.folder;
  return { run, given: readRunInput(run.folder), start: readStart(newest), placement: placementOf(newest), lineage };
}
