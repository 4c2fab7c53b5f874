import { accessSync, constants, mkdirSync } from "node:fs";
import { isOrchestraError, OrchestraError } from "@orchestra/core";
import { messageOf } from "@orchestra/core/report";
import { storePath, type UserConfig } from "./store-file.ts";

/** Longer than the 10 s after which the lock of a process that was killed counts as stale. */
const RETRIES = { retries: 600, factor: 1, minTimeout: 25, maxTimeout: 50, randomize: true };

/** Lets one process at a time change credentials. The work calls `stillHeld` just before it writes. */
export async function whileLocked<Result>(
  home: UserConfig,
  work: (stillHeld: () => void) => Result | Promise<Result>,
): Promise<Result> {
  const { folder } = home.global;
  // Imported late, since it installs exit handlers.
  const { default: lockfile } = await import("proper-lockfile");
  let lost: Error | undefined;
  const onCompromised = (error: Error): void => {
    lost = error;
  };
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    // Otherwise a folder that cannot be written would be tried for as long as a busy one.
    accessSync(folder, constants.W_OK);
    const unlock = await lockfile.lock(storePath(home), { realpath: false, retries: RETRIES, onCompromised });
    try {
      return await work(() => {
        if (lost) throw lost;
      });
    } finally {
      if (!lost) await unlock();
    }
  } catch (cause) {
    if (isOrchestraError(cause)) throw cause;
    const remedy = "Check that you may write there and that no other auth command is waiting, then try again.";
    throw new OrchestraError("storage", `Nothing was saved in ${folder} (${messageOf(cause)}). ${remedy}`, { cause });
  }
}
