import { existsSync } from "node:fs";
import { join } from "node:path";
import { FORMATS } from "@orchestra/core/internal";
import { readStored, writeJson } from "@orchestra/core/internal/node";
import * as z from "zod";

const PLACEMENT_FILE = "temporal.json";

/** What `temporal.json` holds: where a run was sent. */
export interface Placement {
  /** Of Temporal's server. */
  readonly address: string;
  /** On that server. */
  readonly namespace: string;
  /** In that namespace. */
  readonly workflow_id: string;
  /** The folder that the workers share. */
  readonly store: string;
  /** The workflow has ended, and the journal has all that it did. */
  readonly collected: boolean;
}

const PLACEMENT = z.object({
  format: z.literal(FORMATS.placement),
  address: z.string(),
  namespace: z.string(),
  workflow_id: z.string(),
  store: z.string(),
  collected: z.boolean(),
});

export function writePlacement(folder: string, placement: Placement): void {
  writeJson(join(folder, PLACEMENT_FILE), { format: FORMATS.placement, ...placement });
}

export function placementOf(folder: string | undefined): Placement | undefined {
  const path = folder && join(folder, PLACEMENT_FILE);
  return path && existsSync(path) ? readStored(path, PLACEMENT, "placement") : undefined;
}
