import { is } from "@orchestra/core/internal";
import type { Project } from "@orchestra/project";
import { checkCall } from "@orchestra/project/internal";
import { earlierMap } from "../map/earlier-map.ts";
import { loadMap } from "../map/load-map.ts";
import type { MapRequest } from "../map/request.ts";
import type { Invocation } from "../runs/invocation.ts";
import { MAP_CONTROLS, type MapControls, startMap } from "./start-map.ts";

/**
 * Runs an ensemble on each row of a table and writes the table with the answers, as `orchestra map` does. The whole
 * table is checked first. If the same request left rows undone, it goes on with that map.
 */
export async function mapTable(project: Project, request: MapRequest, controls: MapControls = {}): Promise<Invocation> {
  checkCall("mapTable", project, is.objectWith(MAP_CONTROLS)(controls, ""));
  const loaded = await loadMap("mapTable", project, request, controls);
  try {
    return startMap(project, loaded, await earlierMap(project, loaded, controls.reuse === "fresh"), controls);
  } catch (error) {
    await loaded.job.close();
    throw error;
  }
}
