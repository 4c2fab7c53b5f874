import type { AgentDefinition } from "../graph/graph.ts";
import { type Ending, hasValue, type Outcome, pastTense } from "../task/outcome.ts";
import { canAct } from "../task/traits.ts";
import { listNames } from "../text/suggest.ts";
import { shortList } from "./gaps.ts";

const REMEDY = "allow_partial: true (allowPartial in code) runs it on what there is";

/** How a task ends without running, given its dependencies. It needs a value from one of those in `needed`. */
export function holdBack(
  dependencies: ReadonlyMap<string, Outcome>,
  needed: readonly string[],
  runsOnNothing: boolean,
): Ending | undefined {
  const outcomeOf = (name: string): Outcome => dependencies.get(name) as Outcome;
  const lost = needed.filter((name) => !outcomeOf(name).bypassed);
  const isBypassed = needed.length > 0 && lost.length === 0;
  const bypassed = isBypassed ? { bypassed: true } : {};

  let awaited: string | undefined;
  for (const [name, outcome] of dependencies) {
    if (outcome.refused) {
      const hadNothingToAsk = [...dependencies.values()].every(lacksNothing);
      const because = refusalOf(name, outcome);
      return { status: "skipped", because, refused: true, ...(hadNothingToAsk ? { bypassed: true } : bypassed) };
    }
    if (outcome.status === "stopped") awaited ??= name;
  }
  if (awaited !== undefined) return { status: "stopped", because: `it waits for "${awaited}"` };
  if (!isBypassed && (runsOnNothing || needed.length === 0 || needed.some((name) => hasValue(outcomeOf(name))))) {
    return undefined;
  }
  const named = (isBypassed ? needed : lost).map((name) => `"${name}" ${pastTense(outcomeOf(name))}`);
  return { status: "skipped", because: listNames(named), ...bypassed };
}

/** It is whole, and holds a yes back only if it is a fan-out over no items. That is no failure. */
const lacksNothing = ({ status, refused, instances }: Outcome): boolean =>
  status === "success" && (!refused || instances?.length === 0);

function refusalOf(name: string, outcome: Outcome): string {
  if (outcome.status === "skipped") return outcome.because;
  if (!hasValue(outcome)) return `"${name}" ${pastTense(outcome)}, so nothing was approved`;
  if (outcome.instances?.length === 0) return `"${name}" has no items, so nothing was approved`;
  return outcome.instances ? `not every item of "${name}" was approved` : `"${name}" was refused`;
}

/**
 * Skips work that can act if its input has a gap. `held` is another reason not to run, which wins unless it is that gap.
 */
export function holdAction(
  { name, work, allowPartial, readOnly }: AgentDefinition,
  gaps: readonly string[] | undefined,
  held: Ending | undefined,
): Ending | undefined {
  if (!gaps || allowPartial || readOnly || !canAct(work)) return held;
  if (held && (held.status !== "skipped" || held.refused || held.bypassed)) return held;
  return { status: "skipped", because: `${listNames(gaps, 3)}; ${REMEDY}`, missing: shortList(name, gaps) };
}

/** The ending of an approval that was never put to anyone, which lets nothing behind it run. */
export function asUnapproved(name: string, ending: Ending): Ending {
  if (ending.status === "stopped" || ending.refused) return ending;
  if (ending.status !== "skipped") return { ...ending, refused: true };
  return { ...ending, because: `the approval in "${name}" was never asked: ${ending.because}`, refused: true };
}
