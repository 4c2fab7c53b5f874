import type { Leaf } from "@orchestra/core/extend";
import { type Cancellation, setDeadline, type Task } from "@orchestra/core/internal/driving";
import { readValues, type SharedStore, writeOnce } from "../state/shared-store.ts";
import type { Expiry } from "../state/task-log.ts";

/** The deadlines of the composites around a task. Each counts from its first call, on whichever worker that was. */
export class Deadlines {
  readonly expired: Expiry[] = [];
  readonly #unstarted = new Map<string, number>();
  readonly #clearTimers: (() => void)[] = [];

  constructor(
    private readonly store: SharedStore,
    task: Task<Leaf>,
    private readonly stop: Cancellation,
  ) {
    for (let outer = task.parent; outer; outer = outer.parent) {
      if (outer.work.timeoutMs !== undefined) this.#unstarted.set(outer.path, outer.work.timeoutMs);
    }
  }

  /** Watches the deadlines that have started. If one has run out, it resolves once the task has been stopped. */
  async watch(): Promise<void> {
    if (this.#setTimers()) await new Promise((resolve) => this.stop.listen(resolve));
  }

  /** The task has a slot, which starts the other deadlines. */
  begin(): void {
    for (const path of this.#unstarted.keys()) writeOnce(this.store.clockFile(path), [Date.now()]);
    this.#setTimers();
  }

  clear(): void {
    for (const clear of this.#clearTimers) clear();
  }

  #setTimers(): boolean {
    let isOverdue = false;
    for (const [path, timeoutMs] of this.#unstarted) {
      const [startedAt] = readValues<number>(this.store.clockFile(path)) ?? [];
      if (startedAt === undefined) continue;
      this.#unstarted.delete(path);
      const elapsedMs = Math.min(Date.now() - startedAt, timeoutMs);
      const expire = (error: Expiry["error"]): void => {
        this.expired.push({ path, error });
        this.stop.fire(error);
      };
      this.#clearTimers.push(setDeadline(path, timeoutMs, expire, elapsedMs));
      isOverdue ||= elapsedMs === timeoutMs;
    }
    return isOverdue;
  }
}
