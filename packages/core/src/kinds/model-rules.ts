import { isRecord } from "../json/is-record.ts";
import type { ModelChoice } from "../model/model-choice.ts";
import { is, type Rule, type Rules } from "../options/rules.ts";
import type { ModelSettings } from "./model-agent.ts";

export const MODEL: Rule = is.satisfying(
  'an object with a stream method, such as ollama("…") or, for a model of the AI SDK, fromAiSdk(model)',
  (value) => isRecord(value) && typeof value.stream === "function",
);

export const TIMEOUT: Rule = is.atLeast(1);

export const MODEL_CHOICE: Rules<ModelChoice> = {
  model: MODEL,
  system: is.string,
  systemFor: is.function,
  temperature: is.atLeast(0),
  maxTokens: is.wholeNumber(1),
  timeoutMs: TIMEOUT,
  profile: is.string,
};

/** A bare model, or an object that holds one along with its settings. */
export const modelOr =
  (choice: Rule): Rule =>
  (value, name) =>
    isRecord(value) && !("stream" in value) ? choice(value, name) : MODEL(value, name);

export const MODEL_OR_CHOICE: Rule = modelOr(is.objectWith(MODEL_CHOICE, ["model"]));

export const MODEL_SETTINGS: Rules<ModelSettings> = {
  ...MODEL_CHOICE,
  system: is.satisfying("a string or a function", (value) => ["string", "function"].includes(typeof value)),
  prompt: is.function,
  history: is.boolean,
  output: is.satisfying(
    '"json", "text" or a zod 4 schema',
    (value) => value === "json" || value === "text" || "~standard" in Object(value),
  ),
  fallback: is.listOf(MODEL_OR_CHOICE),
  attachments: is.boolean,
  layers: is.listOf(is.function),
};
