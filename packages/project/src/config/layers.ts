import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, isAbsolute, join } from "node:path";
import { filesUnder, isFolder, YAML_EXTENSION } from "@orchestra/core/internal/node";
import type { Dialect } from "../dialect/dialect.ts";
import { DIALECTS, LEGACY, ORCHESTRA } from "../dialects.ts";

/** Environment variables, as in `process.env`. */
export type Environment = Readonly<Record<string, string | undefined>>;

/** Where something comes from: the project, a library, or the user's global folders. */
export type Origin = "local" | "library" | "global";

/** A folder with a `config.yaml`, `ensembles/`, `scripts/` and `profiles/`, any of which may be absent. */
export interface Layer {
  readonly source: Origin;
  readonly folder: string;
  readonly dialect: Dialect;
}

const CONTENTS = ["config.yaml", "ensembles", "scripts", "profiles"];

export const homeOf = (env: Environment): string => env.HOME || homedir();

/** The XDG specification has a relative path ignored. */
export function xdgFolder(env: Environment, variable: string, inHome: string): string {
  const folder = env[variable];
  return folder && isAbsolute(folder) ? folder : join(homeOf(env), inHome);
}

const configHome = (env: Environment): string => xdgFolder(env, "XDG_CONFIG_HOME", ".config");

export function globalLayer(env: Environment): Layer {
  return { source: "global", folder: join(configHome(env), "orchestra"), dialect: ORCHESTRA };
}

/** These are read below the global layer, and never changed. */
export function legacyLayers(env: Environment): Layer[] {
  const folders = LEGACY.globalFolders(configHome(env), homeOf(env));
  return folders.map((folder) => ({ source: "global", folder, dialect: LEGACY }));
}

function candidatesIn(folder: string, env: Environment): Layer[] {
  return Object.values(DIALECTS)
    .map((dialect): Layer => ({ source: "local", folder: join(folder, dialect.projectFolder), dialect }))
    .filter((layer) => !legacyLayers(env).some((global) => global.folder === layer.folder));
}

/** The nearest project at or above the folder. One that holds only artifacts is a leftover, and hides nothing. */
export function findLocalLayer(start: string, env: Environment): Layer | undefined {
  for (let folder = start; ; folder = dirname(folder)) {
    const found = candidatesIn(folder, env).find((layer) =>
      CONTENTS.some((name) => existsSync(join(layer.folder, name))),
    );
    if (found || dirname(folder) === folder) return found;
  }
}

/** Where a project in this folder would be. */
export function localLayerIn(folder: string, env: Environment): Layer {
  const candidates = candidatesIn(folder, env);
  return candidates.find((layer) => isFolder(layer.folder)) ?? (candidates[0] as Layer);
}

export const yamlFilesUnder = (folder: string): string[] =>
  filesUnder(folder).filter((path) => YAML_EXTENSION.test(path));

/** What lies beside the categories of a library that has no `ensembles/`. */
const NO_CATEGORY = /^((scripts|profiles|primitives|templates|docs|tests)\/|[^/]*$)/;

/** A layer's ensemble files, as paths from `folder`. Older libraries keep their categories at the root. */
export function ensembleFilesOf(layer: Layer): { folder: string; paths: string[] } {
  const usual = join(layer.folder, "ensembles");
  const atRoot = layer.source === "library" && !isFolder(usual);
  const folder = atRoot ? layer.folder : usual;
  const paths = yamlFilesUnder(folder).filter((path) => !(atRoot && NO_CATEGORY.test(path)));
  return { folder, paths };
}
