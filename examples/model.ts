import type { Model } from "@orchestra/core";
import { local } from "@orchestra/local";
import { anthropic, gemini, ollama, openai, openrouter } from "@orchestra/providers";

const PROVIDERS: Record<string, (id: string) => Model> = { anthropic, gemini, local, ollama, openai, openrouter };

/** The model that a name such as `ollama:qwen3:4b-instruct` means. */
function modelNamed(name: string): Model {
  const [provider = "", ...id] = name.trim().split(":");
  const create = PROVIDERS[provider];
  if (create && id.length > 0) return create(id.join(":"));
  throw new Error(`"${name}" names no model. Write PROVIDER:ID, with one of ${Object.keys(PROVIDERS).join(", ")}.`);
}

/** Those in `MODEL`, which may list several with commas, or else the embedded model. */
export const models = (process.env.MODEL || "local:default").split(",").map(modelNamed) as [Model, ...Model[]];

export const [model] = models;
