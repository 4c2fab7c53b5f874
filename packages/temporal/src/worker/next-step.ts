import type { Leaf } from "@orchestra/core/extend";
import type { Task } from "@orchestra/core/internal/driving";
import { queueOf } from "../state/queues.ts";
import type { Change, Replica } from "../state/replica.ts";
import { readValues, writeOnce } from "../state/shared-store.ts";
import { questionOf, TaskLog } from "../state/task-log.ts";
import type { Batch, StepInput, StepResult } from "../workflow/protocol.ts";
import { catchUp, type LoadedRun } from "./load-run.ts";

/** Temporal allows a workflow 2,000 pending activities. */
const MOST_PENDING = 1000;
/** So that a queue with no worker cannot hold up the others. */
const MOST_PENDING_IN_QUEUE = 500;
/** A queue starts with this many, and grows as tasks end, so that quick tasks are soon found out. */
const FIRST_PENDING_IN_QUEUE = 64;
/** Each reservation is an update, of which a history takes 2,000, and the pending must end within this one. */
const MOST_PENDING_UNDER_CAP = 128;
/** Quick tasks share an activity, as one costs more than they do. */
const BATCH_MS = 500;
const LARGEST_BATCH = 64;
/** No heartbeat is sent during a step, and one that reuses a large run could last for many. */
const LONGEST_STEP_MS = 1000;

/** A task may be ready for thousands of steps, and its fingerprint is costly. */
const lookedUp = new WeakSet<Task<Leaf>>();

/** Takes the scheduler's next step and stores it. A step that is stored already is read, so a retry changes nothing. */
export async function takeStep(run: LoadedRun, input: StepInput): Promise<StepResult> {
  const { replica, store } = run;
  await catchUp(run, input.step - 1);
  const file = store.stepFile(input.step);
  let changes = readValues<Change>(file);
  if (changes) {
    await catchUp(run, input.step);
  } else {
    try {
      changes = nextStep(run, input);
      replica.step = input.step;
      if (!writeOnce(file, changes)) throw new Error(`Another worker has taken step ${input.step} meanwhile.`);
    } catch (error) {
      run.hasDiverged = true;
      throw error;
    }
  }
  return {
    batches: batchesIn(changes),
    hasMore: changes.at(-1)?.type === "pause",
    isOver: replica.outcome !== undefined,
    ...(input.isDraining && run.hasCaps && { capped: cappedIn(replica) }),
  };
}

/** Ends the tasks that have a result and sends those that are ready. Gives the changes that it applied. */
function nextStep(run: LoadedRun, input: StepInput): Change[] {
  const { replica, store } = run;
  const time = Date.now();
  const changes: Change[] = [];
  const apply = (change: Change): void => {
    changes.push(change);
    replica.apply(change);
  };
  for (const batch of input.ended) {
    for (const task of replica.batches.get(batch)?.tasks ?? []) {
      const log = new TaskLog(store, task);
      const { outcome, fingerprint, expired } = log.end ?? {};
      if (outcome && questionOf(outcome)) apply({ type: "ask", task, outcome, time });
      else if (outcome) apply({ type: "end", task, outcome, fingerprint, expired, records: log.records.length, time });
    }
    apply({ type: "close", batch, time });
  }
  for (const { agent, text } of input.answers) apply({ type: "answer", task: agent, text, time });
  if (input.isDraining) return [...changes, { type: "drain", time }];

  const allocator = new BatchAllocator(replica, input.step, run.hasCaps);
  // Sending a task lets its fan-out make another, which this loop then reaches.
  for (const [path, task] of replica.ready) {
    const earlier = earlierResult(run, task);
    const batch = earlier ? undefined : allocator.batchFor(task);
    if (earlier) apply({ type: "end", task: path, ...earlier, records: 0, time });
    if (batch) apply({ type: "send", task: path, ...batch, time });
    if ((earlier || batch) && Date.now() - time > LONGEST_STEP_MS) return [...changes, { type: "pause", time }];
  }
  return changes;
}

function batchesIn(changes: readonly Change[]): Batch[] {
  const batches = new Map<string, Batch>();
  for (const change of changes) {
    if (change.type !== "send" || batches.has(change.batch)) continue;
    batches.set(change.batch, { id: change.batch, queue: change.queue, label: change.task });
  }
  return [...batches.values()];
}

/** The paths of the open nested ensembles that have a cap. */
function cappedIn({ open }: Replica): string[] {
  const paths = new Set<string>();
  for (const task of open.values()) {
    for (let above = task.parent; above; above = above.parent) if (above.work.caps) paths.add(above.path);
  }
  return [...paths];
}

/** What is reused needs no activity, nor a worker on its queue. */
function earlierResult(
  { services: { cache }, hasPast, request, replica }: LoadedRun,
  task: Task<Leaf>,
): Pick<Extract<Change, { type: "end" }>, "outcome" | "fingerprint"> | undefined {
  if (!hasPast || lookedUp.has(task)) return undefined;
  lookedUp.add(task);
  if (Object.hasOwn(request.answers, task.path) || replica.answers.has(task.path)) return undefined;
  try {
    return cache.reusable(task, cache.fingerprintsOf(task));
  } catch {
    // A message that cannot be built fails again on a worker, where that is the task's outcome.
    return undefined;
  }
}

/** Puts the tasks of one step into batches, as far as the limits on pending activities allow. */
class BatchAllocator {
  readonly #pending = new Map<string, number>();
  readonly #filling = new Map<Leaf, { readonly batch: string; readonly queue: string; room: number }>();
  readonly #most: number;
  #made = 0;

  constructor(
    private readonly replica: Replica,
    private readonly step: number,
    private readonly hasCaps: boolean,
  ) {
    const { limits, batches } = replica;
    this.#most = Math.min(limits.maxConcurrent, hasCaps ? MOST_PENDING_UNDER_CAP : MOST_PENDING);
    for (const { queue } of batches.values()) this.#pending.set(queue, (this.#pending.get(queue) ?? 0) + 1);
  }

  batchFor({ work, path }: Task<Leaf>): { batch: string; queue: string } | undefined {
    const filling = this.#filling.get(work);
    if (filling && filling.room-- > 0) return { batch: filling.batch, queue: filling.queue };
    const queue = queueOf(work);
    const pending = this.#pending.get(queue) ?? 0;
    const { batches, ended } = this.replica;
    const mostInQueue = Math.min(FIRST_PENDING_IN_QUEUE + Math.floor(ended / 2), MOST_PENDING_IN_QUEUE);
    if (batches.size >= this.#most || pending >= mostInQueue) return undefined;
    this.#pending.set(queue, pending + 1);
    const batch = `${this.step}.${this.#made++}`;
    this.#filling.set(work, { batch, queue, room: this.#sizeFor(path) - 1 });
    return { batch, queue };
  }

  #sizeFor(path: string): number {
    const meanMs = this.hasCaps ? undefined : this.replica.meanMsOf(path);
    return meanMs === undefined ? 1 : Math.min(Math.floor(BATCH_MS / meanMs), LARGEST_BATCH);
  }
}
