import { setImmediate, setTimeout } from "node:timers/promises";
import {
  type AskPerson,
  type JournalRecord,
  OrchestraError,
  type Outcome,
  type RunEvent,
  type Spend,
} from "@orchestra/core";
import type { Graph } from "@orchestra/core/internal";
import { about, addSpend, type UntimedEvent } from "@orchestra/core/internal/driving";
import { listNames, messageOf } from "@orchestra/core/report";
import type { ExecutionResult } from "@orchestra/runtime";
import type { WorkflowClient, WorkflowStatus } from "../connection/workflow-client.ts";
import { type Change, Replica } from "../state/replica.ts";
import type { RunRequest } from "../state/request.ts";
import { readValues, type SharedStore } from "../state/shared-store.ts";
import { questionOf, reviveError, TaskLog } from "../state/task-log.ts";
import { HealthMonitor } from "./health-monitor.ts";
import type { MirrorJournal } from "./mirror-journal.ts";

const POLL_MS = 50;
/** Long enough for workers to learn of a cancellation at a heartbeat, and to stop their scripts. */
const CANCEL_MS = 5000;
/** How long a few tasks may block the rest before the caller warns of it. */
const BLOCKED_MS = 15_000;

interface FollowedRun {
  readonly client: WorkflowClient;
  readonly store: SharedStore;
  readonly graph: Graph;
  readonly request: RunRequest;
  readonly journal: MirrorJournal;
  readonly ask: AskPerson | undefined;
  publish(event: RunEvent): void;
}

/** Applies a run's steps as the workers store them, which gives the events and the outcome that one process would. */
export class Follower {
  readonly #replica: Replica;
  readonly #monitor: HealthMonitor;
  readonly #stopAsking = new AbortController();
  /** The outcomes whose questions have been put to the person. */
  readonly #asked = new WeakSet<Outcome>();
  /** The tasks whose answer is being typed, or is on its way to a worker. */
  readonly #awaitingAnswer = new Set<string>();
  #charged: Spend;
  /** When the change that is being applied was made. */
  #time: number;
  /** When the last step was read, if the workflow was draining then. */
  #drainingSince: number | undefined;
  #hasWarnedOfBlock = false;

  constructor(private readonly run: FollowedRun) {
    const { graph, request, client, store } = run;
    this.#charged = request.spent;
    this.#time = request.startedAt;
    this.#replica = new Replica(graph, request, (event) => this.#publish(event));
    this.#monitor = new HealthMonitor(client, store.run, (message) => this.#warn(message));
  }

  /** Sends the answers, and follows the run to its end. Gives `undefined` if the caller detaches first. */
  async follow(
    answers: RunRequest["answers"],
    signal: AbortSignal,
    isDetached: () => boolean,
  ): Promise<ExecutionResult | undefined> {
    const replica = this.#replica;
    const queues = (): string[] => [...replica.batches.values()].map(({ queue }) => queue);
    try {
      if (!isDetached()) await this.#catchUp();
      for (const [agent, answer] of replica.outcome ? [] : Object.entries(answers)) await this.#send(agent, answer);
      for (; !replica.outcome; await this.#catchUp()) {
        if (isDetached()) return undefined;
        const status = signal.aborted ? await this.#cancel() : await this.#monitor.check(queues);
        if (status.state !== "running") return await this.#collectEnded(status);
        this.#askQuestions();
        this.#warnIfBlocked();
        const isIdle = replica.open.size === replica.asking.size && this.#awaitingAnswer.size === 0;
        if (isIdle && replica.asking.size > 0) return this.#stopForAnswers();
        await setTimeout(POLL_MS);
      }
      return this.#end();
    } finally {
      this.#stopAsking.abort();
    }
  }

