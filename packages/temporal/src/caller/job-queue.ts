import { setTimeout as sleep } from "node:timers/promises";
import { OrchestraError } from "@orchestra/core";
import { messageOf } from "@orchestra/core/report";
import type { WorkflowClient } from "../connection/workflow-client.ts";
import { failedJob, type Job, JobFiles, type JobResult, LOST } from "../state/jobs.ts";
import { noWorkerMessage } from "../state/queues.ts";
import type { SharedStore } from "../state/shared-store.ts";

const POLL_MS = 10;
const CHECK_MS = 1000;
/** With no result for this long, the caller looks for its workers. */
const SILENCE_MS = 15_000;

interface Waiting {
  readonly queue: string;
  /** Absent until Temporal has been told of the job. */
  workflow?: string;
  settle(result: JobResult): void;
}

/** Sends a map's jobs to the workers, and waits for their results. The jobs of each moment share a workflow. */
export class JobQueue {
  readonly #files: JobFiles;
  readonly #waiting = new Map<number, Waiting>();
  /** The workflows of jobs that were given up, which may still be running. */
  readonly #abandoned = new Set<string>();
  readonly #workers = new Map<string, number>();
  readonly #closing = new AbortController();
  readonly #loops: Promise<unknown>;
  #lastId = 0;
  #heardAt = Date.now();

  constructor(
    private readonly client: WorkflowClient,
    private readonly store: SharedStore,
    private readonly warn: (message: string) => void,
  ) {
    this.#files = new JobFiles(store);
    this.#files.create();
    this.#loops = Promise.all([
      this.#every(POLL_MS, () => this.#submit()),
      this.#every(POLL_MS, async () => this.#collect()),
      this.#every(CHECK_MS, () => this.#check()),
    ]);
  }

  /** How many jobs the workers that have answered take at once. */
  get slots(): number {
    let total = 0;
    for (const slots of this.#workers.values()) total += slots;
    return total;
  }

  /** Rejects with the signal's reason once that aborts. */
  run(job: Job, queue: string, signal: AbortSignal): Promise<JobResult> {
    const id = ++this.#lastId;
    return new Promise((resolve, reject) => {
      signal.throwIfAborted();
      this.#files.post(id, job);
      const abandon = (): void => {
        this.#waiting.delete(id);
        if (waiting.workflow) this.#abandoned.add(waiting.workflow);
        reject(signal.reason);
      };
      const settle = (result: JobResult): void => {
        signal.removeEventListener("abort", abandon);
        this.#waiting.delete(id);
        resolve(result);
      };
      const waiting: Waiting = { queue, settle };
      if (this.#waiting.size === 0) this.#heardAt = Date.now();
      this.#waiting.set(id, waiting);
      signal.addEventListener("abort", abandon);
    });
  }

  /** Removes the jobs that are still open, and stops those at work. */
  async close(): Promise<void> {
    this.#closing.abort();
    await this.#loops;
    this.store.remove();
    await Promise.allSettled([...this.#abandoned].map((workflow) => this.client.cancel(workflow)));
  }

  /** A server or a folder that is out of reach may come back, so a failure is a warning and the step is tried again. */
  async #every(ms: number, step: () => Promise<void>): Promise<void> {
    const { signal } = this.#closing;
    while (!signal.aborted) {
      const hasFailed = await step().catch((error: unknown) => this.warn(`The map waits. ${messageOf(error)}`) ?? true);
      await sleep(hasFailed ? CHECK_MS : ms, undefined, { signal }).catch(() => {});
    }
  }

  async #submit(): Promise<void> {
    const unsent = [...this.#waiting].filter(([, { workflow }]) => workflow === undefined);
    if (unsent.length === 0) return;
    const workflow = `${this.store.run}-${unsent[0]?.[0]}-${unsent.at(-1)?.[0]}`;
    await this.client.startJobs(workflow, {
      run: this.store.run,
      jobs: unsent.map(([job, { queue }]) => ({ job, queue })),
    });
    for (const [id, waiting] of unsent) {
      waiting.workflow = workflow;
      if (!this.#waiting.has(id)) this.#abandoned.add(workflow);
    }
  }

  #collect(): void {
    if (this.#waiting.size === 0) return;
    for (const [id, result] of this.#files.collect()) {
      this.#heardAt = Date.now();
      if (result.worker) this.#workers.set(result.worker.id, result.worker.slots);
      this.#waiting.get(id)?.settle(result);
    }
  }

  /** Finds the jobs that will never have a result, since their workflow has ended without one. */
  async #check(): Promise<void> {
    for (const workflow of new Set([...this.#waiting.values()].flatMap((each) => each.workflow ?? []))) {
      if (this.#closing.signal.aborted) return;
      const status = await this.client.statusOf(workflow);
      if (status.state === "running") continue;
      this.#collect();
      const error = status.state === "failed" ? new OrchestraError("invalid_configuration", status.reason) : LOST;
      for (const waiting of this.#waiting.values()) if (waiting.workflow === workflow) waiting.settle(failedJob(error));
    }
    if (this.#waiting.size === 0 || Date.now() - this.#heardAt < SILENCE_MS) return;
    const needed = [...new Set([...this.#waiting.values()].map(({ queue }) => queue))];
    const served = await this.client.servedQueues(needed);
    const unserved = needed.filter((queue) => !served.has(queue));
    if (unserved.length > 0) this.warn(noWorkerMessage(unserved, this.client.address));
  }
}
