import { randomUUID } from "node:crypto";
import { renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { stringifyJson } from "../json/exact-json.ts";

/** A reader sees the old file or the new one, never half of it. */
export function writeAtomically(path: string, content: string | Uint8Array, mode?: number): void {
  const pending = join(dirname(path), `.${randomUUID()}.pending`);
  try {
    writeFileSync(pending, content, { mode, flush: true });
    renameSync(pending, path);
  } finally {
    rmSync(pending, { force: true });
  }
}

export function writeJson(path: string, value: unknown, mode?: number): void {
  writeAtomically(path, `${stringifyJson(value, 2)}\n`, mode);
}
