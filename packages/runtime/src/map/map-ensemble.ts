import { type Fault, hasValue, type Outcome } from "@orchestra/core";
import type { Composite, Ending, Leaf } from "@orchestra/core/extend";
import { compileGraph, ensembleOf, nestedEnsemble } from "@orchestra/core/internal";
import type { LoadedEnsemble } from "@orchestra/project";
import { suffixedName } from "@orchestra/store/internal";
import type { Invocation } from "../runs/invocation.ts";
import type { MapProgress } from "../runs/map-progress.ts";
import type { MapJob } from "./map-job.ts";
import type { StoredMapRequest } from "./request.ts";

/** The one agent of a map's own run. */
export const ROWS = "rows";

/** A map as an ensemble of its own, so that it is checked, recorded, cancelled and resumed as any run is. */
export interface MapEnsemble<Item = unknown> extends LoadedEnsemble {
  readonly job: MapJob<Item>;
  readonly request: StoredMapRequest;
}

export function mapEnsemble<Item>(
  job: MapJob<Item>,
  request: StoredMapRequest,
  warnings: readonly Fault[],
): MapEnsemble<Item> {
  const { graph, subfolder } = job.ensemble;
  const leaf: Leaf = { kind: "map", run: (_task, context) => job.run(context) };
  // The rows run inside the leaf. `parts` shows their work to the checks of keys and prices. Workers have keys of
  // their own, and that check passes over what is optional.
  const work: Composite = {
    kind: "map",
    depth: graph.depth,
    parts: [{ name: "row", work: nestedEnsemble(graph), dependsOn: [], optional: job.openPool !== undefined }],
    expand: (task, scope) => scope.spawn(leaf, { ...task, name: "all" }, (outcome) => scope.finish(judged(outcome))),
  };
  return ensembleOf({
    graph: compileGraph(suffixedName(graph.name, ".map"), [{ name: ROWS, work, dependsOn: [], fanOut: false }]),
    subfolder,
    defaultInput: `The rows of ${request.rows ?? "a stream"}`,
    source: { type: "map", request },
    labelOf: () => "the remaining rows",
    warnings,
    job,
    request,
  });
}

/** Only a composite may call its own result partial. */
function judged(outcome: Outcome): Ending {
  if (!hasValue(outcome)) return outcome;
  const missing = outcome.value as string[];
  const value = missing.join("; ") || "Every row is done.";
  return missing.length > 0 ? { ...outcome, status: "partial", value, missing } : { ...outcome, value };
}

/** Whether it is a map, as `openResumable` loads one. */
export const isMap = (ensemble: LoadedEnsemble): boolean => ensemble.source?.type === "map";

/** How far a map has come, or `undefined` for another kind of run. It is cheap enough to call for every frame. */
export const mapProgress = ({ ensemble }: Pick<Invocation, "ensemble">): MapProgress | undefined =>
  isMap(ensemble) ? (ensemble as MapEnsemble).job.progress() : undefined;
