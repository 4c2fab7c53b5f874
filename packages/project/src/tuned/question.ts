import { OrchestraError } from "@orchestra/core";
import { parseModelName } from "@orchestra/council/internal";
import type { Project } from "../config/project.ts";
import { type Values, withChanges } from "../editing/yaml-edit.ts";
import { inertKeysOf } from "../kinds/kind.ts";
import { MODEL } from "../kinds/model.ts";
import { systemPromptOf, writtenProfile } from "../profiles/check.ts";

/** The keys that say who answers, and those that only one such kind of agent takes. */
const ANSWERER = [
  ...["model_profile", "model", "provider", "fallback_model_profile", "cascade", "vote", "answer"],
  ...["tools", "max_steps", "max_tool_result_kb", ...(inertKeysOf(MODEL) ?? [])],
];

/**
 * An agent's keys without its model, such that each of `models` is asked the same. The system prompt and the format
 * that the agent had from its profile become its own, and those of the models' profiles are overruled.
 */
export function questionOf(project: Project, agent: Values, models: readonly string[]): Values {
  const own = typeof agent.model_profile === "string" ? agent.model_profile : "";
  const anyHas = (key: string): boolean => models.some((model) => writtenProfile(project, model)[key] != null);
  const system = agent.system_prompt ?? systemPromptOf(project, own) ?? (anyHas("system_prompt") ? "" : undefined);

  const takesProfiles = !agent.output_schema && !agent.ollama_format && (agent.output_format ?? "json") === "json";
  const inherited = takesProfiles ? writtenProfile(project, own).ollama_format : undefined;
  const isText = takesProfiles && !inherited && !agent.output_format && anyHas("ollama_format");
  return withChanges(agent, {
    ...Object.fromEntries(ANSWERER.map((key) => [key, null])),
    system_prompt: system,
    ollama_format: inherited,
    output_format: isText ? "text" : undefined,
  });
}

/** What `--models` would call the model of an agent as it is written. */
export function modelNameOf({ model_profile: profile, provider, model = "default" }: Values): string {
  return profile == null ? `${provider}:${model}` : String(profile);
}

/** The keys that make an agent one model alone. */
export function modelKeysOf(project: Project, name: string): Values {
  const inline = project.profiles.has(name) ? undefined : parseModelName(name);
  return inline ? { provider: inline.provider, model: inline.id } : { model_profile: name };
}

/** A cascade gives its `options` to all of its models, and another vendor would refuse them or take them amiss. */
export function refuseForeignOptions(agent: Values, providers: readonly string[]): void {
  if (!agent.options || new Set(providers).size < 2) return;
  const fault = `The options of "${agent.name}" are for one provider, and the models are from several`;
  throw new OrchestraError("invalid_ensemble", `${fault}. Move them to the profile of the model that they are for.`);
}
