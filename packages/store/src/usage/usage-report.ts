import { figuresOf, STATES, stateNamed, type UsageFigures } from "@orchestra/core/report";
import { runsNamed } from "../find/find-runs.ts";
import type { RunStore } from "../folders/project-folders.ts";
import { timeOf } from "../folders/stamp.ts";
import { ensemblesWithRuns } from "../folders/stored-runs.ts";
import type { RunContents } from "../read/read-run.ts";
import { readRuns, type SkippedRun } from "../read/read-runs.ts";
import { addTally, NO_TALLY, type Tally, UNPRICED_CALL } from "../read/usage-by-model.ts";

/** What some runs came to. */
export interface UsageRow extends UsageFigures {
  /** How many. */
  readonly runs: number;
  /** For a model, the time that its agents took, which may have overlapped. Otherwise, the runs' own. */
  readonly duration_ms: number;
  /** From 0 to 1: of the runs that came to an end or, for a model, of the agents that asked it. */
  readonly success_rate: number | null;
}

/** What the stored runs came to. */
export interface UsageReport {
  /** Of them all. */
  readonly total: UsageRow;
  /** Costliest first, and then by tokens. */
  readonly by_ensemble: readonly (UsageRow & { readonly ensemble: string })[];
  /** In the same order, each as `provider/model`. */
  readonly by_model: readonly (UsageRow & { readonly model: string })[];
  /** Oldest first, by the day in each run's stamp: `2026-12-25`. */
  readonly by_day: readonly (UsageRow & { readonly day: string })[];
  /** Runs that cannot be read, and are not counted. */
  readonly skipped: readonly SkippedRun[];
}

/** Which runs to count. */
export interface UsageOptions {
  /** Default: all of them. */
  readonly ensemble?: string;
  /** Only this many days, counting today. */
  readonly days?: number;
}

class Rows {
  readonly #rows = new Map<string, { runs: number; tally: Tally }>();

  add(key: string, more: Tally): void {
    const { runs, tally } = this.#rows.get(key) ?? { runs: 0, tally: NO_TALLY };
    this.#rows.set(key, { runs: runs + 1, tally: addTally(tally, more) });
  }

  costliestFirst(): [string, UsageRow][] {
    return this.byKey().sort(
      ([, a], [, b]) => (b.cost_usd ?? 0) - (a.cost_usd ?? 0) || b.total_tokens - a.total_tokens,
    );
  }

  byKey(): [string, UsageRow][] {
    return [...this.#rows].sort(([a], [b]) => (a < b ? -1 : 1)).map(([key, row]) => [key, rowOf(row.runs, row.tally)]);
  }
}

/** Tokens, cost, time and success rate over the stored runs. */
export async function usageReport(store: RunStore, { ensemble, days }: UsageOptions = {}): Promise<UsageReport> {
  const all = ensemblesWithRuns(store);
  const since = days === undefined ? -Infinity : startOfDay(1 - days);
  const recent = runsNamed(store, all, ensemble).filter(({ stamp }) => !(timeOf(stamp) < since));
  const [ensembles, models, dates] = [new Rows(), new Rows(), new Rows()];
  const skipped: SkippedRun[] = [];
  let [runs, total] = [0, NO_TALLY];
  for await (const run of readRuns(recent, all, skipped)) {
    const tally = tallyOf(run);
    [runs, total] = [runs + 1, addTally(total, tally)];
    ensembles.add(run.summary.ensemble, tally);
    dates.add(run.summary.stamp.replace(/^(\d{4})(\d\d)(\d\d).*/, "$1-$2-$3"), tally);
    for (const [model, share] of run.byModel) models.add(model, share);
  }
  return {
    total: rowOf(runs, total),
    by_ensemble: ensembles.costliestFirst().map(([ensemble, row]) => ({ ensemble, ...row })),
    by_model: models.costliestFirst().map(([model, row]) => ({ model, ...row })),
    by_day: dates.byKey().map(([day, row]) => ({ day, ...row })),
    skipped,
  };
}

function startOfDay(fromToday: number): number {
  const now = new Date();
  return new Date(now.getFullYear(), now.getMonth(), now.getDate() + fromToday).getTime();
}

function tallyOf({ summary, byModel, unaccounted }: RunContents): Tally {
  const state = stateNamed(summary.status);
  return {
    usage: unaccounted ? UNPRICED_CALL : byModel.total,
    durationMs: summary.duration_ms ?? 0,
    finished: Number(state !== undefined && !STATES[state].unfinished),
    succeeded: Number(state === "success"),
  };
}

function rowOf(runs: number, { usage, durationMs, finished, succeeded }: Tally): UsageRow {
  return {
    runs,
    ...figuresOf(usage),
    duration_ms: durationMs,
    success_rate: finished > 0 ? succeeded / finished : null,
  };
}
