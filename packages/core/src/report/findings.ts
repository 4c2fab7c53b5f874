import { everyOutcome } from "../record/every-outcome.ts";
import type { Outcome, Outcomes } from "../task/outcome.ts";
import { groupBy } from "../text/group-by.ts";
import { listNames } from "../text/suggest.ts";
import { showCount } from "./wording.ts";

const MOST_SHOWN = 10;

/** One line for each distinct cause of failure, with the tasks that failed for it. */
export function describeFailures(agents: Outcomes): string[] {
  const failures = [...everyOutcome(agents)].flatMap(([path, outcome]) =>
    outcome.status === "failed" ? { path, reason: outcome.error.message } : [],
  );
  // A task that failed only because one inside it did adds nothing to what that one says.
  const causes = failures.filter(({ path }, at) => !isInside(failures[at - 1]?.path ?? "", path));
  const groups = groupBy(causes, ({ path, reason }) => reason.replace(`"${path}"`, ""));
  const lines = groups.map(([, group]) => `${pathsOf(group)} failed: ${group[0].reason}`);
  return firstOf(lines, "causes");
}

/** Why tasks did not run, where that was for a gap or for want of an approval. */
export function describeSkips(agents: Outcomes): string[] {
  const skips = leavesOf(agents).flatMap(([path, outcome]) => {
    const isHeld = outcome.status === "skipped" && !outcome.bypassed && (outcome.refused || outcome.missing);
    return isHeld ? { path, reason: outcome.because } : [];
  });
  const groups = groupBy(skips, ({ reason }) => reason.replaceAll(/\[\d+\]/g, "")).slice(0, MOST_SHOWN);
  return groups.map(([, group]) => `Skipped ${pathsOf(group)}, because ${group[0].reason}.`);
}

/** How many answers stop at the token limit. */
export function countTruncated(agents: Outcomes): number {
  const isTruncated = (outcome: Outcome): boolean =>
    outcome.truncated === true || (outcome.status === "failed" && outcome.error.code === "truncated");
  return leavesOf(agents).filter(([, outcome]) => isTruncated(outcome)).length;
}

/** How each cascade, vote, loop and dispatch at the top of a run came to its answer. A fan-out's are counted. */
export function describeDecisions(agents: Outcomes): string[] {
  const lines = Object.entries(agents).flatMap(([name, { details, instances = [] }]) => {
    if (details?.summary) return `${name}: ${details.summary}`;
    // What follows the first clause is particular to the item.
    const groups = groupBy(instances, (each) => String(each.details?.summary ?? "").split("; ", 1)[0] || undefined);
    groups.sort(([, a], [, b]) => b.length - a.length);
    const tallies = groups.map(([gist, { length }]) => `${showCount(length)} × ${gist}`);
    return tallies.length > 0 ? `${name}: ${listNames(tallies, 4)}` : [];
  });
  return firstOf(lines, "decisions");
}

const leavesOf = (agents: Outcomes): [string, Outcome][] =>
  [...everyOutcome(agents)].filter(([, outcome]) => !outcome.agents && !outcome.instances);

function firstOf(lines: string[], noun: string): string[] {
  if (lines.length <= MOST_SHOWN) return lines;
  return [...lines.slice(0, MOST_SHOWN), `${lines.length - MOST_SHOWN} more ${noun} are in the run's record.`];
}

const isInside = (inner: string, path: string): boolean => inner.startsWith(`${path}/`) || inner.startsWith(`${path}[`);

function pathsOf(tasks: readonly { path: string }[]): string {
  const paths = tasks.map(({ path }) => path);
  return listNames(paths, 3);
}
