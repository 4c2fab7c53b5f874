import type { OrchestraError } from "../errors/error.ts";

/** Is given the timeout or the cancellation. */
type Listener = (reason: OrchestraError) => void;

/**
 * Tells work that it has timed out or was cancelled. It is a light `AbortController`: most tasks never look at a
 * signal, and making one costs more than the rest of a task.
 */
export class Cancellation {
  #reason: OrchestraError | undefined;
  #controller: AbortController | undefined;
  #listeners: Set<Listener | Cancellation> | undefined;
  /** Most have one race and no other listener, which then needs no set. */
  #raceListener: Listener | undefined;

  /** @internal It fires when its parent does, until it is detached. */
  constructor(private readonly parent?: Cancellation) {
    if (parent) parent.#add(this);
  }

  /** A timeout or a cancellation, once it has fired. */
  get reason(): OrchestraError | undefined {
    return this.#reason;
  }

  /** Aborted when it fires. */
  get signal(): AbortSignal {
    this.#controller ??= new AbortController();
    if (this.#reason) this.#controller.abort(this.#reason);
    return this.#controller.signal;
  }

  /** @internal */
  fire(reason: OrchestraError): void {
    if (this.#reason) return;
    this.#reason = reason;
    // Listeners go first, so that a race ends with the reason and not with what an aborted request throws.
    this.#raceListener?.(reason);
    for (const listener of this.#listeners ?? []) tell(listener, reason);
    this.#controller?.abort(reason);
  }

  /** Calls the listener when this fires, or now if it has. Returns a function that removes it. */
  listen(listener: Listener): () => void {
    this.#add(listener);
    return () => this.#listeners?.delete(listener);
  }

  /** @internal */
  detach(): void {
    if (this.parent) this.parent.#listeners?.delete(this);
  }

  /** @internal Gives the work a cancellation of its own, which also fires when this one does. */
  async within<Result>(work: (stop: Cancellation) => Result | Promise<Result>): Promise<Result> {
    const inner = new Cancellation(this);
    try {
      return await work(inner);
    } finally {
      inner.detach();
    }
  }

  /** Settles as the work does, or rejects as soon as this fires. It is for work that may ignore its signal. */
  race<Result>(work: PromiseLike<Result>): Promise<Result> {
    return new Promise((resolve, reject) => {
      const settled = Promise.resolve(work).then(resolve, reject);
      if (this.#raceListener || this.#reason) void settled.then(this.listen(reject));
      else this.#raceListener = reject;
    });
  }

  /** Waits, and rejects if this fires first. `lend` is given a function that ends the wait early. */
  async sleep(ms: number, lend?: (wake: () => void) => void): Promise<void> {
    let timer: ReturnType<typeof setTimeout> | undefined;
    try {
      await this.race(
        new Promise<void>((resolve) => {
          timer = setTimeout(resolve, ms);
          lend?.(resolve);
        }),
      );
    } finally {
      clearTimeout(timer);
    }
  }

  #add(listener: Listener | Cancellation): void {
    this.#listeners ??= new Set();
    if (this.#reason) tell(listener, this.#reason);
    else this.#listeners.add(listener);
  }
}

function tell(listener: Listener | Cancellation, reason: OrchestraError): void {
  if (listener instanceof Cancellation) listener.fire(reason);
  else listener(reason);
}
