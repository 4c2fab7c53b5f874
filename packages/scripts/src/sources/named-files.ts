import { basename, dirname, join, relative, resolve } from "node:path";
import { IGNORED_FOLDERS } from "./digest.ts";
import { entriesOf, filesBelow, isWithin, MAX_FILES, statOf } from "./files.ts";
import { moduleFiles, suffixPattern } from "./loaded-files.ts";
import { referencesIn } from "./references.ts";

const MAX_PATH_LENGTH = 1024;
/** A change in these folders is no edit by the user. */
const SYSTEM = /^\/(dev|proc|sys|run|bin|sbin|lib|usr\/(local\/)?(s?bin|lib))\//;

/** A path as it was written, and where it leads. */
export type NamedFile = readonly [name: string, path: string];

/** Every text in a JSON value. */
export function textsIn(value: unknown): string[] {
  const values = [value];
  for (const each of values)
    if (typeof each === "object" && each) for (const inner of Object.values(each)) values.push(inner);
  return values.filter((each) => typeof each === "string");
}

/** The project itself and its scripts hold what other agents use, and a folder outside it may hold anything. */
function isOwnFolder(path: string, cwd: string): boolean {
  const name = basename(path);
  const isShared = isWithin(path, cwd) || ["scripts", "artifacts"].includes(name) || IGNORED_FOLDERS.test(name);
  return !isShared && isWithin(cwd, path) && filesBelow(path).length <= MAX_FILES;
}

/** The files and folders that these words name, from any of the `bases`. A file's name may have a `*`. */
export function filesNamedBy(words: readonly string[], cwd: string, bases: readonly string[] = []): NamedFile[] {
  const names = [...new Set(words)]
    .filter((word) => word.trim() && word.length <= MAX_PATH_LENGTH)
    .flatMap((word) => [word, ...(word.startsWith("/") ? [] : bases.map((base) => join(base, word)))])
    .flatMap((name) => (name.includes("*") ? expanded(name, cwd) : name));
  return names.flatMap((name) => {
    const path = resolve(cwd, name);
    const stats = SYSTEM.test(path) ? undefined : statOf(path);
    return stats?.isFile() || (stats?.isDirectory() && isOwnFolder(path, cwd)) ? [[join(name), path] as const] : [];
  });
}

function expanded(name: string, cwd: string): string[] {
  // A star by itself is more often a product or a variable than every file of the project.
  if (!/\w/.test(name)) return [];
  const pattern = suffixPattern(basename(name));
  const matching = entriesOf(resolve(cwd, dirname(name))).filter((entry) => entry.isFile() && pattern.test(entry.name));
  return matching.slice(0, MAX_FILES).map((entry) => join(dirname(name), entry.name));
}

/** What a line of shell names, but for the files that it sends output to. */
export function filesOfCommand(shell: string, cwd: string): NamedFile[] {
  const { paths, modules, outputs, bases } = referencesIn(shell, "shell");
  const folders = [cwd, ...bases.map((base) => resolve(cwd, base))];
  const imported = modules.flatMap((module) => moduleFiles(module, "shell", folders));
  const words = paths.filter((path) => !outputs.includes(path) && !bases.includes(path));
  return filesNamedBy([...words, ...imported.map((path) => relative(cwd, path))], cwd, bases);
}
