import Queue from "yocto-queue";
import { addSpend, type Caps, NO_SPEND, type Spend } from "../model/spend.ts";
import type { CapState } from "./allot.ts";

/** A provider's slots, as one run sees them. */
export interface ProviderSlots {
  readonly slots: number;
}

/** One cap, with what is spent, reserved and waiting under it. */
export class Account implements CapState {
  reserved = NO_SPEND;
  sharers = 0;
  /** One function for each waiting call. It tries to start the call, and says whether to take it off this queue. */
  readonly waiting = new Queue<() => boolean>();
  #inFlight = 0;
  /** The part of `spent` that is the worst case of calls in batches. */
  #inBatches = NO_SPEND;
  readonly #expected = new Map<ProviderSlots, number>();

  constructor(
    readonly caps: Caps,
    public spent: Spend,
  ) {}

  /** Counts a call from before it has a slot until it ends. Only as many as their provider has slots share the cap. */
  expect(provider: ProviderSlots, change: 1 | -1): void {
    const before = this.#expected.get(provider) ?? 0;
    this.sharers += Math.min(before + change, provider.slots) - Math.min(before, provider.slots);
    if (before + change === 0) this.#expected.delete(provider);
    else this.#expected.set(provider, before + change);
  }

  /** Counts earlier spending that another record knows more of. */
  raiseTo(earlier: Spend): void {
    const { costUsd, tokens } = addSpend(earlier, this.#inBatches);
    this.spent = { costUsd: Math.max(costUsd, this.spent.costUsd), tokens: Math.max(tokens, this.spent.tokens) };
  }

  /** A batch takes hours, so no call waits for the room that it holds. It counts as spent until it is given back. */
  countBatched(change: Spend): void {
    this.#inBatches = addSpend(this.#inBatches, change);
    this.spent = addSpend(this.spent, change);
  }

  hold(amount: Spend): void {
    this.#inFlight++;
    this.reserved = addSpend(this.reserved, amount);
  }

  settle(held: Spend, charged: Spend): void {
    const released = { costUsd: -held.costUsd, tokens: -held.tokens };
    this.reserved = --this.#inFlight === 0 ? NO_SPEND : addSpend(this.reserved, released);
    this.spent = addSpend(this.spent, charged);
  }

  serve(): void {
    while (this.waiting.peek()?.()) this.waiting.dequeue();
  }
}
