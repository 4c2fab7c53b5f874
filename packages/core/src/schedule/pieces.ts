import { NO_USAGE } from "../model/usage.ts";
import type { Outcome } from "../task/outcome.ts";

export interface Piece {
  readonly index: number;
  readonly outcome: Outcome;
}

/** What a fan-out works through: an array that is all there, or another fan-out's instances as they end. */
export interface Pieces {
  /** The array. Where one fan-out feeds another, that of the first. */
  readonly items: readonly unknown[];
  /** Calls back with the piece that is `position`-th to arrive, as soon as it has. */
  take(position: number, use: (piece: Piece) => void): void;
}

export function piecesOf(array: readonly unknown[]): Pieces {
  return {
    items: array,
    take: (index, use) => use({ index, outcome: { status: "success", value: array[index], usage: NO_USAGE } }),
  };
}

/** A fan-out's results, which can feed the next fan-out before all are in. */
export class Instances implements Pieces {
  readonly outcomes: Outcome[];
  readonly #arrivals: number[] = [];
  #takers: ((piece: Piece) => void)[] = [];

  /** `isGated`: each instance is an approval, or is behind one of its own. */
  constructor(
    readonly items: readonly unknown[],
    readonly isGated: boolean,
  ) {
    this.outcomes = new Array(items.length);
  }

  get complete(): boolean {
    return this.#arrivals.length === this.items.length;
  }

  add(index: number, outcome: Outcome): void {
    this.outcomes[index] = outcome;
    this.#arrivals.push(index);
    if (this.#takers.length === 0) return;
    const takers = this.#takers;
    this.#takers = [];
    for (const use of takers) use({ index, outcome });
  }

  /** Gives this outcome to every instance that has none. */
  fill(outcome: Outcome): void {
    for (let index = 0; index < this.items.length; index++) if (!this.outcomes[index]) this.add(index, outcome);
  }

  take(position: number, use: (piece: Piece) => void): void {
    const index = this.#arrivals[position];
    if (index === undefined) this.#takers.push(use);
    else use({ index, outcome: this.outcomes[index] as Outcome });
  }
}
