import { type Capacity, type RunOptions, sharedCapacity } from "@orchestra/core";
import type { Project } from "@orchestra/project";
import type { AnyEnsemble, RunControls } from "./controls.ts";

/** Slots and rates that a project's runs share. The key is its folder, as a server opens it anew for each request. */
const capacities = new Map<string, Capacity>();

/** The limits of a run: the caller's, then the ensemble's, then the configuration's. */
export function limitsFor({ settings, root }: Project, ensemble: AnyEnsemble, controls: RunControls): RunOptions {
  const capacity = capacities.get(root) ?? sharedCapacity();
  capacities.set(root, capacity);
  return {
    ...settings.limits,
    rates: settings.rates,
    capacity,
    budget: controls.budget,
    layers: controls.layers,
    defaultMaxTokens: settings.defaultMaxTokens,
    maxConcurrent: (controls.maxConcurrent ?? settings.limits.maxConcurrent) || undefined,
    maxCost: controls.maxCost ?? ensemble.maxCost,
    maxTokensTotal: controls.maxTokensTotal ?? ensemble.maxTokensTotal,
  };
}
