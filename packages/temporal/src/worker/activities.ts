import { isOrchestraError } from "@orchestra/core";
import { ApplicationFailure, Context } from "@temporalio/activity";
import { failedJob, JobFiles, LOST } from "../state/jobs.ts";
import { SharedStore } from "../state/shared-store.ts";
import type { Activities } from "../workflow/protocol.ts";
import { takeStep } from "./next-step.ts";
import { performJob } from "./perform-job.ts";
import { performBatch } from "./perform-task.ts";
import { BatchAccount } from "./remote-ledger.ts";
import type { RunCache } from "./run-cache.ts";

/** A heartbeat is also how a worker learns that its run was cancelled. */
export const HEARTBEAT_MS = 1000;

export function activitiesOf(runs: RunCache, { store, slots }: { store: string; slots: number }): Activities {
  return {
    advance: (input) => withHeartbeat(() => runs.use(input.run, (run) => takeStep(run, input))),
    perform: (input) =>
      withHeartbeat(async ({ client, info: { attempt }, cancellationSignal: signal }) => {
        const account = new BatchAccount(client.workflow.getHandle(input.run), input.batch, attempt);
        await runs.use(input.run, (run) => performBatch(run, account, signal));
        signal.throwIfAborted();
        return { attempt, charged: account.charged };
      }),
    performJob: ({ run: id, job }) =>
      withHeartbeat(async ({ cancellationSignal: signal }) => {
        const files = new JobFiles(new SharedStore(store, id));
        await runs.use(id, async (run) => {
          const taken = files.take(job);
          files.finish(job, taken ? await performJob(run, taken, slots, signal) : failedJob(LOST));
        });
      }),
  };
}

/** An `OrchestraError` ends the run. After any other error, Temporal tries the activity again. */
async function withHeartbeat<Result>(work: (context: Context) => Promise<Result>): Promise<Result> {
  const context = Context.current();
  const timer = setInterval(() => context.heartbeat(), HEARTBEAT_MS);
  try {
    return await work(context);
  } catch (error) {
    // A worker that was taken for dead may wake to find the run's files gone, which is no fault.
    context.cancellationSignal.throwIfAborted();
    throw isOrchestraError(error) ? ApplicationFailure.nonRetryable(error.message, error.code) : error;
  } finally {
    clearInterval(timer);
  }
}
