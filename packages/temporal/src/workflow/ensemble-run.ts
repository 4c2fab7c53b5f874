import {
  ApplicationFailure,
  CancellationScope,
  condition,
  defineSignal,
  defineUpdate,
  makeContinueAsNewFunc,
  scheduleActivity,
  setHandler,
  workflowInfo,
} from "@temporalio/workflow";
import { ACTIVITY_OPTIONS } from "./activity-options.ts";
import { Ledger } from "./ledger.ts";
import {
  ANSWER_SIGNAL,
  type Answer,
  type Batch,
  type BatchInput,
  type BatchSpend,
  NO_ROOM_YET,
  RESERVE_UPDATE,
  type ReserveRequest,
  type ReserveResult,
  type StepInput,
  type StepResult,
  taskQueueOf,
  type WorkflowInput,
} from "./protocol.ts";

// Running workflows replay this file. A change to what it does must be guarded with `patched`.

/** Temporal ends a history at 51,200 events or 2,000 updates. The rest is room for the pending batches to end. */
const MOST_EVENTS = { first: 4000, later: 8000 };
const MOST_UPDATES = 400;
/**
 * A worker that takes a run over must replay its history within one workflow task, or start again for ever, and a long
 * history takes a busy machine more than the default 10 seconds. But a vanished worker holds up the run for twice this
 * time, so the first history, which is all that most runs have, keeps the default and is short.
 */
const LATER_HISTORY = { workflowTaskTimeout: "60 seconds" } as const;
/** A step costs the server as much as a batch does. While this many keep the workers busy, a step waits for several to end. */
const BACKLOG = 32;
const GATHERING_MS = 500;
const LONGEST_LABEL = 100;

/**
 * One run of an ensemble. It asks core's scheduler for a step whenever something has happened, and starts an activity
 * for each batch in it. The scheduler is reached through an activity, as it reads files and values of any size.
 */
export async function ensembleRun(input: WorkflowInput): Promise<void> {
  const { run } = input;
  const ledger = new Ledger(input);
  const mostEvents = input.step === undefined ? MOST_EVENTS.first : MOST_EVENTS.later;
  const scope = new CancellationScope();
  const answers = [...(input.answers ?? [])];
  const ended: string[] = [];
  const failures: unknown[] = [];
  let [step, pending, updates] = [input.step ?? 0, 0, 0];

  setHandler(defineSignal<[Answer]>(ANSWER_SIGNAL), (answer) => {
    // Anyone may send one, from Temporal's own tools too.
    if (typeof answer?.agent === "string" && typeof answer.text === "string") answers.push(answer);
  });
  const reserve = (request: ReserveRequest): ReserveResult => {
    updates++;
    return ledger.reserve(request);
  };
  setHandler(defineUpdate<ReserveResult, [ReserveRequest]>(RESERVE_UPDATE), reserve, {
    validator(request) {
      if (ledger.changesNothing(request))
        throw ApplicationFailure.nonRetryable("The budget has no room yet.", NO_ROOM_YET);
    },
  });

  const perform = async ({ id, queue, label }: Batch): Promise<void> => {
    pending++;
    ledger.open(id, label);
    try {
      const options = { ...ACTIVITY_OPTIONS, taskQueue: taskQueueOf(queue), summary: label.slice(0, LONGEST_LABEL) };
      const batch: BatchInput = { run, batch: id };
      ledger.close(id, await scheduleActivity<BatchSpend>("perform", [batch], options));
      ended.push(id);
    } catch (error) {
      failures.push(error);
    } finally {
      pending--;
    }
  };

  /** Gives `true` once the run is over, and `false` when it is time to continue as new. */
  const drive = async (): Promise<boolean> => {
    for (;;) {
      const isDraining = workflowInfo().historyLength > mostEvents || updates > MOST_UPDATES;
      const latest: StepInput = { run, step: ++step, ended: ended.splice(0), answers: answers.splice(0), isDraining };
      const { batches, hasMore, isOver, capped } = await scheduleActivity<StepResult>(
        "advance",
        [latest],
        ACTIVITY_OPTIONS,
      );
      for (const batch of batches) void perform(batch);
      // Neither an activity nor a request to cancel carries over to the next history.
      const isSettled = pending + ended.length + failures.length === 0 && !scope.consideredCancelled;
      if (isDraining && isSettled) ledger.keepOnly(capped ?? []);
      if (isOver || (isDraining && isSettled)) return isOver;
      await condition(() => hasMore || ended.length + answers.length + failures.length > 0);
      if (!hasMore && pending >= BACKLOG) await condition(() => ended.length >= pending / 4, GATHERING_MS);
      if (failures.length > 0) throw failures[0];
    }
  };

  try {
    if (await scope.run(drive)) return;
  } catch (error) {
    scope.cancel();
    // The caller collects what has finished once the workflow has closed.
    await CancellationScope.nonCancellable(() => condition(() => pending === 0));
    throw error;
  }
  await makeContinueAsNewFunc<typeof ensembleRun>(LATER_HISTORY)({ ...input, ...ledger.totals(), step, answers });
}
