import type { Model, ModelChoice } from "@orchestra/core";
import { createNamedModel, type ModelAccess } from "./model-names.ts";

/** One model's settings, where they differ from the council's. */
export interface SeatSettings extends Omit<ModelChoice, "model" | "system" | "systemFor"> {
  /** A name such as `"vendor/model"`, or any `Model`. */
  readonly model: string | Model;
  /** Asked in turn if the model fails. */
  readonly fallback?: readonly (Model | ModelChoice)[];
  /** What results call it. Default: the string, or the model's provider and id. */
  readonly name?: string;
}

/** `vendor/model` at OpenRouter, `provider:model` at a vendor itself or on Ollama, or any `Model`. */
export type Member = string | Model | SeatSettings;

export interface ResolvedMember extends SeatSettings {
  readonly model: Model;
}

/** Gives each member its `Model`. Those that name one model share an instance. */
export function memberResolver(access: ModelAccess): (member: Member) => ResolvedMember {
  const made = new Map<string, Model>();
  return (member) => {
    const settings = typeof member === "object" && !("stream" in member) ? member : { model: member };
    const { model } = settings;
    if (typeof model !== "string") return { ...settings, model };
    const named = made.get(model) ?? createNamedModel(model.trim(), access);
    made.set(model, named);
    return { name: model.trim(), ...settings, model: named };
  };
}
