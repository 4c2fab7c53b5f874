import { OrchestraError } from "../errors/error.ts";
import { type Cancellable, functionStep } from "../kinds/function-step.ts";
import { boundPartOf } from "../resume/bound-function.ts";
import type { AgentContext } from "../task/agent-context.ts";
import type { Ending, Outcome } from "../task/outcome.ts";
import { runSubtask, type Stages, staged } from "../task/staged.ts";
import type { Agent, Composite, TaskInput, Work } from "../task/work.ts";
import { listNames } from "../text/suggest.ts";
import { type Checker, check, modelJudge, objectionIn } from "./judge.ts";
import { isUsable, Panel, type Panelist, type Panelists, type PanelSettings, type Reply } from "./panel.ts";
import { explainAbstentions, groupByAnswer, noAnswer, showAnswer } from "./tally.ts";

/** When a tier's answer will do. */
export type Acceptance<Value = unknown, Input = unknown> =
  /** Every reply gives the same answer. */
  | "agree"
  /** A reply is whole, fits the output's schema and holds an answer. */
  | "valid"
  | { readonly judge: Panelist }
  /** An agent such as a `script()`, which gets the reply as its dependency `answer`. */
  | { readonly check: Agent }
  | ((reply: Value, context: { readonly input: Input } & Cancellable) => boolean | Promise<boolean>);

/** One step of a cascade. */
export interface Tier<Value = unknown, Input = unknown> extends Panelists {
  /** Default: `"agree"` for several replies and `"valid"` for one. The last tier takes whatever it gets. */
  readonly accept?: Acceptance<Value, Input>;
}

/** A tier's details. */
export type TierResult =
  | { readonly accepted: true; readonly answered_by: string; readonly picked: string | null }
  | { readonly accepted: false; readonly because: string };

type Decision = Reply | { readonly because: string };

/** Asks its models and decides. Turning an answer down is a tier's job, and a failure only in the last one. */
export function tier(written: Tier, settings: PanelSettings, isLast: boolean): Composite {
  const panel = new Panel(written, settings, !isLast);
  const { members } = panel;
  const { accept = isLast ? undefined : members.length > 1 ? "agree" : "valid" } = written;
  if (accept === "agree" && members.length < 2) {
    throw new OrchestraError("invalid_ensemble", "One reply cannot agree: give the tier more models, or samples.");
  }
  const checker = checkerFor(accept, settings);
  const checks = members.flatMap(({ name }, at) =>
    checker ? { name: `${checker.role}:${name}`, work: checker.work, dependsOn: [name], optional: at > 0 } : [],
  );

  const parts = [...members, ...checks];
  return staged({ kind: "tier", parts, oneAnswer: true }, function* (task) {
    const replies = yield* panel.ask();
    let decision: Decision;
    if (checker) decision = yield* firstAccepted(replies, checker, task);
    else decision = accept === "agree" ? agreed(replies) : commonest(replies, accept === undefined);
    const ending = endingOf(decision, replies, isLast);
    return ending.status === "failed" ? { ...ending, unfit: parts.map(({ name }) => name) } : ending;
  });
}

function checkerFor(accept: Acceptance | undefined, settings: PanelSettings): Checker | undefined {
  if (accept === undefined || accept === "agree" || accept === "valid") return undefined;
  if (typeof accept === "function") {
    const ask = ({ dependencies, input, signal }: AgentContext & Cancellable): unknown =>
      accept(dependencies.answer, { input, signal });
    return check(functionStep(ask, {}, { accept: String(accept), bound: boundPartOf(accept, undefined) }));
  }
  const { judge, check: work } = Object(accept) as { judge?: Panelist; check?: Work };
  if (judge) return modelJudge(judge, settings);
  if (work) return check(work);
  throw new OrchestraError("invalid_ensemble", 'accept must be "agree", "valid", { judge }, { check } or a function.');
}

function agreed(replies: readonly Reply[]): Decision {
  const groups = groupByAnswer(replies);
  if (groups[0]?.length === replies.length) return groups[0][0];
  const said = groups.map(([reply]) => `${reply.name} said ${showAnswer(reply)}`);
  return { because: explainAbstentions(replies) || `its models disagreed: ${listNames(said, 4)}` };
}

function commonest(replies: readonly Reply[], takesAny: boolean): Decision {
  const any = takesAny ? replies.find(({ outcome }) => isUsable(outcome)) : undefined;
  return groupByAnswer(replies)[0]?.[0] ?? any ?? { because: explainAbstentions(replies) };
}

/** Each distinct answer in turn, the commonest first, so that no more are examined than it takes. */
function* firstAccepted(replies: readonly Reply[], checker: Checker, task: TaskInput): Stages<Decision> {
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

function endingOf(decision: Decision, replies: readonly Reply[], isLast: boolean): Ending {
  if ("because" in decision) {
    const details: TierResult = { accepted: false, because: decision.because };
    if (!isLast) return { status: "success", value: null, details };
    const value = replies.map(({ outcome }) => outcome).find(isUsable)?.value;
    return {
      status: "failed",
      error: noAnswer(`No answer was accepted: ${decision.because}.`, replies),
      value,
      details,
    };
  }
  const { name, answer = null, outcome } = decision;
  const details: TierResult = { accepted: true, answered_by: name, picked: answer };
  const { value, truncated } = outcome as Outcome & { value: unknown };
  return { status: "success", value, details, ...(truncated && { truncated }) };
}
