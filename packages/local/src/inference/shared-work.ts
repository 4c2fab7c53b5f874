import type { Preparation } from "@orchestra/core";

interface Job<T> {
  readonly result: Promise<T>;
  readonly waiters: Set<Preparation>;
  readonly controller: AbortController;
}

/**
 * Does each key's work once, however many ask. Every waiter sees the progress and one gets each warning.
 * The work is cancelled when its last waiter gives up, and only a success is remembered.
 */
export class SharedWork<T> {
  readonly #running = new Map<string, Job<T>>();
  readonly #finished = new Map<string, T>();

  async get(key: string, waiter: Preparation, work: (preparation: Preparation) => Promise<T>): Promise<T> {
    const { signal } = waiter;
    signal.throwIfAborted();
    const finished = this.#finished.get(key);
    if (finished !== undefined) return finished;

    const job = this.#running.get(key) ?? this.#start(key, work);
    job.waiters.add(waiter);
    let giveUp = (): void => {};
    try {
      const value = await new Promise<T>((resolve, reject) => {
        giveUp = () => reject(signal.reason);
        signal.addEventListener("abort", giveUp);
        job.result.then(resolve, reject);
      });
      this.#finished.set(key, value);
      return value;
    } finally {
      signal.removeEventListener("abort", giveUp);
      if (job.waiters.delete(waiter) && job.waiters.size === 0) {
        this.#running.delete(key);
        if (!this.#finished.has(key)) job.controller.abort();
      }
    }
  }

  #start(key: string, work: (preparation: Preparation) => Promise<T>): Job<T> {
    const waiters = new Set<Preparation>();
    const controller = new AbortController();
    const everyone: Preparation = {
      signal: controller.signal,
      warn: (message) => [...waiters][0]?.warn(message),
      progress: (...report) => {
        for (const waiter of waiters) waiter.progress(...report);
      },
    };
    // Starts a tick later, so that the first waiter is in the set for the first report.
    const job = { result: Promise.resolve(everyone).then(work), waiters, controller };
    this.#running.set(key, job);
    return job;
  }
}
