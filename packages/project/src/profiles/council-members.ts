import { suggest } from "@orchestra/core/report";
import { KNOWN_MODELS } from "@orchestra/council";
import { parseModelName, type ResolvedMember } from "@orchestra/council/internal";
import type { Project } from "../config/project.ts";
import { providerName } from "../config/provider-names.ts";
import type { YamlLocation } from "../yaml/location.ts";
import { providersOf } from "./check.ts";
import type { ModelResolver, Tuning } from "./model-resolver.ts";
import type { Profile } from "./profile.ts";

/** Where to say that a name means nothing. */
export type FaultReporter = Pick<YamlLocation, "error">;

/** The profile that a model's name stands for, where no profile has that name. */
export function impliedProfile(project: Project, name: string, at: FaultReporter): Profile | undefined {
  const named = parseModelName(name);
  if (!named) {
    const guess = suggest(name, [...project.profiles.keys(), ...KNOWN_MODELS.map(({ id }) => id)]);
    const forms = "write a profile's name, vendor/model for OpenRouter, or provider:model";
    return at.error(`"${name}" is neither a profile nor a model`, guess.endsWith("?") ? guess : forms);
  }
  const provider = providerName(named.provider);
  const providers = providersOf(project);
  if (!providers.includes(provider)) {
    const remedy = `write provider:model, such as ollama:${name}; ${suggest(provider, providers)}`;
    return at.error(`"${name}" names the provider "${provider}", which does not exist`, remedy);
  }
  if (provider === "openai-compatible") return at.error(`"${name}" has no address`, "use a profile with a base_url");
  return { provider, model: named.id, trusted: false };
}

/** A profile brings its model, settings and fallbacks, but not its system prompt: all members get the council's. */
export function memberNamed(
  { project, models }: { readonly project: Project; readonly models: ModelResolver },
  name: string,
  tuning: Tuning,
  at: FaultReporter,
): ResolvedMember | undefined {
  const profile = project.profiles.has(name) ? models.profile(name) : impliedProfile(project, name, at);
  if (!profile) return undefined;
  const [first, ...fallback] = models.chain(profile, tuning);
  return { ...first, fallback, name };
}
