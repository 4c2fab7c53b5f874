import { join } from "node:path";
import { OrchestraError } from "@orchestra/core";
import { listNames } from "@orchestra/core/report";
import type { ExecutorRun } from "@orchestra/runtime";
import type { Placement } from "@orchestra/store";
import { writePlacement } from "@orchestra/store/internal";
import type { WorkflowClient } from "../connection/workflow-client.ts";
import { differences, manifestOf } from "../state/manifest.ts";
import { type RunRequest, readRequest } from "../state/request.ts";
import type { SharedStore } from "../state/shared-store.ts";

/** Reads the request of a run that is on Temporal already, and refuses the run if this caller cannot follow it. */
export async function requestToFollow(
  { ensemble, folder }: ExecutorRun,
  client: WorkflowClient,
  placement: Placement,
  store: SharedStore,
): Promise<RunRequest> {
  const isUnknown = async (): Promise<boolean> => (await client.statusOf(store.run)).state === "unknown";
  // To take it for lost would start its tasks a second time.
  if (client.address !== placement.address && (await isUnknown())) {
    const message = `The run is on Temporal at ${placement.address}, and not at ${client.address}. Resume it there.`;
    throw new OrchestraError("invalid_input", message);
  }

  const request = readRequest(
    store,
    "Resume it with the release that started it until it has ended, and then with this one. " +
      "Or give up the results that no caller has collected: " +
      `temporal workflow terminate --workflow-id ${store.run}, and delete ${join(folder, "temporal.json")}`,
  );
  if (!request && (await isUnknown())) {
    writePlacement(folder, { ...placement, collected: true });
    const remedy = "Resume it again to continue from its journal";
    throw new OrchestraError("storage", `Neither Temporal nor the store ${store.root} has the run. ${remedy}.`);
  }
  if (!request) {
    const remedy = "Mount the shared folder, or name it with --store";
    throw new OrchestraError("storage", `The run is not in the store ${store.root}. ${remedy}.`);
  }

  const changed = differences(manifestOf(ensemble.graph).ensembles, request.manifest.ensembles);
  if (changed.length === 0) return request;
  throw new OrchestraError(
    "invalid_ensemble",
    `The run cannot be followed, as ${listNames(changed, 3)} has changed since it started. ` +
      "Undo the edit, resume until the run has ended or press Ctrl-C, and then edit and resume again.",
  );
}
