import { canonicalText } from "../answers/canonical.ts";
import { OrchestraError } from "../errors/error.ts";
import type { Graph } from "../graph/graph.ts";
import { wholeContextOf } from "../schedule/guard.ts";
import type { AgentContext } from "../task/agent-context.ts";
import { distinctNames, runSubtask, type Subtask, staged } from "../task/staged.ts";
import type { Prompt } from "../task/template.ts";
import type { Composite } from "../task/work.ts";
import { suggest } from "../text/suggest.ts";
import { type NestingSettings, nestedEnsemble } from "./nested-ensemble.ts";

export interface DispatchSettings extends NestingSettings {
  /** Names a target. It sees its dependencies whole, whatever key the target is given. */
  readonly to: (context: AgentContext) => unknown;
  /** One graph may go by several names. */
  readonly targets: ReadonlyMap<string, Graph>;
  /** Names that are known but cannot be run from here, with why not. */
  readonly refusals?: ReadonlyMap<string, string>;
}

const LONGEST_SHOWN = 80;

/** Runs the one ensemble that is named at run time, out of those that were checked beforehand. */
export function dispatch({ to, targets, refusals, prompt, timeoutMs }: DispatchSettings): Composite {
  const firstNames = new Map<Graph, string>();
  for (const [name, graph] of targets) if (!firstNames.has(graph)) firstNames.set(graph, name);
  const taskName = distinctNames();
  const routes = new Map<Graph | undefined, Subtask & { readonly target: string }>();
  let depth = 1;
  for (const [graph, target] of firstNames) {
    routes.set(graph, { target, name: taskName(target), work: nestedEnsemble(graph, { prompt }) });
    depth = Math.max(depth, graph.depth + 1);
  }
  const parts = [...routes.values()].map(({ name, work }) => ({ name, work, dependsOn: [], optional: true }));

  const traits = { kind: "dispatch", depth, timeoutMs, parts, onePart: true, oneAnswer: true };
  return staged({ ...traits, choosesBy: (to as Prompt).template ?? String(to) }, function* (task) {
    const named = String(to(wholeContextOf(task))).trim();
    const route = routes.get(targets.get(named) ?? (refusals?.has(named) ? undefined : looseMatch(named, targets)));
    if (!route) {
      const shown = JSON.stringify(named.length > LONGEST_SHOWN ? `${named.slice(0, LONGEST_SHOWN)}…` : named);
      const why = refusals?.get(named) ?? `it is none of the targets; ${suggest(named, [...firstNames.values()])}`;
      throw new OrchestraError("invalid_input", `Cannot dispatch to ${shown}: ${why}`);
    }
    const outcome = yield* runSubtask(route);
    const details = { dispatched_to: route.target, summary: `dispatched to ${route.target}` };
    return { ...outcome, details };
  });
}

/** A model that is asked for `billing` may well write `Billing.` */
function looseMatch(named: string, targets: DispatchSettings["targets"]): Graph | undefined {
  const plain = canonicalText(named);
  const matches = new Set([...targets].filter(([name]) => canonicalText(name) === plain).map(([, graph]) => graph));
  return matches.size === 1 ? [...matches][0] : undefined;
}
