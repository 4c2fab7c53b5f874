import type { BatchQueue, Waiter } from "../batch/queue.ts";
import { TrialCalls } from "./trial-calls.ts";

/**
 * One run's use of batches. The run passes over its work again and again: a call with no answer is queued and stops
 * its task, and between two passes the queue is submitted and collected.
 */
export class Batches {
  readonly trials: TrialCalls = new TrialCalls();
  /** What calls have met in the current pass. */
  readonly seen: Set<"waiting" | "answer" | "full cap"> = new Set();
  /** What was recorded from this time on, in epoch milliseconds, is of this run's passes. */
  readonly startedAt: number = Date.now();
  #isOver = false;

  constructor(readonly queue: BatchQueue) {}

  /** Call when a pass has ended. Says whether another would get further. */
  async nextPass(waiter: Waiter): Promise<boolean> {
    // A leaf that makes its own passes has had the last word by the time that the run around it asks.
    this.#isOver ||= !(await this.#getsFurther(waiter));
    return !this.#isOver;
  }

  async #getsFurther(waiter: Waiter): Promise<boolean> {
    const seen = new Set(this.seen);
    this.seen.clear();
    if (waiter.stop.reason) return false;
    // Answers cost less than was held for them, so the calls that were refused may fit in this wave after all.
    if (seen.has("full cap") && seen.has("answer")) return true;
    if (seen.has("waiting") || seen.has("full cap")) return (await this.queue.advance(waiter)) && !waiter.stop.reason;
    await this.queue.reportUnused(waiter);
    return false;
  }
}
