import { hash } from "node:crypto";
import { stringifyJson } from "@orchestra/core";
import type { Leaf, Work } from "@orchestra/core/extend";
import { type Graph, nestedEnsemble } from "@orchestra/core/internal";
import { type Profile, profileOf, writtenFormOf } from "@orchestra/project/internal";
import { queueOf } from "./queues.ts";

/** Digests of what must be the same on every machine, by the words that name each in a message. */
export interface Manifest {
  /** What decides which tasks there are. */
  readonly ensembles: Digests;
  /** What decides their results, but for endpoints and keys, which are each worker's own. */
  readonly leaves: Digests;
}

type Digests = Readonly<Record<string, string>>;

const digestOf = (value: unknown): string => hash("sha256", stringifyJson(value) ?? "");

export function manifestOf(graph: Graph): Manifest {
  const ensembles: Record<string, string> = {};
  const leaves: Record<string, string> = {};
  const paths = new Map<Work, string>([[nestedEnsemble(graph), ""]]);
  for (const [work, path] of paths) {
    if ("run" in work) {
      leaves[`the ${work.asks ? "profile" : work.kind} of "${path}"`] = digestOf(settingsOf(work));
      continue;
    }
    const { parts = [], unplanned, decidesBy } = work;
    const written = writtenFormOf(parts);
    if (written) ensembles[`the ensemble ${path ? `in "${path}"` : `"${graph.name}"`}`] = digestOf(written);
    if (decidesBy) ensembles[`the gate of "${path}"`] = digestOf(decidesBy);
    if (unplanned) leaves[`the tools of "${path}"`] = digestOf(unplanned.map(settingsOf));
    for (const part of parts)
      if (!paths.has(part.work)) paths.set(part.work, path ? `${path}/${part.name}` : part.name);
  }
  return { ensembles, leaves };
}

function settingsOf(leaf: Leaf): unknown {
  if (!leaf.asks) {
    // Data may be the run's own output, and variables are each worker's own.
    const files = leaf.identity?.sources?.().filter(({ role }) => role === "code" || role === "watched") ?? [];
    return [leaf.identity?.settings(), files.map((file) => file.digest()).sort()];
  }
  const choices = leaf.asks.chain.map(({ model, system, temperature, maxTokens }) => [
    model.provider,
    model.id,
    system,
    temperature,
    maxTokens,
    pricesAndOptionsOf(profileOf(model)),
  ]);
  return [queueOf(leaf), choices];
}

/** A worker reserves and charges at its own profile's price, so a cap holds only if that is the caller's. */
const pricesAndOptionsOf = (profile: Profile | undefined): unknown => [
  profile?.options,
  profile?.ollama_format,
  profile?.input_cost_per_token ?? profile?.cost_per_token,
  profile?.output_cost_per_token ?? profile?.cost_per_token,
  ...(profile?.reasoning ? [profile.reasoning] : []),
];

export function differences(ours: Digests, theirs: Digests): string[] {
  return Object.keys({ ...ours, ...theirs }).filter((name) => ours[name] !== theirs[name]);
}
