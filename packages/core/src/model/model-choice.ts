import type { Model } from "./model.ts";

/** A model and the settings that it is called with. */
export interface ModelChoice {
  /** Such as `ollama("qwen3:4b-instruct")`. */
  readonly model: Model;
  /** The system prompt. */
  readonly system?: string;
  /** @internal Builds the system prompt of each task, where there is no `system`. */
  readonly systemFor?: (context: never) => string;
  /** Default: the vendor's. */
  readonly temperature?: number;
  /** The most tokens that one answer may take. Default: the model's own limit. */
  readonly maxTokens?: number;
  /** For each call, counted from when it starts. Default: the run's. */
  readonly timeoutMs?: number;
  /** A name for these settings, shown in events and results. */
  readonly profile?: string;
}

/** A model, as events and outcomes name it. */
export interface ModelName extends Pick<Model, "provider" | "id"> {
  /** The name of the settings that it was called with, if they have one. */
  readonly profile?: string;
}

export function nameOf({ model: { provider, id }, profile }: ModelChoice): ModelName {
  return profile === undefined ? { provider, id } : { provider, id, profile };
}
