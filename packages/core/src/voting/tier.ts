import { OrchestraError } from "../errors/error.ts";
import { isRecord } from "../json/is-record.ts";
import { type Cancellable, functionStep } from "../kinds/function-step.ts";
import { messageText } from "../kinds/model-agent.ts";
import { boundPartOf } from "../resume/bound-function.ts";
import type { AgentContext } from "../task/agent-context.ts";
import type { Ending, Outcome } from "../task/outcome.ts";
import { staged } from "../task/staged.ts";
import type { Agent, Composite, Work } from "../task/work.ts";
import { agreed, commonest, type Decision, firstAccepted, type Gated, passed } from "./decisions.ts";
import { faultOfGate, type Gate } from "./gate.ts";
import { type Checker, check, modelJudge } from "./judge.ts";
import { isUsable, Panel, type Panelist, type Panelists, type PanelSettings, type Reply } from "./panel.ts";
import { noAnswer } from "./tally.ts";

/** When a tier's answer will do. */
export type Acceptance<Value = unknown, Input = unknown> =
  /** Every reply gives the same answer. */
  | "agree"
  /** A reply is whole, fits the output's schema and holds an answer. */
  | "valid"
  | { readonly judge: Panelist }
  /** The gate, which `tune` fits, scores what the next tier would gain at no more than `threshold`. */
  | { readonly gate: Gate; readonly threshold: number }
  /** An agent such as a `script()`, which gets the reply as its dependency `answer`. */
  | { readonly check: Agent }
  | ((reply: Value, context: { readonly input: Input } & Cancellable) => boolean | Promise<boolean>);

/** One step of a cascade. */
export interface Tier<Value = unknown, Input = unknown> extends Panelists {
  /** Default: `"agree"` for several replies and `"valid"` for one. The last tier takes whatever it gets. */
  readonly accept?: Acceptance<Value, Input>;
  /** The replies of the earlier tiers count here too, after its own and with their weights. Default: `false`. */
  readonly countEarlier?: boolean;
}

/** A tier's work. */
export interface TierWork {
  /** Given what the earlier tiers' models said, the latest first. */
  after(earlier: readonly Reply[]): Composite;
  /** What its own models said. */
  repliesIn(outcome: Outcome): Reply[];
}

/** A tier's details. */
export type TierResult =
  | { readonly accepted: true; readonly answered_by: string; readonly picked: string | null }
  | { readonly accepted: false; readonly because: string };

/** Asks its models and decides. Turning an answer down is a tier's job, and a failure only in the last one. */
export function tier(written: Tier, settings: PanelSettings, isFirst: boolean, isLast: boolean): TierWork {
  const panel = new Panel(written, settings, !isLast);
  const { members } = panel;
  const { countEarlier = false } = written;
  const hasSeveral = members.length > 1 || countEarlier;
  const { accept = isLast ? undefined : hasSeveral ? "agree" : "valid" } = written;
  if (countEarlier && isFirst) {
    throw new OrchestraError(
      "invalid_ensemble",
      "The first tier has no earlier replies to count: remove countEarlier.",
    );
  }
  if (accept === "agree" && !hasSeveral) {
    throw new OrchestraError("invalid_ensemble", "One reply cannot agree: give the tier more models, or samples.");
  }
  const gated = gateIn(accept);
  const checker = gated ? undefined : checkerFor(accept, settings);
  if (checker && countEarlier) {
    const message = "A judge or a check looks only at its own tier's replies: remove countEarlier, or change accept.";
    throw new OrchestraError("invalid_ensemble", message);
  }
  const checks = members.flatMap(({ name }, at) =>
    checker ? { name: `${checker.role}:${name}`, work: checker.work, dependsOn: [name], optional: at > 0 } : [],
  );

  const parts = [...members, ...checks];
  // A checker is one of the parts, which are known by their own settings.
  const choosesBy = [checker ? checker.role : accept, settings.answer, written.weights, countEarlier];
  const traits = { kind: "tier", parts, oneAnswer: true, decidesBy: gated?.gate, choosesBy };
  const after = (earlier: readonly Reply[]): Composite =>
    staged(traits, function* (task) {
      const own = yield* panel.ask();
      // If the last tier is down, an answer that was turned down before must not pass for its own.
      const isDown = isLast && !own.some(({ outcome }) => isUsable(outcome));
      const replies = isDown ? own : [...own, ...earlier];
      let decision: Decision;
      if (checker) decision = yield* firstAccepted(replies, checker, task);
      else if (gated) decision = passed(replies, gated, () => messageText(task, settings));
      else decision = accept === "agree" ? agreed(replies) : commonest(replies, accept === undefined);
      const ending = endingOf(decision, replies, isLast);
      return ending.status === "failed" ? { ...ending, unfit: parts.map(({ name }) => name) } : ending;
    });
  const alone = after([]);
  return {
    after: (earlier) => (countEarlier ? after(earlier) : alone),
    repliesIn: ({ agents = {} }) => panel.repliesIn(members.map(({ name }) => agents[name] as Outcome)),
  };
}

function gateIn(accept: Acceptance | undefined): Gated | undefined {
  if (!isRecord(accept) || !("gate" in accept)) return undefined;
  const { gate, threshold } = accept as Gated;
  const fault = faultOfGate(gate);
  if (fault) throw new OrchestraError("invalid_ensemble", `accept.gate ${fault}. Give what tune wrote, parsed.`);
  if (Number.isFinite(threshold)) return { gate, threshold };
  throw new OrchestraError("invalid_ensemble", "A gate needs a number as its threshold: { gate, threshold }.");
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
  throw new OrchestraError(
    "invalid_ensemble",
    'accept must be "agree", "valid", { judge }, { check }, { gate, threshold } or a function.',
  );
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
