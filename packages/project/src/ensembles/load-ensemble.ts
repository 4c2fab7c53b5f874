import { resolve } from "node:path";
import { type Ensemble, OrchestraError } from "@orchestra/core";
import { ensembleOf, is } from "@orchestra/core/internal";
import { inOrder, isError, isFile } from "@orchestra/core/internal/node";
import { FaultsError, shownPath } from "@orchestra/core/node";
import { suggest } from "@orchestra/core/report";
import { checkCall, type Project } from "../config/project.ts";
import { Compiler } from "./compiler.ts";
import { EnsembleIndex } from "./ensemble-index.ts";

/** Where an ensemble is found, and what it runs on. */
export interface LoadOptions {
  /** A folder to find the ensemble in, in place of the project's. */
  readonly configDir?: string;
  /** Runs every model agent on this profile, in nested ensembles too. */
  readonly profile?: string;
}

/** An ensemble from a YAML file. It takes text, and its agents' names are not known to the compiler. */
export type LoadedEnsemble = Ensemble<string, Record<string, unknown>>;

const OPTIONS = is.objectWith<LoadOptions>({ configDir: is.string, profile: is.string });

/** Finds an ensemble by name or path and compiles it, or throws a `FaultsError` with every fault. It runs nothing. */
export async function loadEnsemble(
  project: Project,
  reference: string,
  options: LoadOptions = {},
): Promise<LoadedEnsemble> {
  checkCall("loadEnsemble", project, is.string(reference, "the ensemble's name or path"), OPTIONS(options, ""));
  const { configDir, profile } = options;
  if (profile !== undefined && !project.profiles.has(profile)) {
    const remedy = suggest(profile, [...project.profiles.keys()]);
    throw new OrchestraError("invalid_configuration", `The profile "${profile}" does not exist; ${remedy}`);
  }
  const index = new EnsembleIndex(project, configDir);
  const entry = index.find(reference);
  if (!entry) throw index.notFound(reference, "there is no such file, so check the path");

  const compiler = new Compiler(project, index, profile);
  const compiled = await compiler.compile(entry, []);
  const faults = inOrder(compiler.faults);
  if (!compiled || faults.some(isError)) throw new FaultsError("invalid_ensemble", faults.filter(isError), project.cwd);
  const fromRoot = (path: string): string => shownPath(resolve(project.cwd, path), project.root);
  const config_dir = configDir === undefined ? undefined : fromRoot(configDir);
  const source = { type: "file", name: compiled.graph.name, path: fromRoot(entry.path), config_dir, profile } as const;
  const { rowReferences } = compiler;
  return ensembleOf({ ...compiled, subfolder: entry.subfolder, source, rowReferences, warnings: faults });
}

/** Loads what a stored run was of: the same file or, if that is gone, the ensemble of its name. */
export function reloadEnsemble(
  project: Project,
  { name, path, config_dir: folder, profile }: { name: string; path: string; config_dir?: string; profile?: string },
): Promise<LoadedEnsemble> {
  const file = resolve(project.root, path);
  const configDir = folder === undefined ? undefined : resolve(project.root, folder);
  return loadEnsemble(project, isFile(file) ? file : name, { configDir, profile });
}
