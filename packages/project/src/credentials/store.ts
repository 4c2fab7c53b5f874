import { decrypt, encrypt } from "./cipher.ts";
import { createEncryptionKey, readEncryptionKey } from "./encryption-key.ts";
import { whileLocked } from "./lock.ts";
import { readStore, type Store, type UserConfig, unreadable, writeStore } from "./store-file.ts";

/** Decrypts these providers' keys. With none to decrypt, it leaves the keychain alone. */
export async function decryptKeys(
  home: UserConfig,
  store: Store,
  providers = Object.keys(store.keys),
): Promise<string[]> {
  if (providers.length === 0) return [];
  const key = await readEncryptionKey(home, store.encryption_key);
  return providers.map((provider) => {
    const secret = decrypt(store.keys[provider] ?? "", provider, key);
    if (secret !== undefined) return secret;
    throw unreadable(home, `cannot be decrypted: its entry for ${provider} does not fit its encryption key`);
  });
}

/** Changes the store under its lock, but only if all of it can still be read. */
export function changeStore(home: UserConfig, change: (store: Store) => Store | Promise<Store>): Promise<Store> {
  return whileLocked(home, async (stillHeld) => {
    const store = readStore(home);
    await decryptKeys(home, store);
    const changed = await change(store);
    stillHeld();
    writeStore(home, changed);
    return changed;
  });
}

export async function withKey(home: UserConfig, store: Store, provider: string, secret: string): Promise<Store> {
  // With nothing encrypted, the old key may be gone unnoticed, and a keychain may have appeared.
  const inUse = Object.keys(store.keys).length > 0 ? store.encryption_key : undefined;
  const place = inUse ?? (await createEncryptionKey(home));
  const encrypted = encrypt(secret, provider, await readEncryptionKey(home, place));
  return { ...store, encryption_key: place, keys: { ...store.keys, [provider]: encrypted } };
}
