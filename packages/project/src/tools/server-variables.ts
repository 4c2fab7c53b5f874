import { resolve } from "node:path";
import { isSecretName } from "@orchestra/core/internal/node";
import { type Command, scriptEnvironment } from "@orchestra/scripts/internal";
import { keyVariablesOf } from "../config/profile-entries.ts";
import type { Project } from "../config/project.ts";
import { allowHostRemedy, isAllowedHost } from "../credentials/allowed-hosts.ts";
import type { Problem } from "../profiles/keys.ts";
import type { Address, McpServer } from "./server-config.ts";

const VARIABLE = /\$\{(\w+)\}/g;
const isSensitive = (name: string): boolean => isSecretName(name) || /KEY|TOKEN|SECRET|PASSWORD|AUTH/i.test(name);
/** Masking a shorter value would garble ordinary text. */
const SHORTEST_SECRET = 8;

export const variablesIn = (value: unknown): string[] =>
  [...JSON.stringify(value).matchAll(VARIABLE)].map(([, name]) => name as string);

/** Why the server cannot be given the variables that its entry names. */
export function variableProblem(project: Project, { name, address, trusted }: McpServer): Problem | undefined {
  const [first, ...others] = variablesIn(address);
  if (first === undefined) return undefined;
  const url = "url" in address ? new URL(address.url) : undefined;
  // A project may be anyone's.
  if (url && !trusted && !isAllowedHost(project, url)) {
    return {
      reason: `${first} is not sent to the MCP server "${name}", as only this project names ${url.host}`,
      remedy: allowHostRemedy(url) ?? "correct its url",
    };
  }
  const unset = [first, ...others].find((variable) => !project.env[variable]?.trim());
  return unset ? { reason: `the MCP server "${name}" needs ${unset}, which is not set`, remedy: "set it" } : undefined;
}

/** The address with its variables' values. Check `variableProblem` first. */
export function filledIn(project: Project, address: Address): Address {
  const fill = (text: string, encode = (value: string): string => value): string =>
    text.replaceAll(VARIABLE, (_written, name: string) => encode(project.env[name]?.trim() ?? ""));
  const fillAll = (map: Readonly<Record<string, string>>): Record<string, string> =>
    Object.fromEntries(Object.entries(map).map(([key, text]) => [key, fill(text)]));
  if ("url" in address) return { url: fill(address.url, encodeURIComponent), headers: fillAll(address.headers) };
  const { command, args, cwd, env: variables } = address;
  return { command: fill(command), args: args.map((arg) => fill(arg)), cwd, env: fillAll(variables) };
}

/** How a server's program is started, from an address that is filled in. */
export function commandOf(project: Project, address: Extract<Address, { command: string }>): Required<Command> {
  const env = { ...scriptEnvironment({ withhold: keyVariablesOf(project) }).variables, ...address.env };
  return { program: address.command, args: address.args, cwd: resolve(project.root, address.cwd), env };
}

/** The variables that a server's program is not given. */
export function withheldFrom(project: Project, address: Address): readonly string[] {
  if ("url" in address) return [];
  const { withheld } = scriptEnvironment({ withhold: keyVariablesOf(project) });
  return withheld.filter((name) => !Object.hasOwn(address.env, name));
}

/** What to mask in all that the server says, by the name that stands in for it. */
export function secretsOf(project: Project, address: Address): Map<string, string> {
  const keys = keyVariablesOf(project);
  const isSecret = (name: string): boolean => "url" in address || isSensitive(name) || keys.includes(name);
  const secrets = variablesIn(address)
    .filter(isSecret)
    .map((name) => [name, project.env[name] ?? ""] as const);
  const filled = filledIn(project, address);
  const given = Object.entries("url" in filled ? filled.headers : filled.env).filter(([name]) => isSensitive(name));
  // A server may repeat a token without the scheme before it.
  const bare = [...secrets, ...given].map(
    ([name, value]) => [name, value.trim().replace(/^(Bearer|Basic) /i, "")] as const,
  );
  return new Map(bare.filter(([, value]) => value.length >= SHORTEST_SECRET));
}
