import type { Model } from "../model/model.ts";
import type { Usage } from "../model/usage.ts";

/** The model at the price of its batches, if it has any. */
export function atBatchPrice(model: Model): Model {
  const { batch } = model;
  return batch ? { ...model, price: batch.price, worstPrice: batch.worstPrice } : model;
}

/** What the calls would have cost outside a batch. Only its cost shows that a stored answer came from one. */
export function atOrdinaryPrice(usage: Usage, model: Model | undefined): Usage {
  const batched = usage.costUsd && model?.batch?.price(usage);
  if (!batched || Math.abs((usage.costUsd ?? 0) / batched - 1) > 1e-6) return usage;
  return { ...usage, costUsd: model?.price?.(usage) ?? usage.costUsd };
}
