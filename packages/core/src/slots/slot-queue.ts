import Heap from "tinyqueue";
import type { Cancellation } from "../async/cancellation.ts";

/** After this many calls in a row to one model, a model that has waited for as many calls goes next. */
const LONGEST_STREAK = 32;

/** What decides when a waiting call gets a slot. */
export interface Priority {
  /** Identifies the call's run. */
  readonly run: object;
  /** The length of the longest chain of tasks that waits for it. */
  readonly followers: number;
  /** The model that its server must have in memory, where loading another is slow. */
  readonly loads?: string;
}

interface Waiter {
  readonly followers: number;
  readonly arrival: number;
  readonly stop: Cancellation;
  admit(): void;
}

const inOrder = (a: Waiter, b: Waiter): number => b.followers - a.followers || a.arrival - b.arrival;

/** The calls for one model. Their runs take turns, so that a large run does not shut out a small one. */
class ModelQueue {
  readonly #runs = new Map<object, Heap<Waiter>>();

  /** `since` is how many calls had been admitted when it began to wait, or last had a turn. */
  constructor(public since: number) {}

  add(run: object, waiter: Waiter): void {
    const waiters = this.#runs.get(run) ?? new Heap([], inOrder);
    waiters.push(waiter);
    this.#runs.set(run, waiters);
  }

  /** The next waiter, after dropping those that were cancelled. */
  peek(): Waiter | undefined {
    for (const [run, waiters] of this.#runs) {
      while (waiters.peek()?.stop.reason) waiters.pop();
      if (waiters.length > 0) return waiters.peek();
      this.#runs.delete(run);
    }
    return undefined;
  }

  /** Takes the one that `peek` gave. */
  take(): Waiter | undefined {
    for (const [run, waiters] of this.#runs) {
      this.#runs.delete(run);
      if (waiters.length > 1) this.#runs.set(run, waiters);
      return waiters.pop();
    }
    return undefined;
  }
}

/** Orders waiting calls: first by the model that is loaded, then by whose run's turn it is, then by longest chain. */
export class SlotQueue {
  readonly #queues = new Map<string | undefined, ModelQueue>();
  #arrivals = 0;
  #admitted = 0;
  #loaded: string | undefined;
  #streak = 0;

  get isEmpty(): boolean {
    return this.#queues.size === 0;
  }

  add({ run, followers, loads }: Priority, stop: Cancellation, admit: () => void): void {
    const queue = this.#queues.get(loads) ?? new ModelQueue(this.#admitted);
    this.#queues.set(loads, queue);
    queue.add(run, { followers, arrival: this.#arrivals++, stop, admit });
  }

  /** Admits the next call, and says whether there was one. */
  admitNext(): boolean {
    for (const [model, queue] of this.#queues) if (!queue.peek()) this.#queues.delete(model);
    const queue = this.#nextQueue();
    if (!queue) return false;
    this.#streak++;
    queue.since = ++this.#admitted;
    queue.take()?.admit();
    return true;
  }

  #nextQueue(): ModelQueue | undefined {
    const current = this.#queues.get(this.#loaded);
    if (current && this.#streak < LONGEST_STREAK) return current;
    const queues = [...this.#queues];
    const overdue = queues.filter(([, { since }]) => this.#admitted - since >= LONGEST_STREAK);
    if (current && overdue.length === 0) return current;
    const [next] =
      overdue.length > 0
        ? overdue.sort(([, a], [, b]) => a.since - b.since)
        : queues.sort(([, a], [, b]) => inOrder(a.peek() as Waiter, b.peek() as Waiter));
    if (!next) return undefined;
    this.#loaded = next[0];
    this.#streak = 0;
    return next[1];
  }
}
