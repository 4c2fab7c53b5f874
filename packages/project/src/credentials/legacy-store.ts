import { legacyLayers } from "../config/layers.ts";
import { providerName } from "../config/provider-names.ts";
import { LEGACY } from "../dialects.ts";
import type { Store, UserConfig } from "./store-file.ts";

/** A sign-in has no `key`. */
export interface LegacyCredential {
  readonly provider: string;
  readonly key: string | undefined;
  readonly path: string;
}

/** The legacy tool's credentials that are not masked, and an error for each of its stores that cannot be opened. */
export function readLegacyCredentials(
  { env }: UserConfig,
  { masked }: Store,
): { entries: ReadonlyMap<string, LegacyCredential>; errors: string[] } {
  const entries = new Map<string, LegacyCredential>();
  if (masked === "all") return { entries, errors: [] };
  const stores = legacyLayers(env).flatMap(({ folder }) => LEGACY.readCredentials(folder) ?? []);
  for (const { path, keys } of stores) {
    for (const [name, key] of keys) {
      const provider = providerName(name);
      if (!masked.includes(provider) && !entries.get(provider)?.key) entries.set(provider, { provider, key, path });
    }
  }
  return { entries, errors: stores.flatMap(({ error }) => error ?? []) };
}
