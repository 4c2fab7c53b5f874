import { existsSync, readdirSync, rmSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import type { Project } from "@orchestra/project";
import { createRunFolder, type Given, JOURNAL_FILE, type RunStart, writeStart } from "@orchestra/store/internal";

export interface RunFolder {
  readonly path: string;
  /** Undoes the making of it, unless the run has begun. */
  discard(): void;
}

/** Makes a run's folder below `parent`, and writes in it how the run is started. It is its own origin by default. */
export function newRunFolder(project: Project, parent: string, start: Partial<RunStart>, given: Given): RunFolder {
  const made: string[] = [];
  for (let folder = parent; !existsSync(folder); folder = dirname(folder)) made.push(folder);
  const path = createRunFolder(project, parent, (folder) =>
    writeStart(folder, { ...start, origin: start.origin ?? basename(folder) }, given),
  );
  const discard = (): void => {
    if (existsSync(join(path, JOURNAL_FILE))) return;
    for (const folder of [path, ...made]) {
      if (folder === path || isUnused(folder)) rmSync(folder, { recursive: true, force: true });
    }
  };
  return { path, discard };
}

const isUnused = (folder: string): boolean =>
  existsSync(folder) && readdirSync(folder).every((name) => name === ".gitignore");
