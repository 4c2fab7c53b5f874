import { OrchestraError, type Preparation } from "@orchestra/core";
import { messageOf } from "@orchestra/core/report";
import type { Provider } from "@orchestra/providers/internal";
import type { Project } from "../config/project.ts";
import { vendorOf } from "../config/provider-names.ts";
import { allowHostRemedy, isAllowedHost } from "../credentials/allowed-hosts.ts";
import { findStoredKey } from "../credentials/lookup.ts";
import type { Profile } from "./profile.ts";

/** Why a profile goes without a key. */
export interface Problem {
  readonly reason: string;
  readonly remedy: string;
}

export type Key =
  /** `origin` is a variable's name or a store's, for people. */
  | { readonly status: "found"; readonly value: string; readonly origin: string }
  /** The address is known to need one. */
  | ({ readonly status: "missing" } & Problem)
  /** There may be one, but it is not sent. The server may well need none. */
  | ({ readonly status: "withheld" } & Problem)
  | { readonly status: "none" };

/** What a profile's address means for its key. */
interface KeyRequirement {
  readonly variables: readonly string[];
  readonly required: boolean;
  readonly takesStoredKey: boolean;
}

function keyRequirementOf({ env }: Project, profile: Profile, vendor: Provider | undefined): KeyRequirement {
  const { base_url: baseUrl, api_key_env: named, provider } = profile;
  const origin = URL.parse(vendor?.create(profile.model, { baseUrl, env }).endpoint ?? "")?.origin;
  const hosted = origin === vendor?.hosted?.origin ? vendor?.hosted : undefined;
  const usual = hosted ? [hosted.keyVariable] : (vendor?.keyVariables ?? []);
  const isVendors = baseUrl === undefined || hosted !== undefined || origin === originOf(vendor?.defaultBaseUrl);
  // A module that takes a vendor's name does not get that vendor's key, nor a self-run server the hosted service's.
  const owns = vendor ? !vendor.hosted || hosted !== undefined : !vendorOf(provider);
  return {
    variables: named ? [named] : usual,
    required: usual.length > 0 && isVendors && (!vendor?.cloud?.signIn || Boolean(named)),
    takesStoredKey: owns && !named,
  };
}

/** As much as is known without a store: `undefined` if the store has the last word. */
function keyInEnvironment(project: Project, profile: Profile, vendor: Provider | undefined): Key | undefined {
  const { variables, required, takesStoredKey } = keyRequirementOf(project, profile, vendor);
  const variable = variables.find((name) => project.env[name]?.trim());
  if (variable) {
    const value = project.env[variable] ?? "";
    return refusal(project, profile, vendor, variable) ?? { status: "found", value, origin: variable };
  }
  if (!profile.api_key_env) return takesStoredKey ? undefined : { status: "none" };
  const reason = `${profile.api_key_env} is not set, so no key is sent`;
  return { status: required ? "missing" : "withheld", reason, remedy: "set it to the key" };
}

/** The environment's key, or else a stored one. Throws if the key is needed and its store cannot be read. */
export async function findKey(project: Project, profile: Profile, vendor?: Provider): Promise<Key> {
  const known = keyInEnvironment(project, profile, vendor);
  if (known) return known;
  const { provider } = profile;
  const { variables, required } = keyRequirementOf(project, profile, vendor);
  const remedy = `Set ${variables.join(" or ")}, or run "orchestra auth add ${provider}".`;
  try {
    const stored = findStoredKey(project, provider);
    if (!stored) return required ? { status: "missing", reason: "it needs an API key", remedy } : { status: "none" };

    const refused = refusal(project, profile, vendor, `the stored key of ${provider}`);
    return refused ?? { status: "found", value: await stored.open(), origin: stored.origin };
  } catch (error) {
    if (required) throw error;
    return { status: "withheld", reason: `no stored key is sent to ${provider}`, remedy: messageOf(error) };
  }
}

/**
 * Warns now of what the environment shows, and leaves the store for when the model is used. The function gives the
 * provider's `apiKey`: `null` sends none.
 */
export function keyLoader(
  project: Project,
  profile: Profile,
  vendor?: Provider,
): (warn: Preparation["warn"]) => Promise<string | null | undefined> {
  const known = keyInEnvironment(project, profile, vendor);
  if (known && "reason" in known) {
    const isSet = !profile.api_key_env || project.env[profile.api_key_env]?.trim();
    profile.location?.at(isSet ? "base_url" : "api_key_env").warn(known.reason, known.remedy, "value");
  }
  return async (warn) => {
    const key = known ?? (await findKey(project, profile, vendor));
    if (key.status === "found") return key.value;
    if (key.status === "none") return undefined;
    if (key.status === "missing") {
      const remedy = profile.api_key_env ? `Set ${profile.api_key_env}.` : key.remedy;
      throw new OrchestraError("missing_key", `${profile.provider} ${profile.model} needs an API key. ${remedy}`);
    }
    if (!known) warn(`${key.reason}; ${key.remedy}`);
    return null;
  };
}

/** A project may be anyone's, so the hosts that only it names get none of the user's keys. */
function refusal(project: Project, profile: Profile, vendor: Provider | undefined, what: string): Key | undefined {
  const { base_url: baseUrl, trusted, model } = profile;
  if (baseUrl === undefined || trusted) return undefined;
  const { env } = project;
  // The vendor expands its own shorthand, such as Ollama's host without a scheme.
  const addressOf = (given?: string): string | undefined => vendor?.create(model, { baseUrl: given, env }).endpoint;
  const url = URL.parse(addressOf(baseUrl) ?? baseUrl);
  const usual = [vendor?.defaultBaseUrl, vendor?.hosted?.origin, addressOf()].map(originOf);
  if (url && (usual.includes(url.origin) || isAllowedHost(project, url))) return undefined;
  return {
    status: "withheld",
    reason: `${what} is not sent to ${url?.host ?? "that address"}, as only this project names that host`,
    remedy: allowHostRemedy(url) ?? "correct base_url",
  };
}

const originOf = (address = ""): string | undefined => URL.parse(address)?.origin;
