import { Cancellation } from "../async/cancellation.ts";
import { setDeadline } from "../async/deadline.ts";
import { nextTurn } from "../async/event-loop.ts";
import { OrchestraError } from "../errors/error.ts";
import { Scheduler } from "../schedule/scheduler.ts";
import type { TaskEvent, UntimedEvent } from "../task/events.ts";
import type { Fingerprint } from "../task/identity.ts";
import type { Outcome } from "../task/outcome.ts";
import type { Composite, Leaf, Task, TaskInput, TaskPosition } from "../task/work.ts";
import { CallClocks } from "./call-clocks.ts";
import { type LeafHost, LeafRun, type Services } from "./leaf-run.ts";

/** Steps between pauses, in which tasks that are already done can end and free their memory. */
const BATCH = 8;
/** How long instant tasks may keep timers, sockets and Ctrl-C waiting. */
const LONGEST_TURN_MS = 25;

export interface Recorder {
  publish(event: UntimedEvent): void;
  /** A promise while something that was published is not yet in the journal. */
  unwritten(): Promise<void> | undefined;
}

/** Drives the scheduler inside this process: gives it a clock, slots and somewhere to run leaves. */
export class Driver implements LeafHost {
  readonly clocks: CallClocks = new CallClocks();
  readonly #scheduler: Scheduler;
  readonly #stop = new Cancellation();
  readonly #deadlines = new Map<TaskPosition, { readonly stop: Cancellation; clear?(): void }>();
  readonly #fingerprints = new Map<TaskPosition, Fingerprint>();
  readonly #storedKeys = new Map<TaskPosition, readonly string[]>();
  #wake: (() => void) | undefined;

  constructor(
    work: Composite,
    input: TaskInput,
    readonly services: Services,
    private readonly recorder: Recorder,
  ) {
    this.#scheduler = new Scheduler(work, input, services.limits);
  }

  async drive(): Promise<Outcome> {
    let turnStartedAt = Date.now();
    for (let steps = 1; ; steps++) {
      const step = this.#scheduler.next();
      if (!step) {
        await new Promise<void>((resolve) => {
          this.#wake = resolve;
        });
      } else if (step.type === "run") {
        const unwritten = this.recorder.unwritten();
        if (unwritten) await unwritten;
        this.#launch(step.task);
      } else if (step.type === "report") {
        this.report(step.task, step.event);
      } else if (step.task === this.#scheduler.root) {
        return step.outcome;
      } else {
        const { task, outcome } = step;
        const warn = (message: string): void => this.report(task, { type: "warning", message });
        if (outcome.unfit) await this.services.answers?.removeUnfit(outcome, warn);
        this.#ended(task, outcome);
      }

      if (steps % BATCH !== 0) continue;
      const overdue = Date.now() - turnStartedAt > LONGEST_TURN_MS;
      await (overdue ? nextTurn() : undefined);
      if (overdue) turnStartedAt = Date.now();
    }
  }

  cancel(): void {
    this.#halt(this.#scheduler.root, this.#stop, new OrchestraError("cancelled", "The run was cancelled."));
  }

  begin(leaf: Task<Leaf>): void {
    for (const task of this.#scheduler.begin(leaf)) {
      if (!task.parent) continue;
      const deadline = this.#deadlines.get(task);
      if (deadline && "expand" in task.work && task.work.timeoutMs !== undefined) {
        const expire = (error: OrchestraError): void => this.#halt(task as Task<Composite>, deadline.stop, error);
        deadline.clear = setDeadline(task.path, task.work.timeoutMs, expire);
      }
      this.recorder.publish(placed({ type: "task-start", agent: task.path, kind: task.work.kind }, task));
    }
    this.#wakeUp();
  }

  report(task: TaskPosition, event: TaskEvent): void {
    // What a turn says is what its agent says, so that a listener need not know that the agent has tools.
    const speaker =
      (event.type === "text" || event.type === "thinking") && task.parent?.work.kind === "tools" && task.parent;
    this.recorder.publish(Object.assign({}, event, speaker ? { ...about(speaker), step: task.path } : about(task)));
  }

  #launch(task: Task<Leaf>): void {
    const leaf = new LeafRun(task, this.#stopOf(task.parent), this);
    void leaf.outcome().then((outcome) => {
      const fingerprint = leaf.fingerprintOf(outcome);
      if (fingerprint) this.#fingerprints.set(task, fingerprint);
      if (leaf.storedKeys) this.#storedKeys.set(task, leaf.storedKeys);
      this.#scheduler.end(task, outcome);
      this.#wakeUp();
    });
  }

  #wakeUp(): void {
    this.#wake?.();
    this.#wake = undefined;
  }

  #ended(task: TaskPosition, outcome: Outcome): void {
    const deadline = this.#deadlines.get(task);
    if (deadline) {
      deadline.clear?.();
      deadline.stop.detach();
      this.#deadlines.delete(task);
    }
    const keys = this.#storedKeys.get(task);
    if (keys && this.#storedKeys.delete(task)) this.services.answers?.note(outcome, keys);
    const event = placed<Extract<UntimedEvent, { type: "task-end" }>>(
      { type: "task-end", agent: task.path, outcome },
      task,
    );
    const fingerprint = this.#fingerprints.get(task);
    if (fingerprint) this.#fingerprints.delete(task);
    this.recorder.publish(fingerprint ? Object.assign(event, { fingerprint }) : event);
  }

  #halt(task: Task<Composite>, stop: Cancellation, reason: OrchestraError): void {
    this.#scheduler.halt(task, reason);
    stop.fire(reason);
  }

  /** Leaves share the cancellation of the nearest composite with a deadline, or else the run's. */
  #stopOf(task: Task<Composite> | undefined): Cancellation {
    if (!task) return this.#stop;
    if (task.work.timeoutMs === undefined) return this.#stopOf(task.parent);
    const known = this.#deadlines.get(task);
    if (known) return known.stop;
    const stop = new Cancellation(this.#stopOf(task.parent));
    this.#deadlines.set(task, { stop });
    return stop;
  }
}

/** Like `about`, but in place: every task has two such events, and spreading would slow a no-op task by a tenth. */
function placed<Event extends UntimedEvent>(event: Event & { parent?: string }, { parent }: TaskPosition): Event {
  if (parent?.path) event.parent = parent.path;
  return event;
}

export function about({ path, parent }: TaskPosition): { agent: string; parent?: string } {
  return parent?.path ? { agent: path, parent: parent.path } : { agent: path };
}
