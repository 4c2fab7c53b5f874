import type { ModelRequest, ToolCall } from "./model.ts";
import type { ModelChoice } from "./model-choice.ts";

/** One call as a layer sees it: the model, its settings, and what it is sent. */
export interface CallRequest
  extends ModelChoice,
    Pick<ModelRequest, "messages" | "json" | "tools" | "toolChoice" | "limitedByCap"> {}

/** A model's answer to one call. */
export interface CallResult {
  /** Without the model's thinking. It is empty only beside tool calls. */
  readonly text: string;
  /** The text stops at the token limit. */
  readonly truncated: boolean;
  /** The tools that the model wants to run before it answers. */
  readonly toolCalls?: readonly ToolCall[];
  /** What the vendor needs back along with those calls, such as signed thinking. */
  readonly echo?: unknown;
}

/** What a layer knows of the task that makes the call. */
export interface LayerContext {
  /** The task's path, as in events. */
  readonly agent: string;
  /** Aborted when the run is cancelled, an ensemble around the task times out, or the layer has returned. */
  readonly signal: AbortSignal;
  /** Tells the user of something that does not stop the work. */
  warn(message: string): void;
}

/**
 * Middleware around a model call. It may change the request or the result, answer without calling `next`, or throw.
 * It runs inside fallback, repair and retry, and outside the journal, the caps and the slots.
 */
export type Layer<Context = LayerContext> = (
  request: CallRequest,
  next: (request: CallRequest) => Promise<CallResult>,
  context: Context,
) => CallResult | Promise<CallResult>;