  async #catchUp(): Promise<void> {
    const replica = this.#replica;
    while (!replica.outcome) {
      const changes = readValues<Change>(this.run.store.stepFile(replica.step + 1));
      if (!changes) return;
      for (const change of changes) this.#apply(change);
      this.#drainingSince = changes.at(-1)?.type === "drain" ? Date.now() : undefined;
      replica.step++;
      await setImmediate();
    }
  }

  #apply(change: Change, log?: TaskLog): void {
    if (change.type === "end" && change.records > 0) {
      const { records } = log ?? new TaskLog(this.run.store, change.task);
      for (const record of records.slice(0, change.records)) this.#republish(record);
    }
    this.#time = change.time;
    if (change.type === "answer") this.#awaitingAnswer.delete(change.task);
    const question = change.type === "ask" && questionOf(change.outcome);
    if (question) {
      const { records } = new TaskLog(this.run.store, change.task);
      const { fingerprint } = records.findLast((record) => record.type === "question") ?? {};
      this.#publish({ ...question, type: "question", fingerprint, ...about(this.#replica.taskAt(change.task)) });
    }
    this.#replica.apply(change);
  }

  /** Publishes what a worker recorded of a task. The replica publishes its start and end. */
  #republish(record: JournalRecord): void {
    if (record.type === "task-start" || record.type === "task-end") return;
    // A question that had to wait was published when it was asked.
    if (record.type === "question" && this.#replica.answers.has(record.agent)) return;
    if (record.type === "call-end" && record.charged) this.#charged = addSpend(this.#charged, record.charged);
    const error = "error" in record && record.error && { error: reviveError(record.error) };
    this.run.publish({ ...record, ...error } as RunEvent);
  }

  #publish(event: UntimedEvent): void {
    this.run.publish({ ...event, time: this.#time });
  }

  #warn(message: string): void {
    this.run.publish({ type: "warning", agent: "", message, time: Date.now() });
  }

  #askQuestions(): void {
    const { signal } = this.#stopAsking;
    for (const [agent, outcome] of this.#replica.asking) {
      const needs = questionOf(outcome);
      if (!needs || this.#asked.has(outcome) || this.#awaitingAnswer.has(agent)) continue;
      const { type: _type, ...question } = needs;
      this.#asked.add(outcome);
      this.#send(agent, this.run.ask?.({ ...question, agent, signal })).catch((error: unknown) => {
        this.#awaitingAnswer.delete(agent);
        if (!signal.aborted) this.#warn(`The answer for "${agent}" was not sent. ${messageOf(error)}`);
      });
    }
  }

  async #send(agent: string, pending: ReturnType<AskPerson>): Promise<void> {
    this.#awaitingAnswer.add(agent);
    const answer = await pending;
    if (answer === undefined) this.#awaitingAnswer.delete(agent);
    else await this.run.client.answer(this.run.store.run, { agent, text: String(answer) });
  }

  #warnIfBlocked(): void {
    const { ready, batches } = this.#replica;
    const isBlocked = this.#drainingSince !== undefined && Date.now() - this.#drainingSince > BLOCKED_MS;
    if (!isBlocked || this.#hasWarnedOfBlock || ready.size === 0 || batches.size === 0) return;
    this.#hasWarnedOfBlock = true;
    const slow = [...batches.values()].flatMap(({ tasks }) => [...tasks].map((path) => `"${path}"`));
    this.#warn(
      `The other tasks wait for ${listNames(slow, 3)}. ` +
        "A long run renews its history on Temporal now and then, which it can only do with no task in flight.",
    );
  }

  /** Nobody is here to answer. The caller ends as a stopped run does, and the workflow keeps waiting. */
  #stopForAnswers(): ExecutionResult {
    this.run.journal.isMuted = true;
    for (const [task, outcome] of this.#replica.asking) {
      this.#apply({ type: "end", task, outcome, records: 0, time: Date.now() });
    }
    return this.#end();
  }

  async #cancel(): Promise<WorkflowStatus> {
    const { client, store } = this.run;
    try {
      await client.cancel(store.run);
      await client.terminateAfter(store.run, (await client.servedQueues()).size > 0 ? CANCEL_MS : 0);
      return { state: "cancelled" };
    } catch (cause) {
      throw new OrchestraError("connection", `The run could not be cancelled, and may go on. ${messageOf(cause)}`);
    }
  }

  /** The workflow is over, perhaps before the run is. */
  async #collectEnded(status: WorkflowStatus): Promise<ExecutionResult> {
    const { client, store } = this.run;
    await this.#catchUp();
    if (this.#replica.outcome || status.state === "cancelled") return this.#end();
    if (status.state === "failed") return this.#end(new OrchestraError("invalid_configuration", status.reason));
    if (status.state === "unknown") {
      const message = `Temporal at ${client.address} has no such run in "${client.namespace}" now.`;
      return this.#end(new OrchestraError("connection", message));
    }
    const remedy = "Mount it so that new files show at once";
    throw new OrchestraError("storage", `The run has ended, but its last steps are not in ${store.folder}. ${remedy}.`);
  }

  /** Cancels any task that is still open, but keeps every result that reached the store, even if no step has it. */
  #end(failure?: OrchestraError): ExecutionResult {
    const replica = this.#replica;
    if (!replica.outcome) replica.cancel();
    for (const task of replica.open.keys()) {
      const log = new TaskLog(this.run.store, task);
      log.closeLostCall();
      const { end } = log;
      const cancelled: Outcome = { status: "cancelled", usage: log.usage };
      const { outcome, fingerprint } =
        end && !questionOf(end.outcome) ? end : { outcome: cancelled, fingerprint: undefined };
      this.#apply({ type: "end", task, outcome, fingerprint, records: log.records.length, time: Date.now() }, log);
    }
    return { outcome: replica.outcome as Outcome, charged: this.#charged, failure };
  }
}
