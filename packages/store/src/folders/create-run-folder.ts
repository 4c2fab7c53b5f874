import { existsSync, mkdirSync, renameSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { basename, dirname, join, sep } from "node:path";
import { OrchestraError } from "@orchestra/core";
import {
  GITIGNORE,
  hideFromGit,
  isDenied,
  makePrivateFolder,
  OWNER_ONLY_FOLDER,
  reasonOf,
} from "@orchestra/core/internal/node";
import { messageOf } from "@orchestra/core/report";
import { artifactsFolder } from "./layout.ts";
import type { ProjectFolders } from "./project-folders.ts";
import { nextTimeIn, stampOf } from "./stamp.ts";

/** Makes `STAMP/` in the parent and calls `fill` with it. If that fails, the folder is removed. */
export function createRunFolder(project: ProjectFolders, parent: string, fill: (folder: string) => void): string {
  let folder: string | undefined;
  try {
    folder = makeUniqueFolder(project, parent);
    fill(folder);
    return folder;
  } catch (cause) {
    if (folder) rmSync(folder, { recursive: true, force: true });
    throw cannotRecordError(project, cause);
  }
}

/** The error for a failure of a run's first write, which comes before anything is paid for. */
export function cannotRecordError(project: ProjectFolders, cause: unknown): OrchestraError {
  const { path } = cause as NodeJS.ErrnoException;
  if (!isDenied(cause) || !path) {
    const remedy = `Make ${project.local.folder} writable, with room to spare`;
    const message = `There is nowhere to record the run: ${messageOf(cause)}. ${remedy}.`;
    return new OrchestraError("storage", message, { cause });
  }
  const message =
    `There is nowhere to record the run: ${dirname(path)} cannot be written, as ${reasonOf(cause)}. Nothing was run. ` +
    `Make that folder writable, or copy the project to a folder of your own.`;
  return new OrchestraError("invalid_configuration", message, { cause });
}

/** Makes the folder that holds all that runs store, private and out of git, and gives its path. */
export function makeArtifactsFolder(project: ProjectFolders): string {
  const { local } = project;
  if (!existsSync(local.folder)) {
    mkdirSync(local.folder, { recursive: true });
    writeFileSync(join(local.folder, ".gitignore"), GITIGNORE);
  }
  const artifacts = artifactsFolder(project);
  makePrivateFolder(artifacts);
  return artifacts;
}

/** Two runs never get the same one. */
function makeUniqueFolder(project: ProjectFolders, parent: string): string {
  const artifacts = makeArtifactsFolder(project);
  mkdirSync(parent, { recursive: true });
  for (let time = nextTimeIn(parent); ; time++) {
    const folder = join(parent, stampOf(time));
    try {
      mkdirSync(folder, OWNER_ONLY_FOLDER);
      // A run that is resumed by its path may be anywhere.
      if (!folder.startsWith(artifacts + sep)) hideFromGit(folder);
      return folder;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "EEXIST") throw error;
    }
  }
}

/** Points `latest` at the run, in one step, so that a reader never finds it missing. */
export function markLatest(folder: string): void {
  const pending = join(folder, "latest.pending");
  symlinkSync(basename(folder), pending, "dir");
  renameSync(pending, join(dirname(folder), "latest"));
}
