import { randomBytes } from "node:crypto";
import { isOrchestraError, OrchestraError } from "@orchestra/core";
import type { BatchApi, BatchStatus, Waiter } from "@orchestra/core/internal";
import { counted } from "@orchestra/core/report";
import type { BatchLog, LoggedJob } from "@orchestra/store/internal";

/** Only against a connection that has died without a word. A batch itself has no timeout. */
const REQUEST_MS = 3_600_000;
/** How long a vendor may take to list a batch whose submission was cut off: this, and a second for each megabyte. */
const LISTED_WITHIN_MS = 5000;
/** After these failures of a submission, the vendor may have made the batch all the same. */
const UNCERTAIN: readonly string[] = ["connection", "incomplete", "server_error", "model_unavailable"];

const CANNOT_CANCEL =
  "cannot be told from others of its size until it ends, so it was not cancelled. Cancel it in the vendor's console.";

type Failure = NonNullable<BatchStatus["failure"]>;

const signalOf = ({ stop }: Waiter): AbortSignal => AbortSignal.any([stop.signal, AbortSignal.timeout(REQUEST_MS)]);

/** A new job's name, which no other run has. */
export const jobName = (): string => `orchestra-${randomBytes(10).toString("hex")}`;

/** One batch, from the intent to submit it until it is collected. Each step is in the log before the next is taken. */
export class Job {
  hasEnded = false;
  /** This process has given it to the vendor. */
  isNew = false;
  /** How many of its calls the vendor has done. */
  done = 0;
  /** It is not listed, but it is too soon to say that it was never made. */
  isInDoubt = false;
  #id: string | null;
  #isCancelled = false;
  #firstSoughtAt: number | undefined;

  /** A call that has had `maxTries` fails. */
  constructor(
    readonly logged: LoggedJob,
    private readonly log: BatchLog,
    private readonly maxTries: number,
  ) {
    this.#id = logged.id;
  }

  /** For people. */
  get title(): string {
    return `${this.#id ?? "a batch"} (${counted(this.logged.count, "call")} to ${this.logged.label})`;
  }

  /** Gives the vendor's refusal, which ends the job. After any other failure, `poll` finds out what became of it. */
  async submit(api: BatchApi, waiter: Waiter): Promise<OrchestraError | undefined> {
    const { log, logged } = this;
    let id: string;
    try {
      id = await api.submit(logged, () => log.requestsOf(logged), signalOf(waiter));
    } catch (error) {
      if (!isOrchestraError(error) || error.code === "storage" || waiter.stop.reason) throw error;
      if (UNCERTAIN.includes(error.code)) return undefined;
      const message = `${error.message} This was a batch of ${counted(logged.count, "call")}. Without --batch, they are sent one by one.`;
      this.#end({ error: { ...error.toJSON(), message }, isRetryable: error.retryable });
      return error;
    }
    this.#identify(id);
    this.isNew = true;
    waiter.emit({ type: "progress", activity: `Submitted ${this.title}` });
    return undefined;
  }

  /** Asks how it stands, and collects it if it has ended. */
  async poll(api: BatchApi, waiter: Waiter, isToCancel: boolean): Promise<void> {
    if (this.#id === null) await this.#seek(api, waiter, isToCancel);
    const id = this.#id;
    if (id === null) return;
    const { hasEnded, done = 0, failure } = await api.status(id, signalOf(waiter));
    this.done = done;
    if (!hasEnded) {
      if (isToCancel && !this.#isCancelled) await api.cancel(id, signalOf(waiter));
      this.#isCancelled = isToCancel;
    } else if (failure?.error.code === "rate_limited" && this.logged.count > 1) {
      this.log.halve(this.logged);
      this.hasEnded = true;
    } else {
      await this.log.collect(this.logged, api.results(id, signalOf(waiter)));
      this.#end(failure ?? this.#unanswered("expired or was cancelled before this call's turn"));
    }
  }

  async #seek(api: BatchApi, waiter: Waiter, isToCancel: boolean): Promise<void> {
    const { createdAt, bytes } = this.logged;
    const now = Date.now();
    this.#firstSoughtAt ??= now;
    const found = await api.find(this.logged, signalOf(waiter));
    const isSettled = now - createdAt > REQUEST_MS || now - this.#firstSoughtAt > LISTED_WITHIN_MS + bytes / 1000;
    this.isInDoubt = found === "absent" && !isSettled;
    if (found === "undecided" && isToCancel) throw new OrchestraError("in_use", `${this.title} ${CANNOT_CANCEL}`);
    if (found === "absent" && isSettled) this.#end(this.#unanswered("could not be submitted"));
    if (typeof found === "object") this.#identify(found.id);
  }

  #identify(id: string): void {
    this.log.identify(this.logged, id);
    this.#id = id;
  }

  #end(failure: Failure): void {
    this.log.end(this.logged, failure.isRetryable ? this.maxTries : 0, failure);
    this.hasEnded = true;
  }

  #unanswered(what: string): Failure {
    const message = `At the last try, ${this.title} ${what}. Try again later, or without --batch.`;
    return { error: { code: "server_error", message }, isRetryable: true };
  }
}
