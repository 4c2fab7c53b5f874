import { OrchestraError } from "@orchestra/core";
import { printable } from "@orchestra/core/report";
import {
  allowHost,
  type Credential,
  disallowHost,
  listCredentials,
  type Removal,
  removeAllCredentials,
  removeCredential,
  WHY_NOT_PRO_MAX,
} from "@orchestra/project";
import { currentProject } from "../current-project.ts";
import { printJson, warn } from "../terminal/messages.ts";
import { oneLine, resultWidth, wrapped } from "../terminal/style.ts";
import { tableLines } from "../terminal/table.ts";
import type { ListFlags, LogoutFlags } from "./auth.definition.ts";
import { askToConfirm, canAsk } from "./auth-prompts.ts";

export const NO_OAUTH = "Orchestra uses API keys, and no OAuth sign-in.";

export const PROTECTION = {
  keychain: "Stored keys are encrypted with a key that is in the OS keychain.",
  file: "No OS keychain is in use, so the encryption key is in a file beside the store. Programs that run as you can read both.",
} as const;

const SOURCES = { environment: "environment", store: "stored", "llm-orc": "llm-orc's store" } as const;

export function say(lines: readonly string[]): void {
  process.stdout.write(`${wrapped(printable(lines.join("\n")), process.stdout)}\n`);
}

export async function listCommand({ outputFormat }: ListFlags): Promise<void> {
  const { credentials, protection, allowedHosts, error, warnings } = await listCredentials(currentProject());
  for (const warning of warnings) warn(warning);
  if (outputFormat === "json") {
    printJson({ credentials, protection: protection ?? null, allowed_hosts: allowedHosts });
  } else if (credentials.length > 0 || !error) {
    const columns = [{ title: "Provider" }, { title: "From" }, { title: "Credential" }];
    const rows = credentials.map((each) => [each.provider, SOURCES[each.source], describe(each)].map(oneLine));
    say([
      ...(rows.length > 0
        ? tableLines(columns, rows, resultWidth())
        : ['No keys yet. Add one with "orchestra auth setup".']),
      ...(protection ? ["", PROTECTION[protection]] : []),
      ...(allowedHosts.length > 0 ? ["", `Projects may send keys to: ${allowedHosts.join(", ")}`] : []),
    ]);
  }
  if (error) throw new OrchestraError("invalid_configuration", error);
}

function describe({ kind, detail, unused }: Credential): string {
  if (unused) return `unused: ${unused}`;
  if (kind === "route") return `served by ${detail}`;
  if (kind === "program") return `runs ${detail}`;
  return detail ? `API key in ${detail}` : "API key";
}

export function removalLines({ provider, maskedIn, stillSetIn }: Removal): string[] {
  return [
    `Removed ${provider}.`,
    ...(maskedIn ? [`llm-orc keeps its own in ${maskedIn}, which Orchestra now passes over.`] : []),
    ...(stillSetIn ? [`${stillSetIn} is still set, and will be used.`] : []),
  ];
}

export async function removeCommand(provider: string): Promise<void> {
  say(removalLines(await removeCredential(currentProject(), provider)));
}

export async function logoutCommand(provider: string | undefined, { all = false, yes }: LogoutFlags): Promise<void> {
  if (all === (provider !== undefined)) throw new OrchestraError("invalid_input", "Name a provider, or pass --all.");
  if (provider !== undefined) return removeCommand(provider);
  const project = currentProject();
  if (!yes && canAsk() && !(await askToConfirm("Forget every stored key?"))) return say(["Nothing was removed."]);
  const removals = await removeAllCredentials(project);
  say(removals.length > 0 ? removals.flatMap(removalLines) : ["Nothing was stored."]);
}

export async function allowHostCommand(written: string, { remove }: { remove?: boolean }): Promise<void> {
  const { host, path, changed } = await (remove ? disallowHost : allowHost)(currentProject(), written);
  if (remove) say([changed ? `Removed ${host} from ${path}.` : `${host} is not among the hosts in ${path}.`]);
  else say([`Any project may ${changed ? "now" : "already"} send your keys to ${host}. This is kept in ${path}.`]);
}

export function testRefreshCommand(): void {
  say([
    `There is nothing to refresh. ${NO_OAUTH}`,
    WHY_NOT_PRO_MAX,
    'To see what is ready, run "orchestra config check".',
  ]);
}
