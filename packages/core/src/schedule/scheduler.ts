import Queue from "yocto-queue";
import { type OrchestraError, toOrchestraError } from "../errors/error.ts";
import { addUsage, NO_USAGE, type Usage } from "../model/usage.ts";
import type { TaskEvent } from "../task/events.ts";
import type { Limits } from "../task/limits.ts";
import type { Ending, Outcome } from "../task/outcome.ts";
import type { Composite, Leaf, Scope, Task, TaskInput, TaskPosition, Work } from "../task/work.ts";
import { settle } from "./gaps.ts";

/** A composite makes no more tasks while this many of its own wait for a slot. */
const LOOKAHEAD = 256;

/** What the scheduler asks of whoever drives it. */
export type Step =
  | { readonly type: "run"; readonly task: Task<Leaf> }
  | { readonly type: "report"; readonly task: TaskPosition; readonly event: TaskEvent }
  /** Nothing that follows from the outcome happens until the driver asks for another step. */
  | { readonly type: "ended"; readonly task: TaskPosition; readonly outcome: Outcome };

interface Child extends TaskPosition {
  readonly parent: Node<Composite> | undefined;
  readonly onEnd: (outcome: Outcome) => void;
}

class Node<Kind extends Work = Work> implements Task<Kind>, Child {
  /** Tasks at or below this one that are ready but not yet at work. */
  waiting = 0;
  openChildren = 0;
  begun = false;
  parked: (() => void)[] | undefined;
  halt: OrchestraError | undefined;
  ending: Ending | undefined;
  usage: Usage = NO_USAGE;
  reused: Usage | undefined;
  fromStore: Usage | undefined;
  startedAt: number | undefined;
  endedAt: number | undefined;

  constructor(
    readonly path: string,
    readonly parent: Node<Composite> | undefined,
    readonly work: Kind,
    readonly input: TaskInput,
    readonly onEnd: (outcome: Outcome) => void,
  ) {}
}

const CANCELLED: Outcome = { status: "cancelled", usage: NO_USAGE };

/**
 * Says which tasks are ready, given what has ended. It has no clock, I/O or randomness, so the same answers in the
 * same order give the same steps. Composites are called from a queue, so no graph is too long for the stack.
 */
export class Scheduler {
  readonly root: Task<Composite>;
  readonly #limits: Limits;
  readonly #jobs = new Queue<Step | Node | (() => void)>();

  constructor(work: Composite, input: TaskInput, limits: Limits) {
    const root = new Node("", undefined, work, input, () => {});
    this.root = root;
    this.#limits = limits;
    this.#admit(root);
  }

  /** The next step, or `undefined` until a running task begins or ends. */
  next(): Step | undefined {
    for (let job = this.#jobs.dequeue(); job; job = this.#jobs.dequeue()) {
      if (typeof job === "function") job();
      else if (!(job instanceof Node)) return job;
      else if (this.#open(job)) return { type: "run", task: job as Node<Leaf> };
    }
    return undefined;
  }

  /** The leaf has a slot. Returns the tasks that have begun with it, outermost first. */
  begin(task: Task<Leaf>): Task[] {
    const leaf = task as Node;
    if (leaf.begun) return [];
    this.#countWaiting(leaf, -1);
    leaf.begun = true;
    const begun: Task[] = [leaf];
    for (let node = leaf.parent; node && !node.begun; node = node.parent) {
      node.begun = true;
      begun.unshift(node);
    }
    return begun;
  }

  end(task: Task<Leaf>, outcome: Outcome): void {
    const leaf = task as Node;
    if (!leaf.begun) this.#countWaiting(leaf, -1);
    this.#announce(leaf, settle(leaf, outcome));
  }

  /** Nothing more starts inside the composite. The driver stops what is running, and reports it as usual. */
  halt(task: Task<Composite>, reason: OrchestraError): void {
    (task as Node).halt ??= reason;
  }

  #admit(node: Node): void {
    this.#countWaiting(node, 1);
    this.#jobs.enqueue(node);
  }

