import { createRequire } from "node:module";
import type { AsyncEntry } from "@napi-rs/keyring";
import type { Environment } from "../config/layers.ts";

const SERVICE = "orchestra";

/** Models that start together share one reading, and so one prompt to unlock. */
const readings = new Map<string, Promise<string | null>>();

function entryOf(account: string, env: Environment): AsyncEntry {
  // The keychain belongs to the process, whichever environment a project was opened with.
  const setting = env.ORCHESTRA_KEYCHAIN ?? process.env.ORCHESTRA_KEYCHAIN ?? "";
  if (/^(off|0|false|no)$/i.test(setting.trim())) throw new Error("ORCHESTRA_KEYCHAIN is off");
  let keyring: typeof import("@napi-rs/keyring");
  try {
    // Native and optional, so it stays out of every bundle.
    keyring = createRequire(import.meta.url)("@napi-rs/keyring");
  } catch (cause) {
    throw new Error("@napi-rs/keyring is not installed", { cause });
  }
  // Otherwise Linux falls back to the kernel's keyring, which a restart empties.
  return new keyring.AsyncEntry(SERVICE, account, { linux: { store: "secret-service" } });
}

export async function readKeychain(account: string, env: Environment): Promise<string | null> {
  const entry = entryOf(account, env);
  const reading = readings.get(account) ?? entry.getPassword().finally(() => readings.delete(account));
  readings.set(account, reading);
  return reading;
}

/** Whether there is a keychain, and it kept the secret. */
export async function offerToKeychain(account: string, secret: string, env: Environment): Promise<boolean> {
  try {
    await entryOf(account, env).setPassword(secret);
    return (await readKeychain(account, env)) === secret;
  } catch {
    return false;
  }
}
