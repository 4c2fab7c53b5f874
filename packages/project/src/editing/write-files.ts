import { lstatSync, mkdirSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { isOrchestraError, OrchestraError } from "@orchestra/core";
import { GITIGNORE, isFolder, reasonOf, writeAtomically } from "@orchestra/core/internal/node";
import type { Layer } from "../config/layers.ts";

export interface FileToWrite {
  readonly path: string;
  readonly content: string | Uint8Array;
  readonly mode?: number;
}

/** A copy is executable if its original is, and writable even if that is not. */
export const modeOfCopy = (original: string): number => (statSync(original).mode & 0o100 ? 0o777 : 0o666);

/** A link counts, even one that leads nowhere. */
export function pathExists(path: string): boolean {
  return isFolder(dirname(path)) && lstatSync(path, { throwIfNoEntry: false }) !== undefined;
}

/** Words the file system's failure to change a path. */
export function withWriteErrors<Result>(path: string, change: () => Result): Result {
  try {
    return change();
  } catch (cause) {
    if (isOrchestraError(cause)) throw cause;
    const remedy = "Check that you may write there, and that no file has the name of one of its folders.";
    throw new OrchestraError("storage", `${path} cannot be written: ${reasonOf(cause)}. ${remedy}`, { cause });
  }
}

export function writeFiles(files: readonly FileToWrite[]): void {
  for (const { path, content, mode } of files) {
    withWriteErrors(path, () => {
      mkdirSync(dirname(path), { recursive: true });
      writeAtomically(path, content, mode);
    });
  }
}

export function gitignoreIn({ folder }: Layer): FileToWrite {
  return { path: join(folder, ".gitignore"), content: GITIGNORE };
}