  /** Says whether it is a leaf that is to run. */
  #open(node: Node): boolean {
    if (isHalted(node.parent)) {
      this.#countWaiting(node, -1);
      this.#announce(node, CANCELLED);
      return false;
    }
    if ("run" in node.work) return true;
    const composite = node as Node<Composite>;
    this.#inside(composite, () => composite.work.expand(node.input, this.#scopeOf(composite)));
    this.#countWaiting(node, -1);
    return false;
  }

  #scopeOf(node: Node<Composite>): Scope {
    return {
      path: node.path,
      limits: this.#limits,
      spawn: (work, input, onEnd) => {
        node.openChildren++;
        this.#admit(new Node(pathOf(node, input.name), node, work, input, onEnd));
      },
      record: (name, ending, onEnd) => {
        node.openChildren++;
        const outcome = isHalted(node) ? CANCELLED : { ...ending, usage: NO_USAGE };
        this.#announce({ path: pathOf(node, name), parent: node, onEnd }, outcome);
      },
      whenRoom: (proceed) => {
        if (node.waiting < LOOKAHEAD) this.#later(node, proceed);
        else node.parked = [...(node.parked ?? []), proceed];
      },
      emit: (event) => this.#jobs.enqueue({ type: "report", task: node, event }),
      finish: (ending) => this.#finish(node, ending),
    };
  }

  #announce(task: Child, outcome: Outcome): void {
    this.#jobs.enqueue({ type: "ended", task, outcome });
    const { parent } = task;
    if (!parent) return;
    this.#jobs.enqueue(() => {
      parent.usage = addUsage(parent.usage, outcome.usage);
      if (outcome.reused) parent.reused = addUsage(parent.reused ?? NO_USAGE, outcome.reused);
      if (outcome.fromStore) parent.fromStore = addUsage(parent.fromStore ?? NO_USAGE, outcome.fromStore);
      if (outcome.startedAt !== undefined && outcome.endedAt !== undefined) {
        parent.startedAt = Math.min(parent.startedAt ?? outcome.startedAt, outcome.startedAt);
        parent.endedAt = Math.max(parent.endedAt ?? outcome.endedAt, outcome.endedAt);
      }
      parent.openChildren--;
      if (parent.ending) this.#closeIfIdle(parent, parent.ending);
      else this.#inside(parent, () => task.onEnd(outcome));
    });
  }

  #finish(node: Node<Composite>, ending: Ending): void {
    if (node.ending) return;
    const overdue = node.halt?.code === "timeout" && ending.status !== "success" ? node.halt : undefined;
    node.ending = overdue ? { ...ending, status: "failed", error: overdue } : ending;
    this.#closeIfIdle(node, node.ending);
  }

  #closeIfIdle(node: Node<Composite>, ending: Ending): void {
    const { openChildren, usage, reused, fromStore, startedAt, endedAt } = node;
    if (openChildren > 0) return;
    const earlier = reused && { reused, ...(fromStore && { fromStore }) };
    this.#announce(node, settle(node, { ...ending, usage, ...earlier, startedAt, endedAt }));
  }

  /** Runs a composite's own code. If that throws, the composite fails once its children have ended. */
  #inside(node: Node<Composite>, code: () => void): void {
    if (node.ending) return;
    try {
      code();
    } catch (thrown) {
      const error = toOrchestraError(thrown);
      this.halt(node, error);
      this.#finish(node, { status: "failed", error });
    }
  }

  #later(node: Node<Composite>, code: () => void): void {
    this.#jobs.enqueue(() => this.#inside(node, code));
  }

  #countWaiting(from: Node, change: 1 | -1): void {
    for (let node = from.parent; node; node = node.parent) {
      node.waiting += change;
      if (!node.parked || node.waiting >= LOOKAHEAD) continue;
      for (const proceed of node.parked) this.#later(node, proceed);
      node.parked = undefined;
    }
  }
}

function isHalted(from: Node | undefined): boolean {
  for (let node = from; node; node = node.parent) if (node.halt) return true;
  return false;
}

/** `review` holds `review/lead`, but a child named after it with an index is `review[2]`. */
function pathOf(parent: Task, name: string): string {
  if (!parent.parent) return name;
  const own = parent.input.name;
  if (name[own.length] !== "[" || !name.startsWith(own)) return `${parent.path}/${name}`;
  return parent.path === own ? name : parent.path + name.slice(own.length);
}
