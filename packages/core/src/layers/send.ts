import type { Cancellation } from "../async/cancellation.ts";
import type { Permit } from "../budget/meter.ts";
import { OrchestraError, toOrchestraError } from "../errors/error.ts";
import type { CallResult } from "../model/call.ts";
import { nameOf } from "../model/model-choice.ts";
import type { Spend } from "../model/spend.ts";
import type { CallState } from "./call-state.ts";
import { ReplyReader } from "./reply.ts";

/** Makes one request and reads its stream. However that ends, it settles the permit and reports the call. */
export async function send(
  permit: Permit,
  stop: Cancellation,
  state: CallState,
): Promise<CallResult | { cutAt: number }> {
  const { leaf, meter } = state;
  const { request, reserved } = permit;
  const { model: adapter, profile: _profile, timeoutMs = leaf.limits.timeoutMs, ...sent } = request;
  // Nothing says that the agent's other tasks will fall back too, so only its own model caches.
  const sharedStart = state.failures.length === 0 ? state.call.sharedStart?.() : undefined;
  const model = nameOf(request);
  const reply = new ReplyReader(request, (event) => leaf.emit(event));
  const read = async (): Promise<void> => {
    // A journal that could not take the call's record has stopped the run by now.
    if (stop.reason) return;
    for await (const event of adapter.stream({ ...sent, sharedStart, timeoutMs, signal: stop.signal })) {
      if (stop.reason) return;
      reply.receive(event);
    }
  };

  const { system, messages, tools } = request;
  const offered = tools && { tools: tools.map(({ name }) => name) };
  leaf.emit({ type: "call-start", model, system, messages, ...offered, reserved });
  let answer: CallResult | undefined;
  let error: OrchestraError | undefined;
  let cutAt: number | undefined;
  try {
    await stop.race(read());
    reply.end();
    cutAt = reply.cutAt();
    if (cutAt !== undefined) {
      const message = `The answer needs more than the ${cutAt} tokens that the cap left it. It is asked for again if there is room.`;
      error = new OrchestraError("truncated", message);
      return { cutAt };
    }
    answer = reply.answer();
    return answer;
  } catch (thrown) {
    error = toOrchestraError(thrown);
    throw error;
  } finally {
    // Some SDKs keep their socket open until they are aborted.
    stop.fire(ENDED);
    const usage = reply.usage(error);
    const used = reply.spend(reserved, error);
    if (reply.finish) meter.lengths.note(leaf.task.work, cutAt ? 2 * cutAt : usage.outputTokens);
    permit.settle(used, error);
    const charged = permit.isCapped || !used || usage.estimatedCalls ? (used ?? reserved) : undefined;
    const calls = answer?.toolCalls && { toolCalls: answer.toolCalls, echo: answer.echo };
    const ending = answer ? { answer: answer.text, ...calls } : { error, ...(cutAt && { cutAt }) };
    const finishReason = reply.finish?.reason;
    leaf.emit({ type: "call-end", model, usage, charged, finishReason, ...ending });
    if (cutAt && error) leaf.emit({ type: "warning", message: error.message });
    if (permit.isCapped && charged && reserved && passes(charged, reserved))
      leaf.emit({ type: "warning", message: OVERRUN });
  }
}

const passes = (charged: Spend, reserved: Spend): boolean =>
  charged.costUsd > reserved.costUsd * 1.001 || charged.tokens > reserved.tokens;

const ENDED = new OrchestraError("cancelled", "The call has ended.");

const OVERRUN =
  "The vendor reported more than this call's worst case, so the cap may be passed. " +
  "Check the model's price, and that its server obeys the token limit.";
