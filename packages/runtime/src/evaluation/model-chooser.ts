import { type Fault, type ModelChoice, OrchestraError } from "@orchestra/core";
import { isError } from "@orchestra/core/internal/node";
import { FaultsError } from "@orchestra/core/node";
import type { Project } from "@orchestra/project";
import { impliedProfile, ModelResolver, type Profile } from "@orchestra/project/internal";

/**
 * Turns a profile's name, `provider:model` or OpenRouter's `vendor/model` into a model, and throws for any other name.
 * A profile loses its fallbacks, so that what is measured is the model that was named. Its warnings join `faults`.
 */
export function modelChooser(project: Project, faults: Fault[]): (name: string) => ModelChoice {
  const models = new ModelResolver(project, faults);
  const error = (message: string, remedy?: string): never => {
    throw new OrchestraError("invalid_configuration", `${message}; ${remedy}`);
  };
  return (name) => {
    const profile = project.profiles.has(name) ? models.profile(name) : impliedProfile(project, name, { error });
    if (faults.some(isError)) throw new FaultsError("invalid_configuration", faults.filter(isError), project.cwd);
    return models.chain({ ...(profile as Profile), fallback_model_profile: undefined }, {})[0];
  };
}
