import { weigh } from "@orchestra/core/internal";
import { foldsOf, toFit } from "./folds.ts";
import type { Layout } from "./layouts.ts";
import { fitWords } from "./ridge.ts";
import { type Column, type Rows, sumOver } from "./table.ts";

const COST = Symbol("cost");

/** A prediction from a case's words. */
export interface WordModel {
  /** By case, each from a fit that left the case out. */
  readonly predicted: Float64Array;
  /** Fits on all the cases. */
  weights(): Float64Array;
}

/** What the words of some cases say about the models. Each is fitted when it is first needed. */
export class WordModels {
  readonly #models = new Map<string | symbol, WordModel>();
  /** A call that failed may have cost nothing, which has no logarithm. */
  readonly #leastCost: number;

  constructor(
    private readonly buckets: readonly Uint16Array[],
    private readonly rows: Rows,
    private readonly baseline: Column,
  ) {
    this.#leastCost = sumOver(baseline.cost, rows) / rows.length / 20;
  }

  /** The models, each with its share, that add up to how much more often a layout's last tier is right than the rest. */
  gainIn({ agreeing, gated, last }: Layout): [WordModel, number][] {
    const panel = [...gated, ...agreeing];
    const { name, right } = this.baseline;
    const shortfallOf = (column: Column): WordModel =>
      this.#of(column.name, (row) => (right[row] as number) - (column.right[row] as number));
    return [...panel, ...last.filter((one) => one.name !== name)].map((one) => [
      shortfallOf(one),
      panel.includes(one) ? 1 / panel.length : -1,
    ]);
  }

  /** Of the logarithm of the baseline's cost. */
  cost(): WordModel {
    return this.#of(COST, (row) => Math.log(Math.max(this.baseline.cost[row] as number, this.#leastCost)));
  }

  #of(key: string | symbol, targetOf: (row: number) => number): WordModel {
    const known = this.#models.get(key);
    if (known) return known;
    const bucketsIn = (row: number): Uint16Array => this.buckets[row] as Uint16Array;
    const fit = (rows: Rows): Float64Array => fitWords(toFit(rows).map(bucketsIn), toFit(rows).map(targetOf));
    const predicted = new Float64Array(this.buckets.length);
    for (const { heldOut, others } of foldsOf(this.rows)) {
      const weights = fit(others);
      for (const row of heldOut) predicted[row] = weigh(bucketsIn(row), weights);
    }
    const model = { predicted, weights: () => fit(this.rows) };
    this.#models.set(key, model);
    return model;
  }
}
