import { rmSync } from "node:fs";
import { type Fault, OrchestraError } from "@orchestra/core";
import { isFolder } from "@orchestra/core/internal/node";
import { FaultsError } from "@orchestra/core/node";
import { listNames, suggest } from "@orchestra/core/report";
import { checkWritable } from "../config/paths.ts";
import { openProject, type Project } from "../config/project.ts";
import { EnsembleIndex } from "../ensembles/ensemble-index.ts";
import { faultsOfLoading } from "../ensembles/find-ensemble.ts";
import { type FileToWrite, gitignoreIn, pathExists, withWriteErrors, writeFiles } from "./write-files.ts";

/** What became of a file that was made, changed or deleted. */
export interface EditResult {
  /** The file. */
  readonly path: string;
  /** What is doubtful, but stopped nothing. */
  readonly warnings: readonly string[];
}

/** Adds a file to the project, which it starts if there is none. It replaces nothing. */
export function addFile(project: Project, file: FileToWrite): void {
  checkWritable(project, project.local, file.path);
  if (pathExists(file.path)) {
    throw new OrchestraError("invalid_input", `${file.path} exists. Choose another name, or change that one.`);
  }
  writeFiles(isFolder(project.local.folder) ? [file] : [gitignoreIn(project.local), file]);
}

export const removeFile = (path: string): void => withWriteErrors(path, () => rmSync(path));

export const reopened = (project: Project): Project =>
  openProject({ cwd: project.cwd, env: project.env, near: project.root, loadLocal: project.loadLocal });

/** Makes a change, and warns of the user's ensembles that loaded before it and do not after. */
export async function warnOfBrokenEnsembles(project: Project, change: () => void): Promise<string[]> {
  const index = new EnsembleIndex(project);
  const loads = async (now: Project, path: string): Promise<boolean> =>
    (await faultsOfLoading(now, path)).errors.length === 0;
  const loading = [];
  for (const entry of index.all) {
    if (entry.source !== "library" && (await loads(project, entry.path))) loading.push(entry);
  }
  change();
  const after = reopened(project);
  const broken: string[] = [];
  for (const entry of loading.filter(({ path }) => pathExists(path))) {
    if (!(await loads(after, entry.path))) broken.push(index.nameOf(entry));
  }
  return broken.length > 0 ? [`These ensembles needed it, and no longer load: ${listNames(broken)}.`] : [];
}

export const refusal = (reason: string): OrchestraError =>
  new OrchestraError("invalid_input", `Nothing was changed: ${reason}`);

/** The lines that it shows are those of the file as it would have been. */
export function refusalFor(faults: readonly Fault[], { cwd }: Project): FaultsError {
  const error = new FaultsError("invalid_input", faults, cwd);
  error.message = `Nothing was changed, as the file would have these faults:\n\n${error.message}`;
  return error;
}

/** A loader only warns of a key that it does not know. An edit that adds one is a slip. */
export function checkKeys(given: object, known: readonly string[], subject: string): void {
  const [stray] = Object.entries(given).find(([key, value]) => value !== null && !known.includes(key)) ?? [];
  if (stray !== undefined) throw refusal(`${subject} has no key "${stray}"; ${suggest(stray, known)}`);
}
