import { nearest } from "@orchestra/core/internal";
import { DEFAULT_COUNCIL, MODELS, successorOf } from "@orchestra/providers/internal";

/** A model in the registry. */
export interface ListedModel {
  /** As OpenRouter knows it. */
  readonly id: string;
  /** For display. */
  readonly name: string;
  /** Such as `"fast, cheap"`, `"balanced"` or `"most capable"`. */
  readonly tier: string;
  /** Present if the vendor has retired it, or has said when it will: the id to use in its place. */
  readonly successor?: string;
  /** The day of its end, as `YYYY-MM-DD`, if that had not come when this release was made. */
  readonly retiresOn?: string;
}

/** The members of a council for which none are named. The first is its chairman. */
export const DEFAULT_MEMBERS: readonly [string, ...string[]] = DEFAULT_COUNCIL;

/** The registry: the models at OpenRouter that this release knows by name, retired ones included. */
export const KNOWN_MODELS: readonly ListedModel[] = MODELS.flatMap(({ name, tier, ...model }) =>
  name && tier ? { ...model, name, tier } : [],
);

export const knownModel = (id: string): ListedModel | undefined => KNOWN_MODELS.find((model) => model.id === id);

/** The registry's name for an id, or else what follows its last slash. */
export function displayName(id: string): string {
  return knownModel(id)?.name ?? id.slice(id.lastIndexOf("/") + 1);
}

/** A current id to try in place of one that OpenRouter does not know. */
export function replacementFor(id: string): string | undefined {
  const current = MODELS.flatMap((model) => (model.successor || model.id === id ? [] : model.id));
  const sameVendor = DEFAULT_MEMBERS.find((other) => other !== id && other.split("/")[0] === id.split("/")[0]);
  return successorOf(id) ?? nearest(id, current) ?? sameVendor;
}
