import { realpathSync } from "node:fs";
import { basename, dirname, join, posix, resolve } from "node:path";
import { OrchestraError } from "@orchestra/core";
import { isFile, isFolder } from "@orchestra/core/internal/node";
import { shownPath } from "@orchestra/core/node";
import { listNames, suggest } from "@orchestra/core/report";
import { artifactsFolder, ensemblePath, JOURNAL_FILE, RECORD_FILE, START_FILE } from "../folders/layout.ts";
import type { ProjectFolders, RunStore } from "../folders/project-folders.ts";
import { STAMP } from "../folders/stamp.ts";
import {
  type EnsembleRuns,
  ensemblesWithRuns,
  newestFirst,
  runAt,
  runsOf,
  type StoredRun,
} from "../folders/stored-runs.ts";
import { originalOf } from "../llm-orc/mcp-copies.ts";

const RUN_FILES = [RECORD_FILE, JOURNAL_FILE, START_FILE];

/**
 * The runs that a reference means, newest first and never none: all runs, an ensemble's, `NAME/STAMP`, a bare stamp,
 * or the path of a run's folder. No run's files are read.
 */
export function findRuns(store: RunStore, reference?: string): [StoredRun, ...StoredRun[]] {
  const atPath = reference === undefined ? undefined : runAtPath(store, reference);
  return atPath ? [atPath] : findRunsByName(store, reference);
}

const holdsRun = (folder: string): boolean => RUN_FILES.some((name) => isFile(join(folder, name)));

/** The newest run that a reference means. A process that is only starting, or died then, has a folder but no run. */
export function findRun(store: RunStore, reference?: string): StoredRun {
  const runs = findRuns(store, reference);
  return runs.find(({ folder }) => holdsRun(folder)) ?? runs[0];
}

/** As `findRuns`, but a reference is never a path, so it cannot lead out of `artifacts/`. */
export function findRunsByName(store: RunStore, reference = ""): [StoredRun, ...StoredRun[]] {
  const typed = reference.replace(/\/+$/, "");
  const last = posix.basename(typed);
  const name = typed.slice(0, -last.length - 1);
  const all = ensemblesWithRuns(store);
  if (STAMP.test(last)) return [runWithStamp(store, all, name, last)];
  if (last === "latest" && name !== "" && !all.some(({ ensemble }) => ensemble === typed)) {
    const runs = runsOf(findEnsemble(store, all, name));
    const finished = runs.find(({ folder }) => isFile(join(folder, RECORD_FILE)));
    if (!finished) throw noRuns(store, typed, []);
    return [finished];
  }
  const [newest, ...older] = runsNamed(store, all, typed || undefined).sort(newestFirst);
  if (!newest) throw noRuns(store, typed, []);
  return [newest, ...older];
}

function runWithStamp(store: RunStore, all: readonly EnsembleRuns[], name: string, stamp: string): StoredRun {
  const holders = all.filter(({ stamps }) => stamps.includes(stamp));
  const runs = (name ? matchEnsembles(holders, name) : holders).map((each) => runAt(each, stamp));
  const ids = runs.map(({ id }) => id);
  if (ids.length > 1) throw ambiguous(posix.join(name, stamp), ids);
  if (runs[0]) return runs[0];
  if (!name) throw noRuns(store, stamp, []);
  const { ensemble, folder, stamps } = findEnsemble(store, all, name);
  if (stamps.includes(stamp)) return runAt({ ensemble, folder }, stamp);
  if (stamps.length === 0) throw noRuns(store, name, []);
  throw new OrchestraError("invalid_input", `${ensemble} has no run ${stamp}. Choose from: ${listNames(stamps, 3)}.`);
}

/** An ensemble that the project has, but has not run, is found with no stamps. */
export function findEnsemble(store: RunStore, all: readonly EnsembleRuns[], name: string): EnsembleRuns {
  const matching = matchEnsembles(all, name.replace(/\/+$/, ""));
  if (matching.length > 1) throw ambiguous(name, namesOf(matching));
  if (matching[0]) return matching[0];
  const ensemble = ensemblePathOf(store, name);
  if (ensemble === undefined) throw noRuns(store, name, all);
  const folder = join(artifactsFolder(store), ensemble);
  return all.find((each) => each.ensemble === ensemble) ?? { ensemble, folder, stamps: [] };
}

/** The runs of one ensemble, or of each in turn, newest first. */
export function runsNamed(store: RunStore, all: readonly EnsembleRuns[], ensemble: string | undefined): StoredRun[] {
  return (ensemble === undefined ? all : [findEnsemble(store, all, ensemble)]).flatMap(runsOf);
}

/** The folder below `artifacts/` that a run of this ensemble would go to. */
export function ensemblePathOf(store: RunStore, reference: string): string | undefined {
  const found = store.resolveEnsemble(reference);
  return found && ensemblePath(found.subfolder, found.name);
}

/** The ensembles that a name could mean: by their whole path, or else by its end. */
export function matchEnsembles(among: readonly EnsembleRuns[], name: string): EnsembleRuns[] {
  const ending = `/${ensemblePath(posix.dirname(name), posix.basename(name))}`.toLowerCase();
  const loose = among.filter(({ ensemble }) => `/${ensemble}`.toLowerCase().endsWith(ending));
  const exact = among.find(({ ensemble }) => ensemble === name);
  if (!exact) return loose;
  // `review` may hold only copies of the runs of `team/review`.
  const original = loose.length > 1 ? originalOf(runAt(exact, exact.stamps[0] as string), loose) : undefined;
  return [loose.find(({ ensemble }) => ensemble === original?.ensemble) ?? exact];
}

const namesOf = (ensembles: readonly EnsembleRuns[]): string[] => ensembles.map(({ ensemble }) => ensemble);

export function ambiguous(typed: string, choices: readonly string[]): OrchestraError {
  return new OrchestraError("invalid_input", `"${typed}" could mean ${listNames(choices)}. Give one of them in full.`);
}

function noRuns(store: RunStore, typed: string, all: readonly EnsembleRuns[]): OrchestraError {
  const where = shownPath(artifactsFolder(store), store.cwd);
  if (typed === "") return new OrchestraError("invalid_input", `There are no runs in ${where} yet.`);
  const remedy = all.length > 0 ? `; ${suggest(typed, namesOf(all))}` : ".";
  return new OrchestraError("invalid_input", `No run in ${where} matches "${typed}"${remedy}`);
}

function runAtPath(store: RunStore, reference: string): StoredRun | undefined {
  const path = resolve(store.cwd, reference);
  const given = isFile(path) ? (/\.(jsonl?|md)$/.test(path) ? dirname(path) : undefined) : path;
  if (given === undefined || !holdsRun(given)) return undefined;
  const folder = realpathSync(given);
  const artifacts = artifactsFolder(store);
  const inside = isFolder(artifacts) ? shownPath(dirname(folder), realpathSync(artifacts)) : dirname(folder);
  const ensemble = inside === dirname(folder) ? basename(inside) : inside.replaceAll("\\", "/");
  return runAt({ ensemble, folder: dirname(folder) }, basename(folder));
}

/** What may be typed for a stored run: an ensemble's name or, once that and a slash are typed, `NAME/STAMP`. */
export function runReferences(store: ProjectFolders, typed: string): string[] {
  const references = ensemblesWithRuns(store).flatMap(({ ensemble, stamps }) =>
    [ensemble, posix.basename(ensemble)].flatMap((name) =>
      typed.startsWith(`${name}/`) ? stamps.map((stamp) => `${name}/${stamp}`) : name,
    ),
  );
  return [...new Set(references)];
}
