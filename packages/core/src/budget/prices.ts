import { OrchestraError } from "../errors/error.ts";
import type { Model } from "../model/model.ts";
import type { ModelChoice } from "../model/model-choice.ts";
import { capsCost } from "../model/spend.ts";
import type { Composite, Work } from "../task/work.ts";
import { mostCost } from "./token-bounds.ts";

/** The work, and all that it may run through the composites that `enters` lets in. */
export function reachedFrom(work: Work, enters: (composite: Composite) => boolean = () => true): Work[] {
  const reached = new Set([work]);
  for (const each of reached) {
    if ("expand" in each && enters(each)) for (const part of each.parts ?? []) reached.add(part.work);
  }
  return [...reached];
}

export function choicesIn(work: Work): ModelChoice[] {
  return reachedFrom(work).flatMap((each) => ("expand" in each ? [] : (each.asks?.chain ?? [])));
}

/** Every model that the work may call, fallbacks included. */
export const modelsIn = (work: Work): Model[] => [...new Set(choicesIn(work).map(({ model }) => model))];

/** Whether an ensemble that the work may run has a cap of its own. */
export const nestsCaps = (work: Work): boolean => reachedFrom(work).some((each) => "expand" in each && each.caps);

const lacksPrice = (model: Model): boolean => mostCost(model, 1, 1) === null;

/** Refuses work that a cost cap could not hold. */
export async function requirePrices(work: Work, signal: AbortSignal = new AbortController().signal): Promise<void> {
  const unknown = modelsIn(work).filter(lacksPrice);
  const preparation = { signal, warn() {}, progress() {} };
  await Promise.all(unknown.map((model) => (model.loadPrice ? model.loadPrice() : model.prepare?.(preparation))));
  requireBounds(unknown.filter(lacksPrice));
  if (unknown.some(lacksPrice)) throw unpriced(unknown.filter(lacksPrice));
}

/** The same for each nested ensemble with a cost cap. A dispatch's target is refused only if it is chosen. */
export async function requireNestedPrices(work: Work, signal?: AbortSignal): Promise<void> {
  for (const each of reachedFrom(work, ({ onePart }) => !onePart)) {
    if ("expand" in each && each.caps && capsCost(each.caps)) await requirePrices(each, signal);
  }
}

/** Refuses models whose calls have no worst case to reserve. */
export function requireBounds(models: readonly Model[]): void {
  const model = models.find(({ unbounded }) => unbounded);
  if (!model) return;
  throw new OrchestraError(
    "invalid_configuration",
    `A cap cannot hold for ${model.provider}/${model.id}, as ${model.unbounded}. ` +
      "Use another model or other options, or run without a cap.",
  );
}

export function unpriced(models: readonly Model[]): OrchestraError {
  const names = [...new Set(models.map(({ provider, id }) => `${provider}/${id}`))].join(", ");
  return new OrchestraError(
    "invalid_configuration",
    `A cost cap cannot hold, as there is no known price for ${names}. ` +
      "Give its profile a cost_per_token (costPerToken in code; 0 if it is free), or cap tokens instead.",
  );
}
