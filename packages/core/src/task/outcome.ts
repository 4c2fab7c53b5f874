import { OrchestraError } from "../errors/error.ts";
import type { ModelName } from "../model/model-choice.ts";
import type { Spend } from "../model/spend.ts";
import type { Usage } from "../model/usage.ts";
import type { Question } from "./question.ts";

/** What a stopped task lacks. */
export type Need =
  /** Room under a cap for a call of this size. */
  | ({
      readonly type: "budget";
      readonly limit: "maxCost" | "maxTokensTotal";
      /** The path of a nested ensemble, if the cap is that one's own. */
      readonly within?: string;
      /** The cap is that of a budget which runs share. */
      readonly shared?: boolean;
    } & Spend)
  | ({ readonly type: "answer" } & Question)
  /** The answer to a call that has gone to a vendor's batch API. */
  | { readonly type: "batch" }
  /** Only a real run, as this is a dry one. */
  | { readonly type: "run" };

/** A status, with what belongs to it. */
type StatusAndValue<Value> =
  | { readonly status: "success"; readonly value: Value }
  /** There is a value, but `missing` says what it lacks. */
  | { readonly status: "partial"; readonly value: Value }
  /** `value` is whatever was produced before the failure, such as a script's output. */
  | { readonly status: "failed"; readonly error: OrchestraError; readonly value?: unknown }
  | { readonly status: "skipped"; readonly because: string }
  /** It goes on when the run is resumed. `needs` is absent if it only waits for another stopped task. */
  | { readonly status: "stopped"; readonly because: string; readonly needs?: Need }
  | { readonly status: "cancelled" };

/** The approvals that a task depends on, directly or not. */
export interface Approval {
  /** When the latest was given, in epoch milliseconds. */
  readonly at: number;
  /** One was given in this run, and not taken from the journal. */
  readonly isNew: boolean;
  /** The gaps that the person was shown. */
  readonly accepted: readonly string[];
}

/** What an outcome of any status may add. */
interface EndingDetails {
  /** What a partial result lacks, or the gaps that it was skipped for: a line for each, such as `"tests" failed`. */
  readonly missing?: readonly string[];
  /** The result is whole, although something inside it failed, such as one member of a vote. */
  readonly degraded?: boolean;
  /** @internal */
  readonly approval?: Approval;
  /** @internal Of a fan-out: what was fanned out over. Where one feeds another, what the first was. */
  readonly items?: readonly unknown[];
  /** The model that answered, or the last one that was asked. */
  readonly model?: ModelName;
  /** The models that failed before `model` was asked. */
  readonly fellBackFrom?: readonly { readonly model: ModelName; readonly error: OrchestraError }[];
  /** The answer stops at the token limit. */
  readonly truncated?: boolean;
  /** It is an approval that got no yes, or follows one. Whatever depends on it is skipped. */
  readonly refused?: boolean;
  /** It was skipped on purpose: its condition was false, or that of all it needs. This is no failure. */
  readonly bypassed?: boolean;
  /** The end of what a failed script wrote to standard error. */
  readonly stderr?: string;
  /** Of a fan-out: one for each piece, in order. */
  readonly instances?: readonly Outcome[];
  /** What a kind of agent adds to its result in JSON, such as a council's ranking. The keys are snake_case. A `summary` says it in words. */
  readonly details?: Readonly<Record<string, unknown>>;
  /** The names of the `agents` whose answers it turned down. The answer store forgets those, so that a retry asks anew. */
  readonly unfit?: readonly string[];
  /** Of a nested ensemble or another composite, by name. */
  readonly agents?: Readonly<Record<string, Outcome>>;
}

/** How a piece of work says it ended. The engine adds usage and times to make an outcome. */
export type Ending<Value = unknown> = StatusAndValue<Value> & EndingDetails;

/** How a task ended. Times are epoch milliseconds, and are absent if nothing ran. */
export type Outcome<Value = unknown> = Ending<Value> & {
  /** What this run spent on it. */
  readonly usage: Usage;
  /** What an earlier run had spent on the work that was taken from the journal or the answer store. Absent if none was. */
  readonly reused?: Usage;
  /** The part of `reused` that came from the answer store. */
  readonly fromStore?: Usage;
  /** Of a model's call that the answer store answered: how long it took when it was bought. */
  readonly originalMs?: number;
  /** @internal Of a model's call that the journal answered: how long it took in the earlier run. */
  readonly earlierMs?: number;
  readonly startedAt?: number;
  readonly endedAt?: number;
};

/** By each agent's name, as in `RunResult.agents`. */
export type Outcomes = Readonly<Record<string, Outcome>>;

/** How a task can end. */
export type Status = Outcome["status"];

/** Whether a task ended with a value, whole or partial. */
export function hasValue<End extends Ending>(ending: End): ending is End & { status: "success" | "partial" } {
  return ending.status === "success" || ending.status === "partial";
}

const OTHER_STATUSES: ReadonlySet<unknown> = new Set(["partial", "failed", "skipped", "stopped", "cancelled"]);

/** Throws unless a kind of agent gave an ending. One that is written in plain JavaScript may give a bare value. */
export function checkEnding<Value>(ending: Ending<Value>, kind: string): Ending<Value> {
  if (ending?.status === "success" || OTHER_STATUSES.has(ending?.status)) return ending;
  const message = `An agent of the kind "${kind}" gave no status. Have it return { status: "success", value }.`;
  throw new OrchestraError("agent_failed", message);
}

/** It has a value, and passes on no gap, refusal or approval. */
export function isPlainSuccess(ending: Ending): boolean {
  return ending.status === "success" && !ending.refused && !ending.approval;
}

/** Nothing went wrong in it. */
export function isFlawless(ending: Ending): boolean {
  if (!ending.bypassed) return ending.status === "success" && !ending.degraded;
  const { instances = [], agents = {} } = ending;
  return instances.every(isFlawless) && Object.values(agents).every(isFlawless);
}

/** What became of an agent that has no value: "failed", "was skipped", "was stopped" or "was cancelled". */
export function pastTense({ status }: Ending): string {
  return status === "failed" ? status : `was ${status}`;
}

/** Why there is no value, as the rest of a sentence about the agent. */
export function explainAbsence(ending: Ending): string {
  if (ending.status === "failed") return `failed: ${ending.error.message}`;
  return "because" in ending ? `${pastTense(ending)} because ${ending.because}` : pastTense(ending);
}

/** How a composite ends if a child was cut short: nothing can be concluded from the others. */
export function interruptionOf(children: readonly Ending[]): Ending<never> | undefined {
  if (children.some(({ status }) => status === "cancelled")) return { status: "cancelled" };
  const stopped = children.some(({ status }) => status === "stopped");
  return stopped ? { status: "stopped", because: "a task inside it was stopped" } : undefined;
}

/** Thrown by a leaf or a layer that must wait. Its task ends as `stopped`, with no retry or fallback, until the run is resumed. */
export class Stopped extends OrchestraError {
  constructor(
    because: string,
    /** What the run's `needs` lists for the task. */
    readonly needs?: Need,
  ) {
    super("stopped", because);
  }
}
