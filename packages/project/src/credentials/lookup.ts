import { isAbsolute } from "node:path";
import { OrchestraError } from "@orchestra/core";
import { CLAUDE_CLI } from "../config/provider-names.ts";
import { LEGACY } from "../dialects.ts";
import { readLegacyCredentials } from "./legacy-store.ts";
import { decryptKeys } from "./store.ts";
import { readStore, type UserConfig } from "./store-file.ts";

export interface StoredKey {
  /** The store, for messages. */
  readonly origin: string;
  open(): Promise<string>;
}

/** Orchestra's own store comes first. Throws if a store that might hold the key cannot be read. */
export function findStoredKey(home: UserConfig, provider: string): StoredKey | undefined {
  const store = readStore(home);
  if (Object.hasOwn(store.keys, provider)) {
    return { origin: "the credential store", open: async () => (await decryptKeys(home, store, [provider])).join("") };
  }
  const { entries, errors } = readLegacyCredentials(home, store);
  const key = entries.get(provider)?.key;
  if (key) return { origin: `${LEGACY.name}'s store`, open: async () => key };
  if (errors[0]) throw new OrchestraError("invalid_configuration", errors[0]);
  return undefined;
}

/** The program behind `claude-cli`. Only the user says which it is, never a project. */
export function claudeProgram(home: UserConfig): string {
  const store = readStore(home);
  const chosen = store.claude_program ?? readLegacyCredentials(home, store).entries.get(CLAUDE_CLI)?.key;
  return chosen && isAbsolute(chosen) ? chosen : "claude";
}
