import { isOrchestraError, type ModelChoice, OrchestraError, type Usage } from "@orchestra/core";
import { modelAgent } from "@orchestra/core/extend";
import { checkOptions } from "@orchestra/core/internal";
import { type Member, memberResolver } from "./members/member.ts";
import type { ModelAccess } from "./members/model-names.ts";
import { OPTIONS } from "./option-rules.ts";
import { explain } from "./protocol/call-log.ts";
import type { Output, ValueOf } from "./protocol/settings.ts";
import { schemaOf } from "./protocol/shape.ts";
import { type CallOptions, runAgent } from "./run-agent.ts";

/** A question for one model, with any of a run's options. */
export interface AskModelOptions<Given extends Output = "text">
  extends Pick<ModelChoice, "system" | "temperature" | "maxTokens">,
    ModelAccess,
    CallOptions {
  /** A name such as `"vendor/model"`, or any `Model`. */
  readonly model: Member;
  /** The question. */
  readonly prompt: string;
  /** A schema, `"json"` for an object of any shape, or `"text"`, which is the default. */
  readonly output?: Given;
}

/** What one model answered. */
export interface Answer<Value> {
  /** Text, or JSON that fits `output`. */
  readonly value: Value;
  /** A text that stops at the token limit. Cut-off JSON is an error. */
  readonly truncated: boolean;
  /** Over every attempt. */
  readonly usage: Usage;
}

/** One question to one model, with the engine's retries and JSON repair. It throws an `OrchestraError`. */
export async function askModel<Given extends Output = "text">(
  options: AskModelOptions<Given>,
): Promise<Answer<ValueOf<Given>>> {
  checkOptions("askModel()", options, OPTIONS.askModel);
  const { model, prompt, system, temperature, maxTokens, output = "text" } = options as AskModelOptions<Output>;
  const member = memberResolver(options)(model);
  const work = modelAgent({
    system,
    temperature,
    maxTokens: maxTokens ?? options.defaultMaxTokens,
    ...member,
    output: schemaOf(output),
  });
  try {
    const { value, truncated = false, usage } = await runAgent("model", work, prompt, options);
    return { value: value as ValueOf<Given>, truncated, usage };
  } catch (error) {
    if (!isOrchestraError(error) || error.code !== "model_not_found") throw error;
    throw new OrchestraError(error.code, explain(error, member.model), { status: error.status, cause: error });
  }
}
