import type { Fault } from "@orchestra/core";
import { isRecord } from "@orchestra/core/internal";
import { isError, isFile } from "@orchestra/core/internal/node";
import { suggest } from "@orchestra/core/report";
import { retirementOf, successorOf } from "@orchestra/providers/internal";
import type { ProfileEntry } from "../config/profile-entries.ts";
import type { Project } from "../config/project.ts";
import { BUILT_IN_PROVIDERS, isSelfRun, LOCAL, PRO_MAX, providerName, vendorOf } from "../config/provider-names.ts";
import { readFields } from "../yaml/fields.ts";
import type { YamlLocation } from "../yaml/location.ts";
import { PROFILE, type Profile, type ProfileFields } from "./profile.ts";

/** The profile if it can be used. Its faults go to the list either way. */
export function checkProfile(project: Project, entry: ProfileEntry, faults: Fault[]): Profile | undefined {
  const { name, source, value } = entry;
  if (!entry.location) return { ...(value as Profile), name, trusted: true };
  const own = [...entry.location.file.faults];
  const location = entry.location.into(own);
  const subject = `profile "${name}"`;
  const fields = own.length > 0 ? undefined : readFields(PROFILE, value ?? {}, location, { subject });
  const profile = fields && !own.some(isError) ? checkModel(project, fields, location, subject) : undefined;
  faults.push(...own);
  return profile && { ...profile, name, location: entry.location.into(faults), trusted: source === "global" };
}

/** Checks that the fields name a model at a provider that exists. */
export function checkModel(
  project: Project,
  fields: ProfileFields,
  location: YamlLocation,
  subject: string,
): Profile | undefined {
  if (fields.provider === undefined) {
    return location.error(
      `${subject} has no provider`,
      `add provider, one of: ${providersOf(project).join(", ")}`,
      "key",
    );
  }
  const provider = providerName(fields.provider);
  const model = fields.model ?? (provider === LOCAL ? "default" : undefined);
  const module = project.settings.providerModules.get(provider);
  if (!module && ![...BUILT_IN_PROVIDERS, PRO_MAX].includes(provider) && !vendorOf(provider)) {
    const message = `${subject} names the provider "${fields.provider}", which does not exist`;
    const remedy = suggest(provider, providersOf(project));
    // Older projects count on going on to the fallback.
    const fallsBack = location.file.dialect.isLenient && fields.fallback_model_profile !== undefined;
    if (!fallsBack) return location.at("provider").error(message, remedy);
    location.at("provider").warn(`${message}, so its fallback is asked`, remedy, "value");
  }
  if (model === undefined)
    return location.error(`${subject} has no model`, "add model, with the provider's id for it", "key");
  if (module && !isFile(module)) {
    const message = `the module of provider "${provider}" is not at ${module}`;
    return location.at("provider").error(message, `correct providers.${provider}.module, a path from its config.yaml`);
  }
  if (!module && provider.startsWith("openai-compatible") && fields.base_url === undefined) {
    return location
      .at("provider")
      .error(`${subject} has no base_url`, "use a profile with the server's address as base_url");
  }
  if (
    fields.base_url !== undefined &&
    provider !== "ollama" &&
    !/^https?:$/.test(URL.parse(fields.base_url)?.protocol ?? "")
  ) {
    return location
      .at("base_url")
      .error(`base_url of ${subject} is not valid`, "write a URL that starts with http:// or https://");
  }
  const sides = [fields.input_cost_per_token, fields.output_cost_per_token].filter((price) => price !== undefined);
  if (sides.length === 1 && fields.cost_per_token === undefined) {
    return location.error(
      `${subject} has half a price`,
      "give both input_cost_per_token and output_cost_per_token",
      "key",
    );
  }
  const profile = { ...fields, model, provider, location, trusted: false };
  if (!module) warnOfModel(profile, location.at("model"));
  return profile;
}

/** Either model is still tried: only its server knows for sure. */
function warnOfModel({ model, provider, base_url: baseUrl }: Profile, location: YamlLocation): void {
  const isCloud = baseUrl === undefined && !isSelfRun(provider);
  const successor = isCloud ? successorOf(model) : undefined;
  if (successor)
    location.warn(`${model} ${retirementOf(model)}, and will be tried all the same`, `use ${successor}`, "value");
  const warning = location.file.dialect.modelWarning?.(model, provider);
  if (warning) location.warn(warning, "for a free trial run, pass --profile local", "value");
}

/** What to say of a name that no profile has: the fault, and its remedy. */
export const noSuchProfile = (project: Project, name: string): [string, string] => [
  `the profile "${name}" does not exist`,
  suggest(name, [...project.profiles.keys()]),
];

export function providersOf(project: Project): string[] {
  return [...BUILT_IN_PROVIDERS, ...project.settings.providerModules.keys()];
}

/** A profile's keys as they are written, unchecked. */
export function writtenProfile(project: Project, name: string): Record<string, unknown> {
  const written = project.profiles.get(name)?.value;
  return isRecord(written) ? written : {};
}

export function systemPromptOf(project: Project, name: string): string | undefined {
  const { system_prompt: prompt } = writtenProfile(project, name);
  return typeof prompt === "string" ? prompt : undefined;
}
