import { OrchestraError } from "../errors/error.ts";
import type { CallRequest, Layer } from "../model/call.ts";
import type { Message } from "../model/model.ts";
import type { CallState } from "./call-state.ts";

const say = (role: Message["role"], text: string): Message => ({ role, parts: [{ type: "text", text }] });

const CUT_OFF = "The JSON answer was cut off at the token limit. Raise max_tokens (maxTokens in code).";

/** Asks again until the answer fits the schema, each time with the first request, the last answer and its fault. */
export const repair: Layer<CallState> = async (request, next, state) => {
  const { output } = state.call;
  if (!output) return next(request);
  const { tools, messages } = request;
  const forJson: CallRequest = { ...request, ...(tools && { toolChoice: "none" }), json: { schema: output.schema } };
  // A model that is constrained to a schema cannot call a tool, so with tools only a repair is constrained.
  let result = await next(tools ? request : forJson);
  if (result.toolCalls) return result;
  for (let tries = 1; ; tries++) {
    const { text, truncated } = result;
    const reading = await output.read(text);
    if ("value" in reading) {
      state.json = reading.value;
      return result;
    }
    if (await state.answers?.reject()) return repair(request, next, state);
    // Under the same limit, another answer would be cut off too.
    if (truncated || tries > state.leaf.limits.maxRepairs) {
      state.unfitText = text;
      const message = `The answer was not the JSON asked for, in ${tries} tries: ${reading.fault}.`;
      throw truncated ? new OrchestraError("truncated", CUT_OFF) : new OrchestraError("invalid_output", message);
    }
    state.leaf.emit({ type: "repair", answer: text, fault: reading.fault });
    const complaint = `That answer cannot be used: ${reading.fault}.\nAnswer again, with the corrected JSON only.`;
    result = await next({ ...forJson, messages: [...messages, say("assistant", text), say("user", complaint)] });
  }
};
