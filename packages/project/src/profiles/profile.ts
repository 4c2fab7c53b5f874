import { REASONING_LEVELS } from "@orchestra/providers/internal";
import * as z from "zod";
import type { Fields } from "../yaml/fields.ts";
import type { YamlLocation } from "../yaml/location.ts";
import { profileName } from "../yaml/mentions.ts";
import { amount, map, name, oneOf, seconds, text, wholeNumber } from "../yaml/values.ts";

/** What a profile sets and an agent may override. */
export const TUNING = {
  system_prompt: text,
  temperature: amount,
  // YAML 1.1 tools write `off` as false.
  reasoning: z.preprocess((level) => (level === false ? "off" : level), oneOf(...REASONING_LEVELS)),
  max_tokens: wholeNumber(1),
  timeout_seconds: seconds,
  options: map,
  fallback_model_profile: profileName,
};

export const OLLAMA_FORMAT = z.union([z.literal("json"), map], "write json, or a JSON Schema");

export const PROFILE = z.object({
  name,
  description: text,
  model: name,
  provider: name,
  ...TUNING,
  ollama_format: OLLAMA_FORMAT.describe("Asks for JSON, or JSON that fits this schema, wherever the profile is used."),
  base_url: text,
  api_key_env: text,
  task_queue: name.describe("On Temporal, only the workers that serve this queue run the model."),
  cost_per_token: amount,
  input_cost_per_token: amount,
  output_cost_per_token: amount,
});

export type ProfileFields = Fields<typeof PROFILE>;

/** A checked profile, or the model that an agent names inline. */
export interface Profile extends ProfileFields {
  readonly model: string;
  readonly provider: string;
  /** Where it is written. Absent if it is built in. */
  readonly location?: YamlLocation;
  /** The user's own, as opposed to a project's, which may be anyone's. */
  readonly trusted: boolean;
}
