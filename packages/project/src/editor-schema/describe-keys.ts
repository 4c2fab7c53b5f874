import type * as z from "zod";
import { BUILT_IN_PROVIDERS } from "../config/provider-names.ts";
import { ENSEMBLE } from "../ensembles/read-ensemble.ts";
import { KINDS } from "../kinds/all.ts";
import { COMMON } from "../kinds/kind.ts";
import { MODEL } from "../kinds/model.ts";
import { PROFILE } from "../profiles/profile.ts";
import { mapSchema, type Schema } from "./map-schema.ts";

/** What each key means. The keys of a map inside it are `outer.inner`. */
type Descriptions = Readonly<Record<string, string>>;

/** What the keys of files mean. */
export interface KeyDescriptions {
  /** The keys at the top of an ensemble's file. */
  readonly ensemble: Descriptions;
  /** The keys of every agent. */
  readonly agent: Descriptions;
  /** The further keys of each kind of agent, by the key that marks it. */
  readonly kinds: Readonly<Record<string, Descriptions>>;
  /** The keys of a profile. */
  readonly profile: Descriptions;
  /** The built-in providers' names. */
  readonly providers: readonly string[];
}

/** The keys that files take. They come from the schemas that the loader reads files with. */
export function describeKeys(): KeyDescriptions {
  const descriptionsOf = (map: z.ZodObject, at: string, keeps = (_key: string): boolean => true): Descriptions =>
    Object.fromEntries(described(mapSchema(map, { at })).filter(([key]) => keeps(key)));
  const isCommon = (key: string): boolean => key in COMMON;
  const kinds = [MODEL, ...KINDS].map(({ key, schema }) => [
    key,
    descriptionsOf(schema, "agent", (each) => !isCommon(each)),
  ]);
  return {
    ensemble: descriptionsOf(ENSEMBLE, "ensemble"),
    agent: descriptionsOf(MODEL.schema, "agent", isCommon),
    kinds: Object.fromEntries(kinds),
    profile: descriptionsOf(PROFILE, "profile"),
    providers: BUILT_IN_PROVIDERS,
  };
}

function described({ properties = {} }: Schema): [string, string][] {
  return Object.entries(properties as Record<string, Schema>).flatMap(([key, schema]) => [
    [key, String(schema.description ?? "")],
    ...described(schema).map(([inner, meaning]): [string, string] => [`${key}.${inner}`, meaning]),
  ]);
}
