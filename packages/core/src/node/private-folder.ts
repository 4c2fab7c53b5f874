import { chmodSync, existsSync, mkdirSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

export const OWNER_ONLY_FOLDER = 0o700;

/** Makes a folder, or changes one that is there, so that only its owner can open it and git leaves it out. */
export function makePrivateFolder(folder: string): void {
  mkdirSync(dirname(folder), { recursive: true });
  mkdirSync(folder, { recursive: true, mode: OWNER_ONLY_FOLDER });
  keepToOwner(folder);
  hideFromGit(folder);
}

export function hideFromGit(folder: string): void {
  const path = join(folder, ".gitignore");
  if (!existsSync(path)) writeFileSync(path, "*\n");
}

const GROUP_AND_OTHERS = 0o077;
/** It marks a folder that is everyone's by design, such as `/tmp`. */
const STICKY = 0o1000;

/** Takes every other user's rights from a file or folder, if it is there and is this user's. */
export function keepToOwner(path: string): void {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats || stats.uid !== process.getuid?.() || !(stats.isFile() || stats.isDirectory())) return;
  if (!(stats.mode & GROUP_AND_OTHERS) || stats.mode & STICKY) return;
  try {
    chmodSync(path, stats.mode & 0o7777 & ~GROUP_AND_OTHERS);
  } catch (error) {
    // Some file systems, such as FAT, have no modes to set.
    if (!["EPERM", "ENOTSUP", "ENOSYS"].includes((error as NodeJS.ErrnoException).code ?? "")) throw error;
  }
}
