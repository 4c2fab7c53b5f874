import { OrchestraError } from "@orchestra/core";
import { is } from "@orchestra/core/internal";
import { findProgram } from "../config/find-program.ts";
import { checkCall, type Project } from "../config/project.ts";
import { CLAUDE_CLI, PRO_MAX, vendorOf } from "../config/provider-names.ts";
import { listCredentials } from "./list.ts";
import { credentialProvider, variableInUse, WHY_NOT_PRO_MAX } from "./providers.ts";
import { changeStore, withKey } from "./store.ts";

const LONGEST_KEY = 8192;

/** What `addCredential` stores, and how it asks for what is left open. */
export interface NewCredential {
  /** No vendor is asked whether it is right. */
  readonly apiKey?: string;
  /** For `claude-cli`. Default: the `claude` on `PATH`. */
  readonly program?: string;
  /** For `anthropic-claude-pro-max`: what answers in its place. */
  readonly use?: "api-key" | "claude-cli";
  /** Called if there is no `apiKey`. Unless `isRequired`, it may give none, and the existing key is used. */
  readonly askForKey?: (provider: string, isRequired: boolean) => Promise<string | undefined>;
  /** Called if nothing implies `use`, with the reason why there is a choice. */
  readonly askWhichToUse?: (reason: string) => Promise<NewCredential["use"]>;
}

/** What `addCredential` stored. */
export interface AddedCredential {
  /** `protection` is where the encryption key is. `overriddenBy` is a variable that is set, and so wins. */
  readonly key?: {
    readonly provider: string;
    readonly replaced: boolean;
    readonly protection: "file" | "keychain";
    readonly overriddenBy?: string;
    readonly onlySentTo?: string;
  };
  /** The path of the program that `claude-cli` runs. */
  readonly program?: string;
  /** The provider that answers for `anthropic-claude-pro-max` from now on. */
  readonly servedBy?: "anthropic" | "claude-cli";
}

const OPTIONS = is.objectWith<NewCredential>({
  apiKey: is.string,
  program: is.string,
  use: is.oneOf("api-key", "claude-cli"),
  askForKey: is.function,
  askWhichToUse: is.function,
});

const badUsage = (message: string): OrchestraError => new OrchestraError("invalid_input", message);

/** Why the text cannot be a key, if it cannot. The reason never repeats it. */
export function faultInKey(text: string): string | undefined {
  const key = text.trim();
  if (key === "") return "The key is empty.";
  if (key.length > LONGEST_KEY) return `The key is longer than ${LONGEST_KEY} characters. Give the key alone.`;
  if (/^(export\s+)?[A-Z][A-Z\d_]*_(KEY|TOKEN)\s*=/.test(key)) return "Give the key alone, without NAME= before it.";
  if (/^["']|["']$/.test(key)) return "Give the key without quotes around it.";
  if (/[^\x21-\x7e]/.test(key))
    return "The key holds a space, a line break or a character outside ASCII. Copy it again.";
  if (/^sk-ant-o[ar]t/.test(key)) return `That is a sign-in token, not an API key. ${WHY_NOT_PRO_MAX}`;
  return undefined;
}

/** Stores what a provider needs, in place of what it had, as `orchestra auth add` does. */
export async function addCredential(
  project: Project,
  name: string,
  options: NewCredential = {},
): Promise<AddedCredential> {
  checkCall("addCredential", project, is.string(name, "the provider"), OPTIONS(options, ""));
  const provider = credentialProvider(project, name);
  const { apiKey, program, use, askForKey } = options;
  if (provider === PRO_MAX) return replaceProMax(project, options);
  if (use) throw badUsage(`--use is only for ${PRO_MAX}.`);
  // Older scripts give the program's path as this provider's key.
  if (provider === CLAUDE_CLI) return { program: await storeProgram(project, program ?? apiKey) };
  if (program !== undefined) throw badUsage(`--program is only for ${CLAUDE_CLI}.`);
  return { key: await storeKey(project, provider, apiKey ?? (await askForKey?.(provider, true))) };
}

async function replaceProMax(project: Project, options: NewCredential): Promise<AddedCredential> {
  const { apiKey, program, askForKey, askWhichToUse } = options;
  const implied = program === undefined ? apiKey !== undefined && "api-key" : "claude-cli";
  const use = options.use ?? (implied || (await askWhichToUse?.(WHY_NOT_PRO_MAX)));
  if (!use) {
    throw badUsage(`${WHY_NOT_PRO_MAX}
Choose what serves the profiles that name it:
  orchestra auth add ${PRO_MAX} --use api-key     an Anthropic API key
  orchestra auth add ${PRO_MAX} --use claude-cli  your own claude program`);
  }
  if ((use === "api-key" ? program : apiKey) !== undefined) {
    throw badUsage("Choose one: --use api-key with --api-key, or --use claude-cli with --program.");
  }
  const servedBy = use === "api-key" ? "anthropic" : CLAUDE_CLI;
  const { credentials } = await listCredentials(project);
  const existing = credentials.find(({ provider, unused }) => provider === servedBy && !unused);
  let added: AddedCredential = {};
  if (servedBy === CLAUDE_CLI) {
    added = { program: await storeProgram(project, program ?? existing?.detail) };
  } else {
    const key = apiKey ?? (await askForKey?.(servedBy, !existing));
    if (key !== undefined || !existing) added = { key: await storeKey(project, servedBy, key) };
  }
  await changeStore(project, (store) => ({ ...store, pro_max_served_by: servedBy }));
  return { ...added, servedBy };
}

async function storeKey(project: Project, provider: string, key: string | undefined): Promise<AddedCredential["key"]> {
  if (key === undefined)
    throw badUsage("No key was given. Pipe it in, pass --api-key, or run this on a terminal to type it.");
  const fault = faultInKey(key);
  if (fault) throw badUsage(fault);
  let replaced = false;
  const { encryption_key: place } = await changeStore(project, (store) => {
    replaced = Object.hasOwn(store.keys, provider);
    return withKey(project, store, provider, key.trim());
  });
  const onlySentTo = URL.parse(vendorOf(provider)?.hosted?.origin ?? "")?.host;
  return {
    provider,
    replaced,
    protection: place?.in ?? "file",
    overriddenBy: variableInUse(project, provider),
    onlySentTo,
  };
}

/** Has `claude-cli` run this program, or the `claude` on `PATH`, and gives its path. It is not run here. */
async function storeProgram(project: Project, program = "claude"): Promise<string> {
  const path = findProgram(project, program);
  if (!path) {
    const what = program.startsWith("sk-") ? "claude-cli takes no key" : `There is no program "${program}"`;
    throw badUsage(`${what}. Install Claude Code, or give its path with --program.`);
  }
  // A bare name is looked up at each run, so that it survives an upgrade which moves the program.
  await changeStore(project, (store) => ({ ...store, claude_program: program === "claude" ? program : path }));
  return path;
}
