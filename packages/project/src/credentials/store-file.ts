import { existsSync } from "node:fs";
import { join } from "node:path";
import { OrchestraError } from "@orchestra/core";
import { FORMATS, whyTooNew } from "@orchestra/core/internal";
import { readText, writeJson } from "@orchestra/core/internal/node";
import { messageOf } from "@orchestra/core/report";
import * as z from "zod";
import type { Environment, Layer } from "../config/layers.ts";

export const STORE_FILE = "credentials.json";
export const KEY_FILE = "credentials.key";
export const OWNER_ONLY = 0o600;
export const STORE_SIZE = { mb: 1 };

const KEY_LOCATION = z.discriminatedUnion("in", [
  z.object({ in: z.literal("file") }),
  z.object({ in: z.literal("keychain"), account: z.string() }),
]);

const STORE = z.strictObject({
  format: z.literal(FORMATS.credentials),
  encryption_key: KEY_LOCATION.optional(),
  /** Encrypted API keys by provider. The names are in the clear, so a run decrypts only the key that it needs. */
  keys: z.record(z.string(), z.string()),
  claude_program: z.string().optional(),
  pro_max_served_by: z.enum(["anthropic", "claude-cli"]).optional(),
  /** The providers that are passed over in the legacy stores. */
  masked: z.union([z.array(z.string()), z.literal("all")]),
});

export type KeyLocation = z.output<typeof KEY_LOCATION>;
export type Store = z.output<typeof STORE>;

/** As much of a project as says where the user's credentials are. */
export type UserConfig = { readonly global: Layer; readonly env: Environment };

export const EMPTY_STORE: Store = { format: FORMATS.credentials, keys: {}, masked: [] };

export const storePath = ({ global }: UserConfig): string => join(global.folder, STORE_FILE);

const START_AGAIN = "Restore it from a backup, or move it aside and add your keys again.";

export function unreadable(home: UserConfig, problem: string, remedy = START_AGAIN): OrchestraError {
  const message = `The credential store ${storePath(home)} ${problem}. It was left as it is. ${remedy}`;
  return new OrchestraError("invalid_configuration", message);
}

/** Decrypts nothing. */
export function readStore(home: UserConfig): Store {
  const path = storePath(home);
  if (!existsSync(path)) return EMPTY_STORE;
  let value: unknown;
  try {
    value = JSON.parse(readText(path, STORE_SIZE));
  } catch (error) {
    // The parser's message quotes the file, where someone may have pasted a key.
    const reason = error instanceof SyntaxError ? "it is not JSON" : messageOf(error).replace(path, "it");
    throw unreadable(home, `cannot be read: ${reason.replace(/\.$/, "")}`);
  }
  const tooNew = whyTooNew(value, "credentials");
  if (tooNew) throw unreadable(home, tooNew, "Upgrade Orchestra.");
  const { data, error } = STORE.safeParse(value);
  if (!data) throw unreadable(home, `is damaged at ${String(error.issues[0]?.path[0] ?? "its top level")}`);
  return data;
}

export function writeStore(home: UserConfig, store: Store): void {
  writeJson(storePath(home), store, OWNER_ONLY);
}
