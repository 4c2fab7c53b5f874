import type { Ensemble, Journal, Outcome, RunEvent, RunOptions, Spend } from "@orchestra/core";
import { NO_SPEND, type RemoteDriver } from "@orchestra/core/internal/driving";
import type { Project } from "@orchestra/project";

/** Has a run's tasks carried out outside this process, as `temporalExecutor()` from `@orchestra/temporal` does. */
export interface Executor {
  /** Called before anything is recorded. To refuse the run, reject: it then leaves nothing behind. */
  open(run: ExecutorRun): Promise<Execution>;
}

/** A run that is about to start, or one that an executor has already and is to follow again. */
export interface ExecutorRun {
  /** The caller's project. */
  readonly project: Project;
  /** What to run. */
  readonly ensemble: Ensemble<string, Record<string, unknown>>;
  /** What `resume` knows the run by. */
  readonly id: string;
  /** Where its journal and records are. */
  readonly folder: string;
  /** The run's input. */
  readonly input: unknown;
  /** Its attachments, limits and answers. Their `journal` reads the runs that this one continues. */
  readonly options: RunOptions;
}

/** An executor's part in one run. */
export interface Execution {
  /** Takes the place of the run's own journal. */
  readonly journal: Required<Pick<Journal, "read" | "append">>;
  /** In milliseconds since 1970. */
  readonly startedAt: number;
  /** Carries out the tasks. It is called once at most. */
  run(context: ExecutionContext): Promise<ExecutionResult>;
  /** Called once the run has ended, however it did. */
  close(): Promise<void>;
}

/** What an execution is given to run with. */
export interface ExecutionContext {
  /** Journals an event and passes it to the run's listeners. The runtime publishes `run-start` and `run-end`. */
  publish(event: RunEvent): void;
  /** Aborts when the run is cancelled. */
  readonly signal: AbortSignal;
  /** What the runs that this one continues count against its caps. */
  readonly spent: Spend;
}

/** How an execution ended. */
export interface ExecutionResult {
  /** The whole ensemble's, with those of its agents. */
  readonly outcome: Outcome;
  /** What counts against the run's caps, `spent` included. */
  readonly charged: Spend;
  /** Why the run ended early. It is thrown once the results are stored. */
  readonly failure?: Error;
}

interface Delegation {
  readonly journal: Journal;
  readonly steering: RemoteDriver;
  failure?: Error;
}

/** @internal Gives the journal and the steering with which core's `Run` leaves its tasks to an executor. */
export function delegate(executor: Executor, run: ExecutorRun, warning?: string): Delegation {
  const cancelling = new AbortController();
  let execution: Execution;
  let time: number;
  const delegation: Delegation = {
    journal: {
      async open() {
        execution = await executor.open(run);
        time = execution.startedAt;
      },
      read: () => execution.journal.read(),
      append: (record) => execution.journal.append(record),
      close: () => execution.close(),
    },
    steering: {
      now: () => time,
      driver: ({ meter: { account } }, recorder) => ({
        cancel: () => cancelling.abort(),
        async drive() {
          const publish = (event: RunEvent): void => {
            time = event.time;
            recorder.publish(event);
          };
          if (warning) recorder.publish({ type: "warning", agent: "", message: warning });
          const result = await execution.run({ publish, signal: cancelling.signal, spent: account?.spent ?? NO_SPEND });
          if (account) account.spent = result.charged;
          delegation.failure = result.failure;
          return result.outcome;
        },
      }),
    },
  };
  return delegation;
}
