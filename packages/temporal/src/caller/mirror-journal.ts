import type { Journal, JournalRecord } from "@orchestra/core";

/** One caller's warnings are not in the run's steps, so the next caller will not publish them again. */
const isCallerWarning = (record: JournalRecord): boolean => record.type === "warning" && record.agent === "";

/**
 * The local journal of a run on Temporal. A caller that attaches publishes the run's events from its start, so as many
 * records as the file already has are skipped.
 */
export class MirrorJournal {
  /** Set when the caller makes up an ending for a run that goes on. That ending is not stored. */
  isMuted = false;
  hasRunEnd = false;
  #toSkip = 0;

  /** `past` reads the journals of the runs that this one continues. */
  constructor(
    private readonly file: Required<Journal>,
    private readonly past: Journal["read"],
  ) {}

  async *read(): AsyncGenerator<JournalRecord> {
    for await (const record of this.file.read()) if (!isCallerWarning(record)) this.#toSkip++;
    yield* this.past?.() ?? [];
  }

  append(record: JournalRecord): void {
    if (this.isMuted) return;
    if (isCallerWarning(record) || this.#toSkip-- <= 0) this.file.append(record);
    this.hasRunEnd = record.type === "run-end";
  }
}
