import { createHash } from "node:crypto";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { parseEnv } from "node:util";
import type { Fault } from "@orchestra/core";
import { isFile, isFolder, readText } from "@orchestra/core/internal/node";
import { messageOf } from "@orchestra/core/report";
import { LEGACY, ORCHESTRA } from "../dialects.ts";
import { type Environment, homeOf, type Layer, xdgFolder } from "./layers.ts";

const { url: REMOTE, checkout: CHECKOUT, variablePrefix } = LEGACY.library;
const BUNDLED = "bundled-library";

/** `scheme://…`, or git's short form `[user@]host:path`. */
const GIT_URL = /^[^/]+:/;

/** The library that the user chose, on top of the bundled one. */
export interface LibrarySource {
  /** It may not exist: the path may be wrong, or the repository not yet fetched. */
  readonly folder: string;
  /** The git repository of which the folder is the cache. */
  readonly url?: string;
  /** What chose it, for messages: a variable, and the file that set it. */
  readonly chosenBy: string;
}

interface Setting {
  readonly value: string;
  readonly chosenBy: string;
  /** Where a relative path starts. */
  readonly base: string;
}

export function findLibrarySource(
  { cwd, env, local }: { cwd: string; env: Environment; local: Layer },
  faults: Fault[],
): LibrarySource | undefined {
  const root = dirname(local.folder);
  const inProcess = settingsIn(env, cwd, "");
  const inFiles = [local.folder, root].map((folder) => {
    const file = join(folder, ".env");
    return settingsIn(readVariables(file, faults), root, ` in ${file}`);
  });
  const checkout = [cwd, root].map((folder) => join(folder, CHECKOUT)).find(isFolder);

  for (const { path, source } of [{ ...inProcess, source: undefined }, ...inFiles]) {
    if (path) return { folder: folderOf(path, env), chosenBy: path.chosenBy };
    if (source) return fromSource(source, checkout, env);
  }
  return fromSource(inProcess.source ?? { value: "local", chosenBy: `./${CHECKOUT}`, base: cwd }, checkout, env);
}

function fromSource(setting: Setting, checkout: string | undefined, env: Environment): LibrarySource | undefined {
  const { value, chosenBy } = setting;
  const word = value.toLowerCase();
  if (word === "local") return checkout === undefined ? undefined : { folder: checkout, chosenBy };
  const written = GIT_URL.test(value) ? value : folderOf(setting, env);
  const url = word === "remote" ? REMOTE : written;
  const key = createHash("sha256").update(url).digest("hex").slice(0, 16);
  return { folder: join(xdgFolder(env, "XDG_CACHE_HOME", ".cache"), "orchestra", "libraries", key), url, chosenBy };
}

/** No shell has seen what a `.env` holds. */
function folderOf({ value, base }: Setting, env: Environment): string {
  return value.startsWith("~/") ? join(homeOf(env), value.slice(2)) : resolve(base, value);
}

function settingsIn(variables: Environment, base: string, place: string): { path?: Setting; source?: Setting } {
  const [path, source] = ["PATH", "SOURCE"].map((what) => {
    const names = [`ORCHESTRA_LIBRARY_${what}`, `${variablePrefix}_LIBRARY_${what}`];
    const settings = names.map((name) => ({ value: variables[name]?.trim() ?? "", chosenBy: name + place, base }));
    return settings.find(({ value }) => value);
  });
  return { path, source };
}

/** These never join the environment, where a project could redirect the user's keys with them. */
export function readVariables(file: string, faults: Fault[]): Environment {
  if (!isFile(file)) return {};
  try {
    return parseEnv(readText(file, { mb: 1 })) as Environment;
  } catch (error) {
    const message = messageOf(error).replace(file, "this file");
    faults.push({ severity: "warning", file, line: 1, column: 1, message });
    return {};
  }
}

/** The library that ships with Orchestra. It lies in the CLI's `dist`, and in this package beside `dist` and `src`. */
export function bundledLayer(): Layer | undefined {
  const places = [".", "..", "../.."].map((up) => fileURLToPath(new URL(`${up}/${BUNDLED}`, import.meta.url)));
  const folder = places.find(isFolder);
  return folder === undefined ? undefined : { source: "library", folder, dialect: ORCHESTRA };
}

/** A URL may hold a password or a token. */
export const withoutCredentials = (text: string): string => text.replaceAll(/(https?:\/\/)[^/\s]*@/gi, "$1");

/** Why the chosen library shows nothing, if it is not on disk. */
export function missingLibrary(library: LibrarySource | undefined): string | undefined {
  if (!library || isFolder(library.folder)) return undefined;
  return library.url === undefined
    ? `The library ${library.folder} is not a folder. Correct ${library.chosenBy}.`
    : `The library ${withoutCredentials(library.url)} is not fetched yet. Run: orchestra library categories`;
}
