import { existsSync } from "node:fs";
import { mkdir, mkdtemp, rename, rm } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { isOrchestraError, OrchestraError, type Preparation } from "@orchestra/core";

const POLL_MS = 200;

/**
 * Makes `path` appear whole or not at all. `build` writes to a draft, in a folder that it may use for other files.
 * A process that finds another at work waits for its result.
 */
export async function fillCache(
  path: string,
  preparation: Preparation,
  build: (draft: string) => Promise<void>,
): Promise<void> {
  const drafts = `${path}.partial`;
  try {
    await mkdir(dirname(path), { recursive: true });
    let isHeld = true;
    const unlock = await acquire(path, preparation, () => (isHeld = false));
    try {
      if (existsSync(path)) return;
      // Anything here was left by a process that was killed.
      await rm(drafts, { recursive: true, force: true });
      await mkdir(drafts);
      // A folder of its own, so that a process that lost the lock while it was suspended cannot touch this draft.
      const draft = join(await mkdtemp(join(drafts, "draft-")), basename(path));
      await build(draft);
      await rename(draft, path);
    } finally {
      // If another process has taken over, the drafts and the lock are its own.
      if (isHeld) await rm(drafts, { recursive: true, force: true }).finally(unlock);
    }
  } catch (cause) {
    if (isOrchestraError(cause) || !(cause instanceof Error && "syscall" in cause)) throw cause;
    const advice = "Free some space, or set ORCHESTRA_MODEL_CACHE to a folder that you can write to.";
    throw new OrchestraError("storage", `Cannot store the model (${cause.message}). ${advice}`, { cause });
  }
}

/** Waits for the lock, and gives the function that releases it. */
async function acquire(path: string, { signal, progress }: Preparation, onCompromised: () => void) {
  // Imported late, since it installs exit handlers. In a bundle, a CommonJS package has only its default export.
  const { default: lockfile } = await import("proper-lockfile");
  for (;;) {
    try {
      return await lockfile.lock(path, { realpath: false, onCompromised });
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "ELOCKED") throw error;
      progress(`Waiting for another process to fetch ${basename(path)}`);
      await sleep(POLL_MS, undefined, { signal });
    }
  }
}
