import { toOrchestraError } from "../errors/error.ts";
import type { CallRequest, CallResult, Layer } from "../model/call.ts";
import type { Ending } from "../task/outcome.ts";
import { attempt } from "./attempt.ts";
import { batchLayer } from "./batch.ts";
import type { CallState } from "./call-state.ts";
import { fallback, requestTo, withModels } from "./fallback.ts";
import { repair } from "./repair.ts";
import { retry } from "./retry.ts";
import { userLayer } from "./user-layer.ts";

/** Answers from the journal, for a task that was cut off in an earlier run after this call had ended. */
const replay: Layer<CallState> = (request, next, state) => state.recall(state.failures.length) ?? next(request);

/**
 * The one way to a model, outermost layer first. The user's layers are outside `replay`, since the journal holds
 * answers as the model gave them. So does the answer store, which keeps one only once the layers around have accepted
 * it. Only `attempt`, inside all of these, takes a slot or counts against a cap.
 */
function layersWith(added: readonly Layer[], { answers, batches }: CallState): Layer<CallState>[] {
  const own = added.map(userLayer);
  if (!answers) return [fallback, repair, retry, ...own, replay];
  const keep: Layer<CallState> = (request, next, { failures }) => answers.keep(failures.length, () => next(request));
  const review: Layer<CallState> = (request, next) => answers.review(() => next(request));
  const reuse: Layer<CallState> = (request, next) => answers.answer(request, next);
  const batch = batches ? [batchLayer(batches, answers)] : [];
  return [fallback, keep, repair, retry, ...(own.length > 0 ? [review, ...own] : []), reuse, ...batch, replay];
}

/** Passes a task's call through the layers. It never rejects: a failure is an ending. */
export async function callModel(state: CallState, added: readonly Layer[]): Promise<Ending> {
  const { call } = state;
  const send = layersWith(added, state).reduceRight<(request: CallRequest) => Promise<CallResult>>(
    (next, layer) => async (request) => layer(request, next, state),
    (request) => attempt(request, state),
  );
  try {
    return withModels(succeed(await send(requestTo(call.chain[0], call)), state), state);
  } catch (thrown) {
    const value = state.unfitText;
    return withModels({ status: "failed", error: toOrchestraError(thrown), ...(value && { value }) }, state);
  }
}

function succeed(result: CallResult, { call, json, leaf }: CallState): Ending {
  const answer = call.output ? json : result.text;
  const value = call.toValue ? call.toValue(answer, result) : answer;
  if (call.output || !result.truncated) return { status: "success", value };
  const message = "The answer was truncated at the token limit. Raise max_tokens (maxTokens in code) to get all of it.";
  leaf.emit({ type: "warning", message });
  return { status: "success", value, truncated: true };
}
