import type { Run, RunResult } from "@orchestra/core";
import type { RunRecord } from "@orchestra/core/report";
import type { EvaluationDocument, TuningDocument } from "@orchestra/eval";
import type { AnyEnsemble } from "./controls.ts";
import type { MapProgress } from "./map-progress.ts";
import type { RunOutcome } from "./outcome.ts";

/** Where a run is stored. */
export interface RunLocation {
  /** What `resume` and `artifacts` know it by. */
  readonly id: string;
  /** Where its journal and records are. */
  readonly folder: string;
}

/** A run in a project, in progress. */
export interface Invocation<Outputs = Record<string, unknown>> extends RunLocation {
  /** What is being run. */
  readonly ensemble: AnyEnsemble;
  /** For its events. */
  readonly run: Run<Outputs>;
  /** Resolves once the run has passed its checks and has a journal. If it is refused, rejects as `finished` does. */
  started(): Promise<void>;
  /** Resolves once the run has ended and its record is written. */
  readonly finished: Promise<FinishedRun<Outputs>>;
}

/** A run that has ended and been stored. */
export interface FinishedRun<Outputs = Record<string, unknown>> extends RunLocation {
  /** As `ensemble.run()` gives it. */
  readonly result: RunResult<Outputs>;
  /** What `execution.json` holds. */
  readonly record: RunRecord;
  /** Whether it is whole, what it lacks and how to go on. */
  readonly outcome: RunOutcome;
  /** If the run is an evaluation, what `evaluation.json` holds. */
  readonly evaluation?: EvaluationDocument;
  /** If the run is a map, how its rows ended and what they cost. */
  readonly map?: MapProgress;
  /** If the run is a tuning, what `tuning.json` holds. */
  readonly tuning?: TuningDocument;
  /** Why the record could not be saved. The results are whole all the same. */
  readonly unsaved?: string;
}
