import { atLeast, type Limits } from "../task/limits.ts";
import type { Pool } from "../task/work.ts";
import { Capacity } from "./capacity.ts";
import { Slots } from "./slots.ts";

/** The slots that a run's calls must hold. Its nested ensembles share them. */
export class SlotTable {
  readonly #overall: readonly Slots[];
  readonly #pools = new Map<string, readonly Slots[]>();

  constructor(
    private readonly limits: Limits,
    private readonly capacity: Capacity = new Capacity(),
  ) {
    this.#overall = Number.isFinite(limits.maxConcurrent) ? [new Slots(limits.maxConcurrent)] : [];
  }

  /** In the order in which they are taken: a call that waits for a busy provider holds none of the overall slots. */
  neededFor(pool: Pool | undefined): readonly Slots[] {
    if (!pool) return this.#overall;
    const key = `${pool.name} ${pool.endpoint}`;
    const needed = this.#pools.get(key) ?? [...this.#open(key, pool), ...this.#overall];
    this.#pools.set(key, needed);
    return needed;
  }

  #open(key: string, pool: Pool): Slots[] {
    const { slots, maxConcurrent } = this.limits;
    const chosen = Object.hasOwn(slots, pool.name) ? slots[pool.name] : undefined;
    const size = chosen ?? atLeast(1, `maxConcurrent of ${pool.name}`, pool.size);
    if (!pool.isShared) return [new Slots(Math.min(size, maxConcurrent))];
    // A run takes no more of what is shared than it can use.
    const own = maxConcurrent < size ? [new Slots(maxConcurrent)] : [];
    return [...own, this.capacity.slotsOf(key, size)];
  }
}
