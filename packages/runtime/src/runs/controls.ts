import type { AskPerson, Ensemble, RunOptions } from "@orchestra/core";
import type { Executor } from "./executor.ts";

/** An ensemble of any input and outputs, whether it was loaded or built in code. */
// biome-ignore lint/suspicious/noExplicitAny: Ensemble is invariant in its type parameters
export type AnyEnsemble = Ensemble<any, any, any>;

/** What every operation that starts a run takes. */
export interface RunControls {
  /** Stops requests and scripts at once. The result keeps what had finished. */
  readonly signal?: AbortSignal;
  /** Calls at once over all providers and scripts, in place of the configured limit. 0 is no limit. */
  readonly maxConcurrent?: number;
  /** In place of the ensemble's `max_cost`. `Infinity` is no cap. */
  readonly maxCost?: number;
  /** In place of the ensemble's `max_tokens_total`. */
  readonly maxTokensTotal?: number;
  /** From `sharedBudget()`: a cap on this run and others together. */
  readonly budget?: RunOptions["budget"];
  /** Wrap every model call of the run, as in `ensemble.run()`. They are not stored, so give them again to `resume`. */
  readonly layers?: RunOptions["layers"];
  /**
   * Whether model calls are answered from the project's answer store, and new answers kept there. `"fresh"` asks anew
   * and replaces what is stored. Default: `true` for an evaluation or a tuning, and for `resume` what the run was started with.
   */
  readonly reuse?: boolean | "fresh";
  /**
   * Sends calls through their vendors' batch APIs, at half the price, and waits for them. `"no-wait"` stops the run in
   * place of waiting. `"cancel"` cancels the batches of the run that is continued, and keeps what they had answered.
   * Default: for `resume`, whether the run used batches.
   */
  readonly batch?: boolean | "no-wait" | "cancel";
  /** Called for each question that `answers` does not settle. */
  readonly ask?: AskPerson;
  /** By the path of the agent that asks. */
  readonly answers?: Readonly<Record<string, string>>;
  /** Has the tasks carried out in other processes, such as Temporal's workers. */
  readonly executor?: Executor;
  /** A sentence to end the error for a missing key with: how your user can go on without one. */
  readonly keyHint?: string;
}
