import { runSubtask, type Stages } from "../task/staged.ts";
import type { TaskInput } from "../task/work.ts";
import { listNames } from "../text/suggest.ts";
import { type Gate, gateScore } from "./gate.ts";
import { type Checker, objectionIn } from "./judge.ts";
import { isUsable, type Reply } from "./panel.ts";
import { dissentFrom, explainAbstentions, groupByAnswer, showAnswer } from "./tally.ts";

/** The reply that a tier accepts, or why it accepts none. */
export type Decision = Reply | { readonly because: string };

export type Gated = { readonly gate: Gate; readonly threshold: number };

export function agreed(replies: readonly Reply[]): Decision {
  const groups = groupByAnswer(replies);
  if (groups[0]?.length === replies.length) return groups[0][0];
  const said = groups.map(([reply]) => `${reply.name} said ${showAnswer(reply)}`);
  return { because: explainAbstentions(replies) || `its models disagreed: ${listNames(said, 4)}` };
}

export function commonest(replies: readonly Reply[], takesAny: boolean): Decision {
  const any = takesAny ? replies.find(({ outcome }) => isUsable(outcome)) : undefined;
  return groupByAnswer(replies)[0]?.[0] ?? any ?? { because: explainAbstentions(replies) };
}

/** Each distinct answer in turn, the commonest first, so that no more are examined than it takes. */
export function* firstAccepted(replies: readonly Reply[], checker: Checker, task: TaskInput): Stages<Decision> {
  const { role, work } = checker;
  const objections: string[] = [];
  for (const [reply] of groupByAnswer(replies)) {
    const verdict = yield* runSubtask({ name: `${role}:${reply.name}`, work, input: checker.inputFor(task, reply) });
    const objection = objectionIn(verdict);
    if (objection === undefined) return reply;
    objections.push(`the ${role} of ${reply.name} ${objection.replace(/\.$/, "")}`);
  }
  return { because: [...objections, explainAbstentions(replies)].filter(Boolean).join("; ") };
}

/** The leading answer, unless the gate expects the next tier to gain more than the threshold. */
export function passed(replies: readonly Reply[], { gate, threshold }: Gated, message: () => string): Decision {
  const [leading] = groupByAnswer(replies);
  if (!leading) return { because: explainAbstentions(replies) };
  const score = gateScore(gate, message(), dissentFrom(leading, replies));
  if (score <= threshold) return leading[0];
  return { because: `its gate scored ${Number(score.toPrecision(3))}, above the threshold of ${threshold}` };
}
