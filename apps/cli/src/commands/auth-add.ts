import { type AddedCredential, addCredential, type NewCredential, type Project } from "@orchestra/project";
import { readInputStream } from "@orchestra/runtime";
import { currentProject } from "../current-project.ts";
import { note, warn } from "../terminal/messages.ts";
import type { AddFlags } from "./auth.definition.ts";
import { NO_OAUTH, PROTECTION, say } from "./auth.ts";
import { askForKey, askToChoose, canAsk } from "./auth-prompts.ts";

export async function addCommand(name: string, flags: AddFlags): Promise<void> {
  if ((flags.clientId ?? flags.clientSecret) !== undefined) {
    warn(`--client-id and --client-secret have no effect. ${NO_OAUTH}`);
  }
  say(await addInteractively(currentProject(), name, flags));
}

/** Asks for what the flags leave open, and gives the lines that say what was done. */
export async function addInteractively(project: Project, name: string, flags: AddFlags = {}): Promise<string[]> {
  let piped: Promise<string> | undefined;
  const readKey = async (provider: string, isRequired: boolean): Promise<string | undefined> => {
    if (!process.stdin.isTTY) piped ??= readInputStream(project, process.stdin);
    if (piped) return (await piped).trim() || undefined;
    return isRequired && canAsk() ? askForKey(provider) : undefined;
  };
  const { program, use } = flags;
  const apiKey = flags.apiKey === "-" ? await readKey(name, true) : flags.apiKey;
  const askWhichToUse = canAsk() ? askWhatServes : undefined;
  return linesOf(await addCredential(project, name, { apiKey, program, use, askForKey: readKey, askWhichToUse }));
}

function linesOf({ key, program, servedBy }: AddedCredential): string[] {
  const server = servedBy === "anthropic" ? "your Anthropic API key, and are billed by the token" : "it";
  return [
    key && `${key.replaced ? "Replaced" : "Stored"} the key for ${key.provider}.`,
    key && PROTECTION[key.protection],
    key?.overriddenBy && `${key.overriddenBy} is set, and wins over the stored key.`,
    key?.onlySentTo && `It is sent only to ${key.onlySentTo}.`,
    program && `claude-cli runs ${program}, with no tools.`,
    servedBy && `Profiles that name anthropic-claude-pro-max now use ${server}.`,
  ].flatMap((line) => line || []);
}

function askWhatServes(reason: string): Promise<NewCredential["use"]> {
  note(reason);
  return askToChoose("What should serve the profiles that name it?", [
    { value: "api-key", label: "An Anthropic API key", hint: "billed by the token" },
    { value: "claude-cli", label: "Your own claude program", hint: "claude -p, with no tools" },
  ]);
}
