import type { Spend } from "../model/spend.ts";
import type { Usage } from "../model/usage.ts";
import type { RunStatus } from "../task/events.ts";
import { type Ending, isFlawless, type Need, type Outcome, type Outcomes } from "../task/outcome.ts";

/** What an ensemble's `failWhen` made of a run. */
export interface GateVerdict {
  /** As it was written in YAML, or described in code. */
  readonly condition: string;
  /** The condition is false, and all that it read is whole. */
  readonly passed: boolean;
  /** Why it did not pass. */
  readonly reason?: string;
}

/** How a run ended, and all that it gave. */
export interface RunResult<Outputs = Record<string, unknown>> {
  /**
   * `success`: every final agent has a whole result, or was skipped by a condition. `partial`: there is an answer, but
   * `missing` says what it lacks. `failed`: there is none, or `gate` or `outputError` says why not. `stopped`: it can be
   * resumed once its `needs` are met.
   */
  readonly status: RunStatus;
  /** What a partial answer lacks, a line for each gap. Empty if it is whole, or if there is none. */
  readonly missing: readonly string[];
  /** The answer is whole, although something on the way failed or was cut. */
  readonly degraded: boolean;
  /** Each agent's value. Reading that of an agent which has none throws its cause; `agents` never throws. */
  readonly outputs: Readonly<Outputs>;
  /** The text that the ensemble's `output` wrote. Absent if it has no `output`, or the run has no answer. */
  readonly output?: string;
  /** Why `output` could not be written, which fails the run. */
  readonly outputError?: string;
  /** Present if the ensemble has a `failWhen`. */
  readonly gate?: GateVerdict;
  /** How each agent ended. */
  readonly agents: { readonly [Name in keyof Outputs]: Outcome<Outputs[Name]> };
  /** What each stopped task lacks. */
  readonly needs: readonly (Need & { readonly agent: string; readonly because: string })[];
  /** What this run spent. */
  readonly usage: Usage;
  /** What earlier runs had spent on the results that were taken from the journal or the answer store. */
  readonly reused: Usage;
  /** The part of `reused` that came from the answer store: the calls that were not made, and what that saved. */
  readonly fromStore: Usage;
  /** Under a cap, all that counts against it: earlier runs, and calls that were cut off, at their worst case. */
  readonly charged: Spend | undefined;
  /** Epoch milliseconds. */
  readonly startedAt: number;
  /** Epoch milliseconds. */
  readonly endedAt: number;
}

/** A run that had nothing to do, by its own conditions, has not failed. */
export function verdictOf(ending: Ending): Pick<RunResult, "status" | "missing" | "degraded"> {
  const status = ending.status !== "skipped" ? ending.status : ending.bypassed ? "success" : "failed";
  const missing = ((status === "partial" || status === "failed") && ending.missing) || [];
  return { status, missing, degraded: status === "success" && !isFlawless(ending) };
}

export function needsOf(agents: Outcomes, prefix = ""): RunResult["needs"] {
  const within = (agent: string, outcome: Outcome): RunResult["needs"] => {
    if (outcome.status !== "stopped") return [];
    if (outcome.needs) return [{ ...outcome.needs, agent, because: outcome.because }];
    const instances = (outcome.instances ?? []).flatMap((instance, index) => within(`${agent}[${index}]`, instance));
    return instances.concat(needsOf(outcome.agents ?? {}, `${agent}/`));
  };
  const stopped = Object.keys(agents).filter((name) => agents[name]?.status === "stopped");
  return stopped.flatMap((name) => within(prefix + name, agents[name] as Outcome));
}
