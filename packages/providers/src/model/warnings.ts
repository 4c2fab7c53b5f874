import type { ModelEvent } from "@orchestra/core";
import type { Target } from "./vendor.ts";

export type Warning = Extract<ModelEvent, { type: "warning" }>;

export function noTemperature({ provider, id }: Pick<Target, "provider" | "id">): Warning {
  return { type: "warning", message: `${provider} ${id} takes no temperature, so none was sent.` };
}

export function schemaNotEnforced({ provider, id }: Target): Warning {
  return {
    type: "warning",
    message: `${provider} ${id} cannot be constrained to this schema; the prompt asks for it and the answer is validated.`,
  };
}

export function schemaRefused({ provider, id }: Target): Warning {
  return { type: "warning", message: `${provider} ${id} refused this schema, so it is only constrained to JSON.` };
}

/** `how` is the rest of a sentence about the model. */
export function reasoningNotMet(
  { provider, id }: Pick<Target, "provider" | "id">,
  level: string,
  how: string,
): Warning {
  return { type: "warning", message: `${provider} ${id} was set to reasoning "${level}", but ${how}.` };
}

export function noReasoning({ provider, id }: Target): Warning {
  return {
    type: "warning",
    message: `${provider} ${id} takes no setting for reasoning beside a schema, so none was sent.`,
  };
}
