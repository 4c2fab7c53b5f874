import { resolve } from "node:path";
import { isSecretName, type Source } from "@orchestra/core/internal/node";
import { programSources, variableSources } from "@orchestra/scripts/internal";
import { keyVariablesOf } from "../config/profile-entries.ts";
import type { Project } from "../config/project.ts";
import type { Address } from "./server-config.ts";
import { filledIn, variablesIn } from "./server-variables.ts";

/** A server writes these as it starts and stops too, when no call is there to see it. */
const SERVER_STATE = /\.(log|pid|lock|db|sqlite3?|duckdb)$/i;

/** The entry as it is written, but for its secrets, so that a new token does not repeat a call. */
export function serverIdentity(address: Address, allowed: readonly string[] | undefined): unknown {
  const written = { address, allowed: allowed?.toSorted() };
  const text = JSON.stringify(written, (name, value) => (isSecretName(name) ? null : value));
  // Journals of format 1 have a digest of the whole entry.
  return Object.defineProperty(JSON.parse(text), "formerly", { value: written });
}

/** The variables that fill a place for a secret, such as an `Authorization` header, whatever they are called. */
function secretVariables(address: Address): string[] {
  const query = "url" in address ? [...new URL(address.url).searchParams] : [];
  const flags = "args" in address ? address.args.map((arg, at) => [address.args[at - 1] ?? "", arg] as const) : [];
  const places = [
    ...Object.entries("url" in address ? address.headers : address.env),
    ...query,
    ...flags.flatMap(([before, arg]) => [[before.startsWith("-") ? before : "", arg] as const, arg.split(/[=:](.*)/s)]),
  ];
  return places.flatMap(([name = "", value = ""]) => (isSecretName(name) ? variablesIn(value) : []));
}

/** The variables of a server's entry and, of a program, its code and the files that it or a call is told of. */
export function serverSources(project: Project, address: Address, given: unknown): Source[] {
  const values = [...new Set(variablesIn(address))].map((name) => [name, project.env[name]?.trim()] as const);
  const variables = variableSources(values, [...keyVariablesOf(project), ...secretVariables(address)]);
  const filled = filledIn(project, address);
  if ("url" in filled) return variables;
  const words = [filled.command, ...filled.args].flatMap((word) => [word, word.replace(/^-[\w-]+=/, "")]);
  const files = programSources({ cwd: resolve(project.root, filled.cwd), words, parameters: given });
  // A folder is all that the server may reach, and an edit there would repeat every call.
  return [...variables, ...files.filter(({ name, isFolder }) => !isFolder && !SERVER_STATE.test(name))];
}
