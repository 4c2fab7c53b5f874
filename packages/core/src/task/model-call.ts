import type { CallRequest, CallResult, Layer } from "../model/call.ts";
import type { ModelChoice } from "../model/model-choice.ts";
import type { JsonOutput } from "../model/output.ts";

/** A model, and then its fallbacks. */
export type Chain = readonly [ModelChoice, ...ModelChoice[]];

/** What a leaf wants of a model. Retries, repairs and fallbacks may turn it into several requests. */
export interface ModelCall extends Pick<CallRequest, "messages" | "tools"> {
  readonly chain: Chain;
  /** Present if the answer must be JSON. */
  readonly output: JsonOutput | undefined;
  /** The agent's own, which go outside the run's. */
  readonly layers: readonly Layer[] | undefined;
  /** Gives `ModelRequest.sharedStart`, at the moment when the request is sent. */
  sharedStart?(): number | undefined;
  /** Makes the task's value. Default: the `answer`, which is the text, or the JSON that was read from it. */
  toValue?(answer: unknown, result: CallResult): unknown;
}
