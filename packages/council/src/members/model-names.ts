import { type Model, type ModelName, OrchestraError } from "@orchestra/core";
import { suggest } from "@orchestra/core/report";
import type { ProviderOptions } from "@orchestra/providers";
import { findProvider, hasOwnAddress, PROVIDERS } from "@orchestra/providers/internal";
import { KNOWN_MODELS } from "../registry/known-models.ts";

/** How the models that are named by strings are reached. */
export interface ModelAccess extends Pick<ProviderOptions, "env"> {
  /** For OpenRouter, in place of `OPENROUTER_API_KEY`. */
  readonly apiKey?: string;
  /** For OpenRouter, in place of `OPENROUTER_BASE_URL`. */
  readonly baseUrl?: string;
}

/** Splits `provider:model`. Anything else with a slash is an id at OpenRouter, which may end in `:free` or the like. */
export function parseModelName(name: string): ModelName | undefined {
  const [, provider, id] = /^([\w-]+):(\S+)$/.exec(name.replace(/^ollama\//, "ollama:")) ?? [];
  if (provider && id) return { provider: provider.toLowerCase(), id };
  return /^[^\s/]+\/\S+$/.test(name) ? { provider: "openrouter", id: name } : undefined;
}

/** The string that would name this model. */
export function formatModelName({ provider, id }: ModelName): string {
  return provider === "openrouter" ? id : `${provider}:${id}`;
}

export function createNamedModel(name: string, { apiKey, baseUrl, env }: ModelAccess): Model {
  const { provider = "", id = "" } = parseModelName(name) ?? {};
  const vendor = findProvider(provider);
  if (vendor && hasOwnAddress(vendor))
    return vendor.create(id, provider === "openrouter" ? { apiKey, baseUrl, env } : { env });
  const ids = KNOWN_MODELS.map((model) => model.id);
  const guess = suggest(name, ids);
  const prefixes = Object.values(PROVIDERS).flatMap((each) => (hasOwnAddress(each) ? `${each.name}:` : []));
  const forms = /^local\b/.test(name)
    ? "Pass the embedded model as local(), from @orchestra/local."
    : `Write vendor/model for OpenRouter, or one of these before an id: ${prefixes.join(" ")}`;
  const hint = guess.endsWith("?") ? `; ${guess}` : ".";
  throw new OrchestraError("invalid_configuration", `"${name}" names no model${hint} ${forms}`);
}
