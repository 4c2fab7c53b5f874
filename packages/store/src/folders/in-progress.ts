import { statSync } from "node:fs";
import { join } from "node:path";
import { isFile, isLocked } from "@orchestra/core/internal/node";
import { journalOf, RECORD_FILE } from "./layout.ts";
import type { StoredRun } from "./stored-runs.ts";

const GRACE_MS = 60_000;

/** Whether some process is running it. */
export function isInProgress({ folder }: StoredRun): boolean {
  const journal = journalOf(folder);
  // A killed run leaves its lock behind, with nobody holding it.
  if (isFile(`${journal}.lock`)) return isLocked(journal);
  // A run has no lock as it begins, nor while it saves its record.
  return !isFile(join(folder, RECORD_FILE)) && Date.now() - changedAt(folder) < GRACE_MS;
}

/** When a file was last added to a run's folder, or removed from it. */
export const changedAt = (folder: string): number => statSync(folder, { throwIfNoEntry: false })?.mtimeMs ?? 0;
