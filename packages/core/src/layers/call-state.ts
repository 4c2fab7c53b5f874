import type { Meter } from "../budget/meter.ts";
import type { OrchestraError } from "../errors/error.ts";
import type { CallResult } from "../model/call.ts";
import type { ModelName } from "../model/model-choice.ts";
import type { TaskAnswers } from "../reuse/task-answers.ts";
import type { ModelCall } from "../task/model-call.ts";
import type { LeafContext } from "../task/work.ts";
import type { Batches } from "./batches.ts";

/** What the built-in layers share while they work on one task's call. */
export interface CallState {
  readonly call: ModelCall;
  readonly leaf: LeafContext;
  readonly meter: Meter;
  /** Absent without an answer store. */
  readonly answers: TaskAnswers | undefined;
  /** Absent unless the run uses batches. */
  readonly batches?: Batches;
  /** The models that have failed so far. Their number is the position in the chain of the one being asked. */
  readonly failures: { readonly model: ModelName; readonly error: OrchestraError }[];
  /** The JSON in the answer, once it fits the schema. */
  json?: unknown;
  /** The text of the current model's last answer, if repair gave up on it. */
  unfitText?: string;
  /** The highest token limit, set by a cap, that has cut the current model's answer. */
  cutAt?: number;
  /** The next answer that the journal holds for this task from the model at this position. */
  recall(rank: number): CallResult | undefined;
}
