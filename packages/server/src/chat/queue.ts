import { ApiError } from "./api-error.ts";
import { shuttingDown } from "./failure.ts";

const MEGABYTE = 1024 * 1024;

/** How many requests are run, and how many may wait. */
export interface QueueLimits {
  /** Runs at once. Default: 4. */
  readonly maxRuns?: number;
  /** Requests that may wait for their turn. Default: 1,000. */
  readonly maxWaiting?: number;
  /** What their bodies may come to together, as they are held in memory. Default: 128. */
  readonly maxWaitingMb?: number;
}

/** Gives requests their turns, in the order in which they came. */
export class RequestQueue {
  readonly #waiting = new Set<() => void>();
  #waitingBytes = 0;
  #running = 0;

  constructor(private readonly limits: QueueLimits) {}

  /** Resolves to a function that ends the turn. A request whose signal aborts leaves the queue, and rejects. */
  async turn(bytes: number, signal: AbortSignal): Promise<() => void> {
    const { maxRuns = 4, maxWaiting = 1000, maxWaitingMb = 128 } = this.limits;
    if (signal.aborted) throw shuttingDown();
    if (this.#running < maxRuns) {
      this.#running++;
    } else if (this.#waiting.size >= maxWaiting || this.#waitingBytes + bytes > maxWaitingMb * MEGABYTE) {
      const message =
        `The server's queue is full: it holds ${maxWaiting} requests or ${maxWaitingMb} MB. ` +
        `Try again, or raise --max-runs from ${maxRuns}.`;
      throw new ApiError(429, "too_many_runs", message, { retryAfterMs: 2000 });
    } else {
      await this.#wait(bytes, signal);
    }
    return () => {
      const [next] = this.#waiting;
      if (next) next();
      else this.#running--;
    };
  }

  #wait(bytes: number, signal: AbortSignal): Promise<void> {
    return new Promise((resolve, reject) => {
      const leave = (): void => {
        this.#waiting.delete(admit);
        this.#waitingBytes -= bytes;
        signal.removeEventListener("abort", drop);
      };
      const admit = (): void => {
        leave();
        resolve();
      };
      const drop = (): void => {
        leave();
        reject(shuttingDown());
      };
      this.#waiting.add(admit);
      this.#waitingBytes += bytes;
      signal.addEventListener("abort", drop);
    });
  }
}
