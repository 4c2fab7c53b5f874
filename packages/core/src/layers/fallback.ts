import { OrchestraError, toOrchestraError } from "../errors/error.ts";
import type { CallRequest, Layer } from "../model/call.ts";
import { forAnotherModel } from "../model/call-ids.ts";
import { type ModelChoice, nameOf } from "../model/model-choice.ts";
import type { ModelCall } from "../task/model-call.ts";
import { type Ending, Stopped } from "../task/outcome.ts";
import type { CallState } from "./call-state.ts";

export function requestTo(
  choice: ModelChoice,
  { messages, tools }: Pick<ModelCall, "messages" | "tools">,
): CallRequest {
  const { model, profile, system, temperature, maxTokens, timeoutMs } = choice;
  return { model, profile, system, temperature, maxTokens, timeoutMs, messages, ...(tools && { tools }) };
}

/** Asks each model of the chain in turn until one answers. Every change of model is an event. */
export const fallback: Layer<CallState> = async (first, next, state) => {
  const { call, leaf, failures } = state;
  for (let request = first; ; ) {
    try {
      return await next(request);
    } catch (thrown) {
      const error = toOrchestraError(thrown);
      const choice = call.chain[failures.length + 1];
      if (!choice || error instanceof Stopped || leaf.stop.reason) throw error;
      leaf.emit({ type: "fallback", from: nameOf(request), to: nameOf(choice), error });
      failures.push({ model: nameOf(request), error });
      state.cutAt = state.unfitText = undefined;
      request = requestTo(choice, { messages: forAnotherModel(first.messages), tools: first.tools });
    }
  }
};

/** Adds to an ending which model was asked last, and which had failed before it. */
export function withModels(ending: Ending, { call, failures }: CallState): Ending {
  const model = nameOf(call.chain[failures.length] as ModelChoice);
  const error = ending.status === "failed" ? ending.error : undefined;
  if (failures.length === 0 || error instanceof Stopped) return { ...ending, model };
  if (!error) return { ...ending, model, fellBackFrom: failures };
  const earlier = failures.map(
    ({ model, error }) => `${model.provider}/${model.id} had failed first: ${error.message}`,
  );
  const message = [error.message, ...earlier].join("\n");
  const combined = new OrchestraError(error.code, message, { status: error.status, cause: error });
  return { ...ending, status: "failed", error: combined, model, fellBackFrom: failures };
}
