import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import type { AgentDefinition } from "../graph/graph.ts";
import { inDependencyOrder } from "../graph/order.ts";
import { stringifyJson } from "../json/exact-json.ts";
import type { Prompt } from "../task/template.ts";
import type { PlannedPart, Work } from "../task/work.ts";
import { sourcesOf } from "./input-sizes.ts";

/** An agent at one place in an ensemble. It stands for all its instances, and a loop's second round for the later ones. */
export interface AgentNode {
  /** Without instance numbers: `review/lead`. */
  readonly path: string;
  readonly part: PlannedPart;
  /** How many rounds it stands for. */
  readonly rounds: number;
  /** A digest of its settings and those of all that comes before it. Measurements hold while it is unchanged. */
  readonly key: string;
  /** Of a model that is sent the run's own input: a digest of its request, whatever its place. */
  readonly request: string | undefined;
  readonly callsModels: boolean;
  /** By the names of their tasks, each after those that it depends on. */
  readonly children: ReadonlyMap<string, AgentNode>;
}

export interface AgentTree {
  readonly root: AgentNode;
  /** Those that call models or hold some that do. */
  readonly nodes: readonly AgentNode[];
  /** Those that split the run's own input. */
  readonly splits: readonly AgentNode[];
  /** See `sourcesOf`. */
  readonly sources: readonly string[];
}

const digestOf = (values: readonly unknown[]): string =>
  bytesToHex(sha256(new TextEncoder().encode(stringifyJson(values)))).slice(0, 16);

/** A function is known by its source, as it is when a run is resumed. */
const wordingOf = (prompt: Prompt | undefined): unknown => prompt && (prompt.template ?? String(prompt));

function settingsOf(work: Work): unknown[] {
  if ("expand" in work) return [work.kind, wordingOf(work.prompt), wordingOf(work.carry), work.choosesBy];
  const { kind, identity, asks } = work;
  const limits = asks?.chain.map(({ maxTokens }) => maxTokens);
  try {
    return [kind, identity?.settings(), identity?.fallbacks, limits, wordingOf(asks?.prompt)];
  } catch {
    // A script that cannot be read fails when it runs.
    return [kind];
  }
}

export function agentTree(work: Work): AgentTree {
  const sources = sourcesOf(work);
  const nodes: AgentNode[] = [];
  const splits: AgentNode[] = [];
  const digests = new Map<Work, string>();

  function visit(part: PlannedPart, path: string, before: unknown[], rounds: number, readsInput: boolean): AgentNode {
    const { work, name, fanOut, inputScope, when, whenItem, inputKey } = part as Partial<AgentDefinition> & PlannedPart;
    const own = digests.get(work) ?? digestOf(settingsOf(work));
    digests.set(work, own);
    const conditions = [when, whenItem].map((guard) => guard && (guard.text ?? String(guard.holds)));
    const place = digestOf([before, name, own, rounds, fanOut, inputScope, inputKey, conditions]);
    const children = new Map<string, AgentNode>();
    const parts = "expand" in work ? inDependencyOrder(work.parts ?? []) : [];
    const repeats = parts.filter((each) => each.repeats);
    for (const each of parts) {
      const upstream = [place, each.dependsOn.map((dependency) => children.get(dependency)?.key)];
      const isFirst = readsInput && !("prompt" in work && work.prompt) && (each.blind || each.dependsOn.length === 0);
      const inner = path ? `${path}/${each.name}` : each.name;
      const second = each.repeats && children.get(repeats[0]?.name ?? "");
      children.set(each.name, second || visit(each, inner, upstream, each.repeats ? repeats.length : 1, isFirst));
    }
    const inner = [...new Set(children.values())];
    const asks = "run" in work && work.asks !== undefined;
    const node = {
      path,
      part,
      rounds,
      key: inner.length > 0 ? digestOf([place, inner.map(({ key }) => key)]) : place,
      request: asks && readsInput && !fanOut ? own : undefined,
      callsModels: asks || inner.some(({ callsModels }) => callsModels),
      children,
    };
    if (node.callsModels) nodes.push(node);
    if (readsInput && work.kind === "split") splits.push(node);
    return node;
  }

  return { root: visit({ name: "", work, dependsOn: [] }, "", sources, 1, true), nodes, splits, sources };
}

/** The node of a composite's child task, which may be numbered, as a tool loop's `step[2]` is. */
export function childNamed({ children }: AgentNode, task: string): AgentNode | undefined {
  return children.get(task) ?? children.get(task.replace(/\[\d+\]$/, ""));
}
