import Queue from "yocto-queue";
import type { Cancellation } from "../async/cancellation.ts";
import { setDeadline } from "../async/deadline.ts";
import { afterPromises } from "../async/event-loop.ts";

/** The timeout of one call. */
export class CallClock {
  isCleared = false;
  #clearTimer: (() => void) | undefined;
  readonly #startedAt = Date.now();

  constructor(
    private readonly agent: string,
    private readonly timeoutMs: number,
    private readonly stop: Cancellation,
  ) {}

  setTimer(): void {
    if (this.isCleared) return;
    const elapsedMs = Math.min(Math.max(Date.now() - this.#startedAt, 0), this.timeoutMs);
    this.#clearTimer = setDeadline(this.agent, this.timeoutMs, (error) => this.stop.fire(error), elapsedMs);
  }

  clear(): void {
    this.isCleared = true;
    this.#clearTimer?.();
  }
}

/** Sets timers only for calls that are still running after the pending promises. A timer is slow to set, and could not fire sooner. */
export class CallClocks {
  readonly #unset = new Queue<CallClock>();
  #isScheduled = false;

  start(agent: string, timeoutMs: number, stop: Cancellation): CallClock {
    while (this.#unset.peek()?.isCleared) this.#unset.dequeue();
    const clock = new CallClock(agent, timeoutMs, stop);
    this.#unset.enqueue(clock);
    if (!this.#isScheduled) afterPromises(() => this.#setTimers());
    this.#isScheduled = true;
    return clock;
  }

  #setTimers(): void {
    this.#isScheduled = false;
    for (let clock = this.#unset.dequeue(); clock; clock = this.#unset.dequeue()) clock.setTimer();
  }
}
