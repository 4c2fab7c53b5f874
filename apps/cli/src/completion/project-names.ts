import { isOrchestraError } from "@orchestra/core";
import { listProfiles, openProject } from "@orchestra/project";
import { ensembleNames, findRuns, runReferences } from "@orchestra/runtime";

interface Context {
  readonly typed: string;
  /** The command's first argument. */
  readonly first: string | undefined;
  readonly configDir: string | undefined;
  /** The command is one of `library`'s. */
  readonly inLibrary: boolean;
}

/** The names of the project's ensembles, categories, profiles, runs or stamps. None of the project's code is run. */
export function projectNames(kind: string, { typed, first, configDir, inLibrary }: Context): string[] {
  try {
    const project = openProject({ near: configDir });
    if (kind === "profile") return listProfiles(project).map(({ name }) => name);
    if (kind === "run") return runReferences(project, typed);
    if (kind === "stamp") return findRuns(project, first).map(({ stamp }) => stamp);
    const names = ensembleNames(project, { configDir, source: inLibrary ? "library" : undefined });
    return kind === "ensemble" ? names : [...new Set(names.flatMap((name) => /^(.+)\//.exec(name)?.[1] ?? []))];
  } catch (error) {
    // The command itself will say what is wrong. Tab is no place for it.
    if (isOrchestraError(error)) return [];
    throw error;
  }
}
