import { isOrchestraError, OrchestraError } from "@orchestra/core";
import type { Results } from "@orchestra/core/report";
import { findRuns, findRunsByName } from "../find/find-runs.ts";
import type { RunStore } from "../folders/project-folders.ts";
import { ensemblesWithRuns } from "../folders/stored-runs.ts";
import { originalOf } from "../llm-orc/mcp-copies.ts";
import { type RunContents, type RunSummary, readRun } from "./read-run.ts";
import type { SkippedRun } from "./read-runs.ts";

/** A stored run, with its results. */
export interface OpenedRun {
  /** Its status and figures. */
  readonly summary: RunSummary;
  /** An absolute path. */
  readonly folder: string;
  /** What it was run on. */
  readonly input: unknown;
  /** Of a run with no record, the tasks that had ended, by their paths. */
  readonly results: Results;
  /** Its `execution.json` as it is stored. A run with none gets the first keys of one. */
  readonly document: unknown;
  /** Of its top-level agents. */
  readonly analysis: {
    readonly total_agents: number;
    readonly successful_agents: number;
    readonly failed_agents: number;
    readonly agent_success_rate: number | null;
  };
  /** Newer runs that could not be read. */
  readonly skipped: readonly SkippedRun[];
}

/** How a reference is read. */
export interface OpenOptions {
  /** Whether the reference may be the path of a folder anywhere. A server leaves this off. */
  readonly allowPath?: boolean;
}

/** The newest readable run that a reference means. */
export async function openRun(store: RunStore, reference?: string, options: OpenOptions = {}): Promise<OpenedRun> {
  const runs = (options.allowPath ? findRuns : findRunsByName)(store, reference);
  const skipped: SkippedRun[] = [];
  for (const run of runs) {
    try {
      // A copy lacks the usage, so it opens only if it is named.
      const chosen = (runs.length > 1 && originalOf(run, ensemblesWithRuns(store))) || run;
      return { ...analysed(await readRun(chosen, true)), folder: chosen.folder, skipped };
    } catch (error) {
      if (!isOrchestraError(error)) throw error;
      skipped.push({ id: run.id, reason: error.message });
    }
  }
  const rest = runs.length > 1 ? " No earlier run can be read either." : "";
  throw new OrchestraError("storage", `${skipped[0]?.reason}${rest}`);
}

function analysed({ summary, input, results, record }: RunContents): Omit<OpenedRun, "folder" | "skipped"> {
  // An instance counts as part of the fan-out that gathers it.
  const agents = Object.entries(results).filter(([name]) => {
    const holder = /^(.+?)(?:\[\d+\]|\/)/.exec(name)?.[1];
    return holder === undefined || !Object.hasOwn(results, holder);
  });
  const having = (status: string): number => agents.filter(([, result]) => result.status === status).length;
  const analysis = {
    total_agents: agents.length,
    successful_agents: having("success"),
    failed_agents: having("failed"),
    agent_success_rate: agents.length > 0 ? having("success") / agents.length : null,
  };
  const { ensemble, status } = summary;
  const document = record?.document ?? { ensemble, status, input: { data: input }, results };
  return { summary, input, results, document, analysis };
}
