import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { OrchestraError } from "@orchestra/core";
import { isFolder } from "@orchestra/core/internal/node";

/** A folder or a glob, and not one file. */
export function namesManyFiles(given: string, cwd: string): boolean {
  const path = resolve(cwd, given);
  return isFolder(path) || (/[*?[{]/.test(given) && !existsSync(path));
}

export function noFileIn(given: string): OrchestraError {
  const message = `There is no file in ${given}. Check the path. Hidden files, links and what .gitignore names are left out.`;
  return new OrchestraError("invalid_input", message);
}

/** The absolute paths that a file's name, a folder or a glob stands for. It throws if there is none. */
export async function findFiles(given: string, cwd: string): Promise<string[]> {
  if (!namesManyFiles(given, cwd)) return [resolve(cwd, given)];
  const paths = await (await import("./list-files.ts")).listFiles(given, cwd);
  if (paths.length === 0) throw noFileIn(given);
  return paths;
}
