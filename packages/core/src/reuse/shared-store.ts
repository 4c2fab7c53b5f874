import { messageOf } from "../errors/error.ts";
import type { ModelName } from "../model/model-choice.ts";
import { portableSha256 } from "../resume/fingerprint.ts";
import type { AnswerStore, StoredAnswer } from "./answer-store.ts";

export type Warn = (message: string) => void;

/** Ends a call that others may be waiting for. Without an answer, they ask for themselves. */
export type Share = (answer?: StoredAnswer) => void;

const shared = new WeakMap<AnswerStore, SharedStore>();

/** What all the runs that use one store have in common: its calls in flight, and its one warning. No method fails. */
export class SharedStore {
  readonly sha256: (text: string) => string;
  readonly #inFlight = new Map<string, Promise<StoredAnswer | undefined>>();
  #hasWarned = false;

  private constructor(private readonly store: AnswerStore) {
    this.sha256 = store.sha256 ?? portableSha256;
  }

  static of(store: AnswerStore): SharedStore {
    const known = shared.get(store) ?? new SharedStore(store);
    shared.set(store, known);
    return known;
  }

  inFlight(key: string): Promise<StoredAnswer | undefined> | undefined {
    return this.#inFlight.get(key);
  }

  /** Has equal calls wait for the caller's, unless they already wait for another. */
  announce(key: string): Share | undefined {
    if (this.#inFlight.has(key)) return undefined;
    let resolve: Share;
    this.#inFlight.set(key, new Promise((settle) => (resolve = settle)));
    return (answer) => {
      this.#inFlight.delete(key);
      resolve(answer);
    };
  }

  get(key: string, warn: Warn): ReturnType<AnswerStore["get"]> {
    return this.#guard(() => this.store.get(key), warn);
  }

  set(key: string, answer: StoredAnswer, model: ModelName, warn: Warn): unknown {
    return this.#guard(() => this.store.set(key, answer, model), warn);
  }

  delete(key: string, warn: Warn): unknown {
    return this.#guard(() => this.store.delete(key), warn);
  }

  #guard<Result>(use: () => Result | Promise<Result>, warn: Warn): Result | undefined | Promise<Result | undefined> {
    const fail = (error: unknown): undefined => {
      if (!this.#hasWarned) warn(`Some answers may be paid for again, as the answer store failed: ${messageOf(error)}`);
      this.#hasWarned = true;
    };
    try {
      const result = use();
      return typeof Object(result).then === "function" ? Promise.resolve(result).catch(fail) : result;
    } catch (error) {
      return fail(error);
    }
  }
}
