import { isAbsolute } from "node:path";
import { isOrchestraError } from "@orchestra/core";
import { checkCall, type Project } from "../config/project.ts";
import { BUILT_IN_PROVIDERS, CLAUDE_CLI, PRO_MAX, vendorOf } from "../config/provider-names.ts";
import { LEGACY } from "../dialects.ts";
import { type LegacyCredential, readLegacyCredentials } from "./legacy-store.ts";
import { variableInUse } from "./providers.ts";
import { decryptKeys } from "./store.ts";
import { EMPTY_STORE, readStore, type Store } from "./store-file.ts";

/** One credential. It holds no part of a key. */
export interface Credential {
  /** Whose it is. */
  readonly provider: string;
  /** Where it is kept. */
  readonly source: "environment" | "store" | "llm-orc";
  /** A `route` names the provider that answers for this one. */
  readonly kind: "api_key" | "program" | "route" | "oauth";
  /** The variable, the program, or the provider that serves this one. */
  readonly detail?: string;
  /** Why runs pass it over, if they do. */
  readonly unused?: string;
}

/** What `orchestra auth list` shows. */
export interface CredentialList {
  /** By provider, the one in use first. */
  readonly credentials: readonly Credential[];
  /** Where the encryption key is, if any key is stored. */
  readonly protection?: "file" | "keychain";
  /** The hosts to which projects may send keys. */
  readonly allowedHosts: readonly string[];
  /** Why Orchestra's store cannot be opened, if it cannot. */
  readonly error?: string;
  /** One for each older tool's store that cannot be opened. */
  readonly warnings: readonly string[];
}

/** Every credential by provider, the one in use first. It checks that each store can be decrypted. */
export async function listCredentials(project: Project): Promise<CredentialList> {
  checkCall("listCredentials", project);
  let error: string | undefined;
  let store = EMPTY_STORE;
  try {
    store = readStore(project);
    await decryptKeys(project, store);
  } catch (thrown) {
    if (!isOrchestraError(thrown)) throw thrown;
    error = thrown.message;
  }
  // A run stops at a store that is not even JSON, so the legacy keys behind it are not on offer.
  const legacy = readLegacyCredentials(project, error && store === EMPTY_STORE ? ALL_MASKED : store);
  const found = [
    ...fromEnvironment(project),
    ...fromStore(store, error && "cannot be decrypted"),
    ...[...legacy.entries.values()].map((entry) => fromLegacyStore(project, entry)),
  ];
  const credentials = found.map((each) => {
    const first = found.find(({ provider }) => provider === each.provider) ?? each;
    if (first === each || each.unused) return each;
    return { ...each, unused: `${first.source === "environment" ? first.detail : "the stored one"} wins` };
  });
  return {
    credentials: credentials.sort((a, b) => a.provider.localeCompare(b.provider)),
    protection: Object.keys(store.keys).length > 0 ? store.encryption_key?.in : undefined,
    allowedHosts: project.settings.allowedHosts,
    error,
    warnings: legacy.errors,
  };
}

const ALL_MASKED: Store = { ...EMPTY_STORE, masked: "all" };

function fromEnvironment(project: Project): Credential[] {
  return BUILT_IN_PROVIDERS.flatMap((provider) => {
    const detail = variableInUse(project, provider);
    return detail ? [{ provider, source: "environment", kind: "api_key", detail }] : [];
  });
}

export function* fromStore(store: Store, unused?: string): Generator<Credential> {
  const { keys, claude_program: program, pro_max_served_by: server } = store;
  for (const provider of Object.keys(keys)) yield { provider, source: "store", kind: "api_key", unused };
  if (program) yield { provider: CLAUDE_CLI, source: "store", kind: "program", detail: program };
  if (server) yield { provider: PRO_MAX, source: "store", kind: "route", detail: server };
}

function fromLegacyStore({ settings }: Project, { provider, key }: LegacyCredential): Credential {
  const source = LEGACY.name as Credential["source"];
  if (!key) return { provider, source, kind: "oauth", unused: "sign-ins are never used" };
  if (provider === CLAUDE_CLI) {
    const path = isAbsolute(key) ? { detail: key } : { unused: "not a program's path" };
    return { provider, source, kind: "program", ...path };
  }
  const isKnown = vendorOf(provider) || settings.providerModules.has(provider);
  return { provider, source, kind: "api_key", unused: isKnown ? undefined : "no such provider takes a key" };
}
