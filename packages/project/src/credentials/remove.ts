import { rmSync } from "node:fs";
import { OrchestraError } from "@orchestra/core";
import { is } from "@orchestra/core/internal";
import { checkCall, type Project } from "../config/project.ts";
import { CLAUDE_CLI, PRO_MAX, providerName } from "../config/provider-names.ts";
import { keyPath } from "./encryption-key.ts";
import { readLegacyCredentials } from "./legacy-store.ts";
import { fromStore } from "./list.ts";
import { whileLocked } from "./lock.ts";
import { quoted, variableInUse } from "./providers.ts";
import { changeStore } from "./store.ts";
import { EMPTY_STORE, KEY_FILE, STORE_FILE, type Store, type UserConfig, writeStore } from "./store-file.ts";

/** A credential that was removed. */
export interface Removal {
  /** Whose it was. */
  readonly provider: string;
  /** An older tool's store, which keeps its entry. Orchestra passes over it from now on. */
  readonly maskedIn?: string;
  /** A variable that still gives the provider a key. */
  readonly stillSetIn?: string;
}

/** Forgets what is stored for a provider, or says that there is nothing. */
export async function removeCredential(project: Project, name: string): Promise<Removal> {
  checkCall("removeCredential", project, is.string(name, "the provider"));
  const provider = providerName(name.trim());
  const [removal] = await remove(project, (held) => {
    if (held.includes(provider)) return [provider];
    const variable = variableInUse(project, provider);
    const remedy = variable ? `Its key is in ${variable}: unset that.` : 'See "orchestra auth list".';
    throw new OrchestraError("invalid_input", `Nothing is stored for a provider ${quoted(name)}. ${remedy}`);
  });
  return removal ?? { provider };
}

/** Forgets every stored credential, and masks those that an older tool's store holds. */
export async function removeAllCredentials(project: Project): Promise<Removal[]> {
  checkCall("removeAllCredentials", project);
  return remove(project, (held) => held);
}

async function remove(project: Project, choose: (held: string[]) => string[]): Promise<Removal[]> {
  let removals: Removal[] = [];
  await changeStore(project, (store) => {
    const { entries } = readLegacyCredentials(project, store);
    const stored = [...fromStore(store)].map(({ provider }) => provider);
    removals = choose([...new Set([...stored, ...entries.keys()])]).map((provider) => ({
      provider,
      maskedIn: entries.get(provider)?.path,
      stillSetIn: variableInUse(project, provider),
    }));
    return removals.reduce(without, store);
  });
  return removals;
}

function without(store: Store, { provider, maskedIn }: Removal): Store {
  const { [provider]: _removed, ...keys } = store.keys;
  return {
    ...store,
    keys,
    claude_program: provider === CLAUDE_CLI ? undefined : store.claude_program,
    pro_max_served_by: provider === PRO_MAX ? undefined : store.pro_max_served_by,
    masked: maskedIn && store.masked !== "all" ? [...store.masked, provider] : store.masked,
  };
}

/** What the global folder holds of credentials. */
export const CREDENTIAL_FILES: readonly string[] = [STORE_FILE, KEY_FILE];

/** Forgets everything, readable or not, and masks the legacy keys. A keychain entry stays, so a backup still opens. */
export function resetCredentials(home: UserConfig): Promise<void> {
  return whileLocked(home, () => {
    writeStore(home, { ...EMPTY_STORE, masked: "all" });
    rmSync(keyPath(home), { force: true });
  });
}
