import type { Cancellation } from "../async/cancellation.ts";
import { afterPromises } from "../async/event-loop.ts";
import { type Priority, SlotQueue } from "./slot-queue.ts";

/** A counting semaphore that serves its waiters by priority. A waiter that is cancelled leaves the queue. */
export class Slots {
  #taken = 0;
  #isScheduled = false;
  readonly #waiting = new SlotQueue();

  constructor(private size: number) {}

  resize(size: number): void {
    this.size = size;
    this.#serveSoon();
  }

  acquire(priority: Priority, stop: Cancellation): Promise<void> {
    if (stop.reason) return Promise.reject(stop.reason);
    return new Promise((resolve, reject) => {
      const forget = stop.listen(reject);
      this.#waiting.add(priority, stop, () => {
        forget();
        resolve();
      });
      this.#serveSoon();
    });
  }

  release(): void {
    this.#taken--;
    this.#serveSoon();
  }

  /**
   * Hands out free slots once the pending promises have run. By then every task that is ready has asked, including
   * those that depend on the one that has just ended, so priority decides and not who asked first.
   */
  #serveSoon(): void {
    if (this.#isScheduled || this.#taken + 1 > this.size || this.#waiting.isEmpty) return;
    this.#isScheduled = true;
    afterPromises(() => {
      this.#isScheduled = false;
      while (this.#taken + 1 <= this.size && this.#waiting.admitNext()) this.#taken++;
    });
  }
}
