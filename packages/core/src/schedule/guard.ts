import { messageOf, OrchestraError } from "../errors/error.ts";
import type { Guard } from "../graph/graph.ts";
import { type AgentContext, contextOf } from "../task/agent-context.ts";
import type { Ending } from "../task/outcome.ts";
import { holdsApproval } from "../task/traits.ts";
import type { TaskInput, Work } from "../task/work.ts";
import { listNames } from "../text/suggest.ts";
import { shortList } from "./gaps.ts";

/** What a decision is made on: each dependency's whole value, before a key or a piece was taken from it. */
export function wholeContextOf(task: TaskInput): AgentContext {
  const [first] = task.dependencies.keys();
  if (!task.source || first === undefined) return contextOf(task);
  return contextOf({ ...task, dependencies: new Map(task.dependencies).set(first, task.source) });
}

/** Asks a condition. One that throws, or gives anything but a boolean, is an error and never a quiet no. */
export function decide(subject: string, ask: () => unknown): boolean {
  let holds: unknown;
  try {
    holds = ask();
  } catch (cause) {
    throw new OrchestraError("invalid_input", `${subject} cannot be evaluated: ${messageOf(cause)}`, { cause });
  }
  if (typeof holds === "boolean") return holds;
  const gave = holds instanceof Promise ? "a promise" : holds === null ? "null" : typeof holds;
  throw new OrchestraError("invalid_input", `${subject} must give true or false, but gave ${gave}.`);
}

/** How the task ends if its guard does not hold. A condition might have held on whole results, so a gap stays one. */
export function bypass(guard: Guard | undefined, work: Work, task: TaskInput): Ending | undefined {
  if (!guard) return undefined;
  const condition = guard.text === undefined ? "condition" : `condition ${guard.text}`;
  if (decide(`The ${condition}`, () => guard.holds(wholeContextOf(task)))) return undefined;
  const because = `its ${condition} is false`;
  const { gaps, allowPartial, name } = task;
  if (!gaps || (allowPartial && !holdsApproval(work))) return { status: "skipped", because, bypassed: true };
  return { status: "skipped", because: `${because}, but ${listNames(gaps, 3)}`, missing: shortList(name, gaps) };
}
