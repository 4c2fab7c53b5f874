import { isFolder } from "@orchestra/core/internal/node";
import { type RunRecord, showResponse } from "@orchestra/core/report";
import { findRunsByName, runsNamed } from "../find/find-runs.ts";
import { changedAt, isInProgress } from "../folders/in-progress.ts";
import type { RunStore } from "../folders/project-folders.ts";
import { type EnsembleRuns, ensemblesWithRuns, newestFirst, type StoredRun } from "../folders/stored-runs.ts";
import type { RunSummary } from "./read-run.ts";
import { readRuns, type SkippedRun } from "./read-runs.ts";

const EXCERPT_LENGTH = 160;
const MOST_REMEMBERED = 5000;

/** A run in a list. */
export interface RunRow extends RunSummary {
  /** How its input begins. */
  readonly excerpt: string;
  /** Its answer is whole, although its status says that something failed. */
  readonly degraded?: boolean;
}

/** The newest runs. */
export interface RunListing {
  /** Newest first. */
  readonly runs: readonly RunRow[];
  /** Those that cannot be read. */
  readonly skipped: readonly SkippedRun[];
  /** There are older ones, past the limit. */
  readonly more: boolean;
}

function remember<Value>(cache: Map<string, Value>, key: string, value: Value): void {
  if (cache.size >= MOST_REMEMBERED) cache.clear();
  cache.set(key, value);
}

/** A project's runs, for a reader that keeps asking. A run that has ended is read once. */
export class RunIndex {
  readonly #rows = new Map<string, RunRow>();
  readonly #found = new Map<string, StoredRun>();

  /** The store is opened for each look-up, so that an ensemble which was added since is known. */
  constructor(private readonly openStore: () => RunStore) {}

  /** The reference is never taken for a path. */
  find(reference: string): StoredRun {
    const known = this.#found.get(reference);
    if (known && isFolder(known.folder)) return known;
    const [run] = findRunsByName(this.openStore(), reference);
    remember(this.#found, run.id, run);
    return run;
  }

  /** The newest runs of one ensemble, or of all. */
  async list({ ensemble, limit }: { readonly ensemble?: string; readonly limit: number }): Promise<RunListing> {
    const store = this.openStore();
    const all = ensemblesWithRuns(store);
    const runs: RunRow[] = [];
    const skipped: SkippedRun[] = [];
    for (const run of runsNamed(store, all, ensemble).sort(newestFirst)) {
      if (runs.length === limit) return { runs, skipped, more: true };
      // It changes when the run gains a record, a lock or a validator's journal.
      const version = `${run.folder} ${changedAt(run.folder)}`;
      const row = this.#rows.get(version) ?? (await rowOf(run, all, skipped));
      if (row) runs.push(row);
      if (row && row.status !== "running" && !this.#rows.has(version)) remember(this.#rows, version, row);
    }
    return { runs, skipped, more: false };
  }
}

async function rowOf(run: StoredRun, all: readonly EnsembleRuns[], skipped: SkippedRun[]): Promise<RunRow | undefined> {
  // One that has only just started is not damaged.
  const { value: contents } = await readRuns([run], all, isInProgress(run) ? [] : skipped).next();
  if (!contents) return undefined;
  const { summary, input, record } = contents;
  // Joined afresh, as a slice would keep the whole input in memory.
  const excerpt = [...showResponse(input ?? "").slice(0, EXCERPT_LENGTH)].join("");
  return { ...summary, excerpt, degraded: (record?.document as Partial<RunRecord> | undefined)?.degraded };
}
