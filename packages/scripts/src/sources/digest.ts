import { createHash, hash } from "node:crypto";
import { closeSync, openSync, readdirSync, readSync, realpathSync, statSync } from "node:fs";
import { join } from "node:path";

const CHUNK_BYTES = 256 * 1024;

/** Tools and runs write to these, so they change although nothing that the user wrote has. */
export const IGNORED_FOLDERS = /^(\..*|node_modules|__pycache__)$/;

/** The SHA-256 of a file's contents, or of a folder's names and contents. `null` if there is nothing to read. */
export const digestOf = (path: string): string | null => hashPath(path, fileDigest, []);

/** As `digestOf`, but of when each file was last written, so that none is read. */
export const stampOf = (path: string): string | null => hashPath(path, fileStamp, []);

type OfFile = (path: string) => string;

function hashPath(path: string, ofFile: OfFile, above: readonly string[]): string | null {
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (stats?.isFile()) return ofFile(path);
    return stats?.isDirectory() ? hashFolder(realpathSync(path), ofFile, above) : null;
  } catch {
    return null;
  }
}

function fileStamp(path: string): string {
  const { ino, size, mtimeNs } = statSync(path, { bigint: true });
  return `${ino} ${size} ${mtimeNs}`;
}

function fileDigest(path: string): string {
  const sum = createHash("sha256");
  const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
  const file = openSync(path, "r");
  try {
    for (let size = readSync(file, chunk); size > 0; size = readSync(file, chunk)) sum.update(chunk.subarray(0, size));
  } finally {
    closeSync(file);
  }
  return sum.digest("hex");
}

function hashFolder(folder: string, ofFile: OfFile, above: readonly string[]): string | null {
  // A link can lead back to a folder above it.
  if (above.includes(folder)) return null;
  const names = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() || !IGNORED_FOLDERS.test(entry.name))
    .map(({ name }) => name)
    .sort();
  const members = names.map((name) => [name, hashPath(join(folder, name), ofFile, [...above, folder])]);
  return hash("sha256", JSON.stringify(members));
}
