import { hash } from "node:crypto";
import { type Dirent, readdirSync, readFileSync, type Stats, statSync } from "node:fs";
import { basename, join, sep } from "node:path";
import { parseEnv } from "node:util";
import type { Source } from "@orchestra/core/internal/node";
import { digestOf, IGNORED_FOLDERS, stampOf } from "./digest.ts";
import { variableSources } from "./variables.ts";

/** A folder with more files is too slow to look through for every task. */
export const MAX_FILES = 2000;
/** A folder's files are tracked one by one up to this many, as each is recorded for every task that writes there. */
const MAX_MEMBERS = 100;

const VARIABLES_FILE = /^\.env(\.|$)|\.env$/;

/** Inside the folder, or the folder itself. */
export const isWithin = (folder: string, path: string): boolean => join(path, sep).startsWith(join(folder, sep));

/** Any text may be tried as a path, so one that is too long or forbidden is just not there. */
export function statOf(path: string): Stats | undefined {
  try {
    return statSync(path, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}

export function entriesOf(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch {
    return [];
  }
}

export function textOf(path: string): string {
  try {
    return readFileSync(path, "utf8");
  } catch {
    return "";
  }
}

/** The files below a folder, nearest first. It stops once there are more than `most`. */
export function filesBelow(top: string, most: number = MAX_FILES): string[] {
  const [files, folders]: [string[], string[]] = [[], [top]];
  for (const folder of folders) {
    if (files.length > most || folders.length > MAX_FILES) break;
    for (const entry of entriesOf(folder)) {
      if (!entry.isDirectory()) files.push(join(folder, entry.name));
      else if (!IGNORED_FOLDERS.test(entry.name)) folders.push(join(folder, entry.name));
    }
  }
  return files;
}

/** A file or a folder. It is read again only after it has been written. */
export function fileSource(name: string, path: string, role: Source["role"]): Source {
  const isFolder = statOf(path)?.isDirectory() ?? false;
  const holdsVariables = role === "data" && !isFolder && VARIABLES_FILE.test(basename(path));
  let known: { stamp: string | null; digest: string | null } | undefined;
  const members = (): Source[] => {
    const files = filesBelow(path, MAX_MEMBERS);
    return files.length > MAX_MEMBERS
      ? []
      : files.map((file) => fileSource(name + file.slice(path.length), file, role));
  };
  return {
    name,
    role,
    isFolder,
    members: isFolder && role === "data" ? members : undefined,
    stamp: () => stampOf(path),
    digest() {
      const stamp = stampOf(path);
      if (known?.stamp !== stamp) known = { stamp, digest: stamp && (holdsVariables ? variablesIn : digestOf)(path) };
      return known.digest;
    },
  };
}

/** Of a `.env` file, without its secrets. */
function variablesIn(path: string): string {
  const variables = variableSources(Object.entries(parseEnv(textOf(path))));
  return hash("sha256", JSON.stringify(variables.map((each) => [each.name, each.digest()])));
}
