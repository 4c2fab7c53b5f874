import { unescape as unescaped } from "node:querystring";
import { OrchestraError } from "@orchestra/core";
import type { Credentials } from "../http/exchange.ts";
import type { Environment, ProviderOptions } from "./options.ts";
import { NO_KEY, type Target, type Vendor } from "./vendor.ts";

/** The address without its credentials, or undefined when there is no usable one. */
export function endpointOf(vendor: Vendor, options: ProviderOptions): string | undefined {
  const url = urlOf(vendor, options);
  return url && withoutCredentials(url);
}

export async function resolveCredentials(
  vendor: Vendor,
  target: Target,
  options: ProviderOptions,
): Promise<Credentials> {
  const model = `${target.provider} ${target.id}`;
  const url = urlOf(vendor, options);
  if (!url) {
    const setting = (!options.baseUrl && vendor.baseUrlVariable) || "its base_url";
    const remedy =
      (!options.baseUrl && vendor.cloud?.addressRemedy) ||
      `Set ${setting} to a URL that starts with http:// or https://.`;
    throw new OrchestraError("invalid_configuration", `${model} has no usable address. ${remedy}`);
  }

  const env = isTrusted(url, vendor, options) ? (options.env ?? process.env) : undefined;
  const { key, remedy } = findKey(model, url, vendor, options, env);
  const headers = definedOnly(
    vendor.headers?.(key, env ?? {}, target.options) ?? { authorization: `Bearer ${key ?? NO_KEY}` },
  );
  const password = unescaped(url.password);
  const login =
    url.username || password ? Buffer.from(`${unescaped(url.username)}:${password}`).toString("base64") : "";
  if (login && !(key && headers.authorization)) headers.authorization = `Basic ${login}`;

  if (Object.values(headers).some((value) => /[^\t\x20-\x7e]/.test(value))) {
    throw new OrchestraError(
      "invalid_configuration",
      `The key or a header for ${model} holds a line break or a character that is not ASCII. Copy it again.`,
    );
  }
  const secrets = [key ?? "", login, password, ...url.searchParams.values()].filter((secret) => secret.length >= 4);
  const credentials = { headers, query: url.searchParams, secrets, remedy };
  const signIn = vendor.cloud?.signIn;
  if (!signIn || key || options.apiKey === null) return credentials;
  if (!env) return { ...credentials, remedy: `${signIn.title} are not sent to this address: give this model a key.` };
  return { ...credentials, remedy: signIn.remedy, authorize: await signIn.load(target.endpoint, env) };
}

/** Reads the `Name: value` lines of a variable such as `OPENAI_CUSTOM_HEADERS`. */
export function customHeaders(lines = ""): Record<string, string> {
  const pairs = [...lines.matchAll(/^[ \t]*([\w-]+)[ \t]*:(.*)$/gm)];
  return Object.fromEntries(pairs.map(([, name = "", value = ""]) => [name.toLowerCase(), value.trim()]));
}

function findKey(
  model: string,
  url: URL,
  vendor: Vendor,
  { apiKey }: ProviderOptions,
  env: Environment | undefined,
): { key?: string; remedy: string } {
  const given = apiKey?.trim();
  if (given) return { key: given, remedy: "Check that the API key is right and may use this model." };

  const variables = vendor.hosted?.origin === url.origin ? [vendor.hosted.keyVariable] : vendor.keyVariables;
  if (apiKey === null || variables.length === 0) return { remedy: "No API key was sent: give this model one." };
  const names = variables.join(" or ");
  if (!env) return { remedy: `${names} is not sent to this address: give this model a key of its own.` };

  const variable = variables.find((name) => env[name]?.trim());
  if (!variable && vendor.cloud?.signIn) return { remedy: vendor.cloud.signIn.remedy };
  if (!variable) throw new OrchestraError("missing_key", `${model} needs an API key. Set ${names}.`);
  return { key: env[variable]?.trim(), remedy: `Check that the key in ${variable} is right and may use this model.` };
}

/** Whether the environment's key and headers were meant for this address. */
function isTrusted(url: URL, vendor: Vendor, options: ProviderOptions): boolean {
  const own = [parse(vendor, vendor.defaultBaseUrl)?.origin, vendor.hosted?.origin];
  if (url.protocol === "https:" && vendor.cloud?.signIn?.hosts.test(url.host)) return true;
  return own.includes(url.origin) || withoutCredentials(url) === endpointOf(vendor, { env: options.env });
}

function urlOf(vendor: Vendor, { baseUrl, env = process.env }: ProviderOptions): URL | undefined {
  const variable = vendor.baseUrlVariable && env[vendor.baseUrlVariable]?.trim();
  return parse(vendor, baseUrl || variable || vendor.cloud?.addressIn(env) || vendor.defaultBaseUrl);
}

function parse(vendor: Vendor, address = ""): URL | undefined {
  const url = URL.parse(vendor.expandAddress?.(address) ?? address);
  return url && /^https?:$/.test(url.protocol) ? url : undefined;
}

function withoutCredentials(url: URL): string {
  return url.origin + url.pathname.replace(/\/+$/, "");
}

function definedOnly(headers: Record<string, string | undefined>): Record<string, string> {
  return Object.fromEntries(Object.entries(headers).filter((entry): entry is [string, string] => Boolean(entry[1])));
}
