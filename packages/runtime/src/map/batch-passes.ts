import type { Batches, Waiter } from "@orchestra/core/internal";
import type { EndedRow, RowRunner, RowTask } from "./row-runner.ts";

/**
 * The passes of a map that uses batches. A row that has ended is not run again, and its result waits in the row log
 * until the last pass is over. In memory a table's row takes only its id and a flag.
 */
export class BatchPasses {
  readonly #ids: number[] = [];
  readonly #hasEnded: boolean[] = [];
  /** The rows of an iterable, whose reader gets each agent's outcome. */
  readonly #kept: EndedRow[] | undefined;

  constructor(
    private readonly batches: Batches,
    private readonly rows: RowRunner,
    keepsOutcomes: boolean,
  ) {
    this.#kept = keepsOutcomes ? [] : undefined;
  }

  /** Whether no call has gone to a batch yet. Once one has, the rows that end first are no sample of the rest. */
  get isUntouched(): boolean {
    return this.batches.queue.isEmpty;
  }

  hasEnded(position: number): boolean {
    return this.#hasEnded[position] ?? false;
  }

  /** Runs a row that has not ended. A full cap leaves it dry only once every answer that was paid for has been used. */
  async run(task: RowTask, position: number, halt: "cap" | "other" | undefined): Promise<EndedRow> {
    const isDry = halt === "other" || (halt === "cap" && !this.batches.queue.hasUnusedAnswers);
    const { id, ...ended } = await this.rows.pass(task, position, isDry, this.#ids[position]);
    const { status } = ended;
    this.#ids[position] = id;
    // A dry row has only failed before, and one that its own cap stopped may get room back from a batch.
    this.#hasEnded[position] = status !== "pending" && status !== "stopped" && !(isDry && status === "failed");
    if (this.#kept) this.#kept[position] = ended;
    return ended;
  }

  /** Says whether another pass is to be made. */
  next(waiter: Waiter): Promise<boolean> {
    this.rows.beginPass();
    return this.batches.nextPass(waiter);
  }

  resultOf(position: number): EndedRow {
    return this.#kept?.[position] ?? this.rows.logged(this.#ids[position]);
  }
}
