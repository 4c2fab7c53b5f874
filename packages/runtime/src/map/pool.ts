import { OrchestraError } from "@orchestra/core";
import type { Project } from "@orchestra/project";
import type { AnyEnsemble, RunControls } from "../runs/controls.ts";
import { limitsFor } from "../runs/limits.ts";
import type { MapJob } from "./map-job.ts";

/** How a map opens its executor's workers, if it has an executor. */
export function poolOpener(
  project: Project,
  ensemble: AnyEnsemble,
  { executor }: Pick<RunControls, "executor">,
): MapJob["openPool"] {
  if (!executor) return undefined;
  const open = executor.openPool?.bind(executor);
  if (!open) throw new OrchestraError("invalid_input", "This executor cannot run a map, as it has no openPool.");
  return (run) => open({ ...run, project, ensemble, limits: limitsFor(project, ensemble, {}) });
}
