import type { Model } from "../model/model.ts";
import type { Limits } from "../task/limits.ts";

/** The calls that a provider takes at once, unless its model or the run says otherwise. */
export const DEFAULT_SLOTS = 8;

const FEWEST = 4;

/**
 * How many runs that call these models to keep going at once: twice their providers' slots, so that a call is always
 * waiting for each. With many more, a stop would find them all half done. Ask again as runs end, since a model knows
 * its slots only once it has loaded.
 */
export function runsAtOnce(models: readonly Model[], { slots, maxConcurrent }: Limits): number {
  const widths = new Map<string, number>();
  for (const { provider, endpoint, maxConcurrent: own = DEFAULT_SLOTS } of models) {
    widths.set(`${provider} ${endpoint}`, (Object.hasOwn(slots, provider) && slots[provider]) || own);
  }
  let total = 0;
  for (const width of widths.values()) total += width;
  total ||= Number.isFinite(maxConcurrent) ? maxConcurrent : (slots.scripts ?? DEFAULT_SLOTS);
  return Math.max(FEWEST, 2 * Math.min(total, maxConcurrent));
}
