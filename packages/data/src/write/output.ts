import { randomUUID } from "node:crypto";
import {
  accessSync,
  closeSync,
  constants,
  fchmodSync,
  fsyncSync,
  openSync,
  readdirSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { OrchestraError } from "@orchestra/core";
import { reasonOf } from "@orchestra/core/internal/node";

/** Where a table's bytes go. */
export interface Output {
  /** Something reads it as it is written, so no row may be held back. */
  readonly isLive?: boolean;
  /** A promise asks the caller to wait. */
  write(data: string | Uint8Array): void | Promise<void>;
  commit(): void;
  discard(): void;
}

const PENDING = /^\.orchestra-(\d+)-[\da-f-]{36}\.pending$/;

/** Writes beside the target and then renames, so that the target is the old file or the whole new one. */
export function fileOutput(target: string, name: string): Output {
  const attempt = <Result>(step: () => Result): Result => {
    try {
      return step();
    } catch (cause) {
      const isMissing = (cause as NodeJS.ErrnoException).code === "ENOENT";
      const reason = isMissing ? "its folder does not exist. Create it first" : reasonOf(cause);
      throw new OrchestraError("invalid_input", `${name} cannot be written: ${reason}.`, { cause });
    }
  };
  const earlier = attempt(() => statSync(target, { throwIfNoEntry: false }));
  if (earlier && !earlier.isFile())
    throw new OrchestraError("invalid_input", `${name} is not a file. Name another output.`);
  if (earlier) attempt(() => accessSync(target, constants.W_OK));
  const path = earlier ? realpathSync(target) : target;
  const pending = join(dirname(path), `.orchestra-${process.pid}-${randomUUID()}.pending`);
  const descriptor = attempt(() => openSync(pending, "wx", earlier?.mode));
  if (earlier) fchmodSync(descriptor, earlier.mode);
  removeLeftovers(dirname(path));

  let isOpen = true;
  const close = (): void => {
    if (isOpen) closeSync(descriptor);
    isOpen = false;
  };
  return {
    write(data) {
      if (isOpen) attempt(() => writeFileSync(descriptor, data));
    },
    commit: () =>
      attempt(() => {
        fsyncSync(descriptor);
        close();
        renameSync(pending, path);
      }),
    discard() {
      close();
      rmSync(pending, { force: true });
    },
  };
}

/** Removes what killed processes were writing. */
function removeLeftovers(folder: string): void {
  try {
    for (const entry of readdirSync(folder)) {
      const pid = Number(PENDING.exec(entry)?.[1]);
      if (!pid) continue;
      const path = join(folder, entry);
      // In a container, each run may have the same id.
      const isLeft = pid === process.pid ? statSync(path).mtimeMs < performance.timeOrigin : !isRunning(pid);
      if (isLeft) rmSync(path, { force: true });
    }
  } catch {
    // A leftover that is another user's does no harm to this table.
  }
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}

/** The stream is left open, as it is the caller's. */
export function streamOutput(stream: NodeJS.WritableStream): Output {
  // The failure reaches the caller through the write's callback.
  const ignore = (): void => {};
  stream.on("error", ignore);
  return {
    isLive: true,
    write: (data) =>
      new Promise((resolve, reject) => stream.write(data, (error) => (error ? reject(unwritten(error)) : resolve()))),
    commit: () => void stream.off("error", ignore),
    discard: ignore,
  };
}

function unwritten(cause: NodeJS.ErrnoException): OrchestraError {
  const reason = cause.code === "EPIPE" ? "the program that was reading it has ended" : reasonOf(cause);
  return new OrchestraError("storage", `The output cannot be written: ${reason}.`, { cause });
}
