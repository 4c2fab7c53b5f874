import { randomBytes, randomUUID } from "node:crypto";
import { existsSync, renameSync } from "node:fs";
import { join } from "node:path";
import { readText, writeAtomically } from "@orchestra/core/internal/node";
import { messageOf } from "@orchestra/core/report";
import { KEY_BYTES } from "./cipher.ts";
import { offerToKeychain, readKeychain } from "./keychain.ts";
import { KEY_FILE, type KeyLocation, OWNER_ONLY, STORE_SIZE, type UserConfig, unreadable } from "./store-file.ts";

export const keyPath = ({ global }: UserConfig): string => join(global.folder, KEY_FILE);

export async function readEncryptionKey(home: UserConfig, place: KeyLocation | undefined): Promise<Buffer> {
  const path = keyPath(home);
  if (place?.in !== "keychain") {
    if (!existsSync(path)) throw unreadable(home, `cannot be decrypted: ${path} is missing`);
    const key = Buffer.from(readText(path, STORE_SIZE), "base64");
    if (key.length !== KEY_BYTES) throw unreadable(home, `cannot be decrypted: ${path} is damaged`);
    return key;
  }
  const secret = await readKeychain(place.account, home.env).catch((error: unknown) => {
    const problem = `has its key in the OS keychain, which cannot be opened (${messageOf(error)})`;
    throw unreadable(home, problem, "Unlock the keychain, or give API keys in environment variables.");
  });
  if (!secret) throw unreadable(home, "cannot be decrypted: its key is not in this OS keychain");
  return Buffer.from(secret, "base64");
}

/** Never replaces a key, since a store that was moved aside or backed up may still need it. */
export async function createEncryptionKey(home: UserConfig): Promise<KeyLocation> {
  const secret = randomBytes(KEY_BYTES).toString("base64");
  const account = `credentials-${randomUUID()}`;
  if (await offerToKeychain(account, secret, home.env)) return { in: "keychain", account };
  const path = keyPath(home);
  // A damaged file opens nothing, and would otherwise keep every new store from being made.
  const usable = existsSync(path) && Buffer.from(readText(path, STORE_SIZE), "base64").length === KEY_BYTES;
  if (!usable) {
    if (existsSync(path)) renameSync(path, `${path}.damaged-${Date.now()}`);
    writeAtomically(path, `${secret}\n`, OWNER_ONLY);
  }
  return { in: "file" };
}
