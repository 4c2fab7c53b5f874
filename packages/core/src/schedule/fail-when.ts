import { messageOf, OrchestraError } from "../errors/error.ts";
import type { EndedRun } from "../graph/conclusion.ts";
import type { Graph } from "../graph/graph.ts";
import { outputsOf } from "../graph/outputs.ts";
import { type Ending, hasValue, type Outcome } from "../task/outcome.ts";
import { listNames } from "../text/suggest.ts";
import { gapsIn } from "./gaps.ts";
import { decide } from "./guard.ts";

/**
 * An ensemble's ending, turned into a failure that keeps the answer unless its `failWhen` is false on whole results.
 * One that has no answer, or was cut short, is left as it is.
 */
export function gated(
  graph: Graph,
  ending: Ending,
  { input, row }: Pick<EndedRun, "input"> & Partial<Pick<EndedRun, "row">>,
  pathOf: (name: string) => string,
): Ending {
  const failWhen = graph.conclusion?.failWhen;
  if (!failWhen || !(hasValue(ending) || ending.bypassed)) return ending;
  const { agents = {}, bypassed: _bypassed, ...kept } = ending;
  const fail = (reason: string): Ending => {
    const error = new OrchestraError("gate_failed", `The gate of "${graph.name}" ${reason}`);
    return { ...kept, agents, status: "failed", error };
  };

  const read = new Set<string>();
  const run = { input, row, outputs: noting(outputsOf(graph, agents), read), agents: noting(agents, read) };
  let fault: string | undefined;
  try {
    if (decide("its condition", () => failWhen.holds(run))) return fail(`failed: ${failWhen.text}`);
  } catch (error) {
    fault = messageOf(error);
  }
  // The condition might have held on whole results.
  const gaps = new Set([...read].flatMap((name) => gapsIn(pathOf(name), agents[name] as Outcome)));
  if (gaps.size > 0) return fail(`cannot pass, as it reads what is missing: ${listNames([...gaps], 3)}.`);
  return fault === undefined ? ending : fail(`cannot pass, as ${fault}`);
}

/** Notes which of the names are looked at. To list them is to look at all, as a list leaves out what has no value. */
function noting<Named extends object>(named: Named, read: Set<string>): Named {
  const note = (key: string | symbol): string | symbol => {
    if (typeof key === "string" && Object.hasOwn(named, key)) read.add(key);
    return key;
  };
  return new Proxy(named, {
    get: (target, key) => Reflect.get(target, note(key)),
    has: (target, key) => Reflect.has(target, note(key)),
    ownKeys: (target) => Reflect.ownKeys(target).map(note),
  });
}
