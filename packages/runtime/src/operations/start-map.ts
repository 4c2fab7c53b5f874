import type { Rules } from "@orchestra/core/internal";
import type { Project } from "@orchestra/project";
import type { StoredRun } from "@orchestra/store";
import { CONTROLS } from "../checks/arguments.ts";
import type { MapEnsemble } from "../map/map-ensemble.ts";
import type { RunControls } from "../runs/controls.ts";
import type { Invocation } from "../runs/invocation.ts";
import { reuseOf } from "../runs/reuse.ts";
import { invoke } from "./invoke.ts";
import { readResumable } from "./resumable.ts";
import { resume } from "./resume.ts";

/**
 * What a map takes besides its rows. The caps are for all rows and restarts together, while the ensemble's own are for
 * each row. `reuse` is on by default.
 */
export type MapControls = Omit<RunControls, "answers">;

const { answers: _answers, ...RULES } = CONTROLS;
export const MAP_CONTROLS: Rules<MapControls> = RULES;

/** Starts a map, or goes on with an earlier one. Either way its limits are those that it is given now. */
export function startMap<Item>(
  project: Project,
  ensemble: MapEnsemble<Item>,
  earlier: StoredRun | undefined,
  { executor, ...controls }: MapControls,
): Invocation {
  if (controls.batch) reuseOf({ batch: controls.batch, executor });
  // The executor does the rows' work through the job. The map's own run is always here.
  if (!earlier) return invoke(project, ensemble, controls);
  const { maxCost = Infinity, maxTokensTotal = Infinity, reuse = true, batch = false } = controls;
  return resume(project, readResumable(earlier), { ...controls, ensemble, maxCost, maxTokensTotal, reuse, batch });
}
