import { mkdirSync, mkdtempSync, renameSync, rmSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { OrchestraError } from "@orchestra/core";
import { is } from "@orchestra/core/internal";
import { isFolder } from "@orchestra/core/internal/node";
import { messageOf } from "@orchestra/core/report";
import { runProcess } from "@orchestra/scripts/internal";
import type { Environment } from "../config/layers.ts";
import { type LibrarySource, missingLibrary, withoutCredentials } from "../config/library-source.ts";

const FRESH_MS = 24 * 60 * 60 * 1000;
const TIMEOUT_SECONDS = 120;

/** Git sets these for its hooks. They would point a clone at the user's own repository. */
const REPOSITORY_VARIABLES = /^GIT_(DIR|WORK_TREE|INDEX_FILE|OBJECT_DIRECTORY|COMMON_DIR)$/;

/** How a library in a git repository is fetched. */
export interface FetchOptions {
  /** Fetches a git library although its cache is fresh. */
  readonly refresh?: boolean;
  /** Told when a fetch starts. */
  readonly onProgress?: (message: string) => void;
  /** Told if it fails, and the cache is used. */
  readonly onWarning?: (message: string) => void;
}

export const FETCH_RULES = { refresh: is.boolean, onProgress: is.function, onWarning: is.function };

/** Sees to it that the chosen library is on disk. One from git is fetched again once it is a day old. */
export async function fetchLibrary(
  library: LibrarySource | undefined,
  env: Environment,
  options: FetchOptions,
): Promise<void> {
  if (library?.url === undefined) {
    const problem = missingLibrary(library);
    if (problem) throw new OrchestraError("invalid_configuration", problem);
    return;
  }
  const { folder, url, chosenBy } = library;
  const cached = isFolder(folder);
  if (cached && !options.refresh && Date.now() - statSync(folder).mtimeMs < FRESH_MS) return;
  options.onProgress?.(`Fetching the library ${withoutCredentials(url)}`);
  try {
    await replaceCache(folder, url, env);
  } catch (error) {
    const failure = withoutCredentials(`The library ${url} could not be fetched: ${messageOf(error)}`);
    if (!cached || options.refresh) throw new OrchestraError("connection", `${failure}. Check ${chosenBy}.`);
    options.onWarning?.(`${failure}. The cached copy is used.`);
  }
}

/** The cache is never half a library, and a failed fetch leaves it as it was. */
async function replaceCache(folder: string, url: string, env: Environment): Promise<void> {
  mkdirSync(dirname(folder), { recursive: true });
  const workspace = mkdtempSync(`${folder}.pending-`);
  try {
    await clone(url, join(workspace, "new"), env);
    try {
      if (isFolder(folder)) renameSync(folder, join(workspace, "old"));
      renameSync(join(workspace, "new"), folder);
    } catch (error) {
      // Another process may have got there first, with the same files.
      if (!isFolder(folder)) throw error;
    }
  } finally {
    rmSync(workspace, { recursive: true, force: true });
  }
}

async function clone(source: string, target: string, env: Environment): Promise<void> {
  const [, url = source, branch] = source.match(/^(.+)#([^#]+)$/) ?? [];
  // Links become plain files, so that nothing in the library leads out of it.
  const settings = ["--config", "core.symlinks=false", "--config", "core.autocrlf=false"];
  const args = ["clone", "--quiet", "--depth=1", ...settings, ...(branch ? [`--branch=${branch}`] : [])];
  const variables = {
    ...Object.fromEntries(Object.entries(env).filter(([name]) => !REPOSITORY_VARIABLES.test(name))),
    GIT_TERMINAL_PROMPT: "0",
    // A project's .env can name the URL, and git's other transports run commands.
    GIT_ALLOW_PROTOCOL: "file:git:http:https:ssh",
  };
  const command = { program: "git", args: [...args, "--", url, target], env: variables };
  const result = await runProcess(command, { stop: { reason: undefined, listen: onTimeout } }).catch((error) => {
    throw error.code === "ENOENT" ? new Error("git is not installed") : error;
  });
  if (result.interruption) throw result.interruption;
  if (result.exitCode !== 0) {
    const [, cause = result.stderr] = result.stderr.match(/^fatal: (.*)/m) ?? [];
    throw new Error(cause.trim().replace(/\.$/, ""));
  }
  rmSync(join(target, ".git"), { recursive: true });
}

function onTimeout(listener: (reason: OrchestraError) => void): () => void {
  const reason = new OrchestraError("timeout", `git took more than ${TIMEOUT_SECONDS} seconds`);
  const timer = setTimeout(listener, TIMEOUT_SECONDS * 1000, reason);
  return () => clearTimeout(timer);
}
