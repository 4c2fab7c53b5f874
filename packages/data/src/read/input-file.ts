import { randomUUID } from "node:crypto";
import { closeSync, fstatSync, openSync, readFileSync, readSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { OrchestraError } from "@orchestra/core";
import { unreadable } from "@orchestra/core/internal/node";

/** A file that is held open, so that every pass over it sees the same bytes. */
export interface InputFile {
  readonly name: string;
  readonly size: number;
  read(start: number, length: number): Buffer<ArrayBuffer>;
  close(): void;
}

/** What is no regular file, such as a pipe, is read whole. `spool` takes one of any size. */
export function openFile(path: string, name: string): InputFile {
  try {
    return statSync(path).isFile() ? held(openSync(path, "r"), name) : inMemory(readFileSync(path), name);
  } catch (cause) {
    throw unreadable(name, cause);
  }
}

/** Copies a stream to a private file, as a table is read more than once. */
export async function spool(stream: AsyncIterable<Uint8Array>, name: string): Promise<InputFile> {
  const descriptor = scratchFile();
  try {
    for await (const chunk of stream) writeFileSync(descriptor, chunk);
    return held(descriptor, name);
  } catch (cause) {
    closeSync(descriptor);
    throw unreadable(name, cause);
  }
}

/** It has no name once it is open, so not even a killed process leaves it behind. */
function scratchFile(): number {
  const path = join(tmpdir(), `orchestra-${randomUUID()}`);
  const descriptor = openSync(path, "wx+", 0o600);
  rmSync(path);
  return descriptor;
}

function held(descriptor: number, name: string): InputFile {
  const { size, mtimeMs } = fstatSync(descriptor);
  let isOpen = true;
  return {
    name,
    size,
    read(start, length) {
      if (!isOpen) throw new OrchestraError("invalid_input", `${name} has been closed. Open it again.`);
      const bytes = Buffer.allocUnsafeSlow(Math.max(0, Math.min(length, size - start)));
      const count = readSync(descriptor, bytes, 0, bytes.length, start);
      const now = fstatSync(descriptor);
      if (count === bytes.length && now.size === size && now.mtimeMs === mtimeMs) return bytes;
      throw new OrchestraError("invalid_input", `${name} changed while it was being read. Run this again.`);
    },
    close() {
      if (isOpen) closeSync(descriptor);
      isOpen = false;
    },
  };
}

export const inMemory = (bytes: Buffer, name: string): InputFile => ({
  name,
  size: bytes.length,
  read: (start, length) => Buffer.from(bytes.subarray(start, start + length)),
  close() {},
});
