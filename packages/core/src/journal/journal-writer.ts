import { messageOf, OrchestraError } from "../errors/error.ts";
import type { RunEvent } from "../task/events.ts";
import { type Journal, type JournalRecord, toRecord } from "./journal.ts";

/** Appends a run's records one at a time and in order, and stops at the first that fails. */
export class JournalWriter {
  failure: OrchestraError | undefined;
  /** A promise, which never rejects, while some record is still being appended. */
  unwritten: Promise<void> | undefined;

  constructor(
    private readonly journal: Journal,
    private readonly onFailure: () => void,
  ) {}

  write(event: RunEvent): void {
    const record = toRecord(event);
    if (!record) return;
    const writing = this.unwritten ? this.unwritten.then(() => this.#append(record)) : this.#append(record);
    if (!writing) return;
    this.unwritten = writing;
    void writing.then(() => {
      if (this.unwritten === writing) this.unwritten = undefined;
    });
  }

  #append(record: JournalRecord): Promise<void> | undefined {
    if (this.failure) return undefined;
    const fail = (cause: unknown): undefined => {
      const subject = "agent" in record ? ` for "${record.agent}"` : "";
      const message = `The run was stopped, as its journal could not be written${subject}: ${messageOf(cause)}`;
      this.failure = new OrchestraError("storage", message, { cause });
      this.onFailure();
    };
    try {
      const appending = this.journal.append(record);
      return appending instanceof Promise ? appending.then(undefined, fail) : undefined;
    } catch (cause) {
      return fail(cause);
    }
  }
}
