import { type ChildProcess, execFile, spawn } from "node:child_process";
import { closeSync, constants, mkdtempSync, openSync, rmSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { Socket } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Readable } from "node:stream";
import { promisify } from "node:util";
import { forgetPipe } from "@orchestra/core/internal/node";

export interface Command {
  readonly program: string;
  readonly args?: readonly string[];
  readonly cwd?: string;
  /** The whole environment. Default: this process's. */
  readonly env?: NodeJS.ProcessEnv;
}

export interface Piped {
  readonly child: ChildProcess;
  readonly stdout: Readable;
  readonly stderr: Readable;
}

type Watch<Result> = (piped: Piped) => Promise<Result>;

/** Starts a command as the leader of a new process group, and hands it to `watch` before it can emit any event. */
export async function spawnPiped<Result>(command: Command, input: string, watch: Watch<Result>): Promise<Result> {
  // Node's own pipes are sockets, which Linux cannot reopen: `cat /dev/stdin` and `echo >/dev/stderr` would fail.
  if (process.platform === "linux") return overFifos(command, input, watch);
  const { program, args = [], cwd, env } = command;
  const child = spawn(program, args, { cwd, env, detached: true });
  // A process is free to exit without reading its input.
  child.stdin.on("error", () => {}).end(input);
  return watch({ child, stdout: child.stdout, stderr: child.stderr });
}

async function overFifos<Result>(command: Command, input: string, watch: Watch<Result>): Promise<Result> {
  const { program, args = [], cwd, env } = command;
  const folder = mkdtempSync(join(tmpdir(), "orchestra-stdio-"));
  const [inPath, outPath, errPath] = [join(folder, "in"), join(folder, "out"), join(folder, "err")];
  const readers: Socket[] = [];
  const stdio: number[] = [];

  function openFifo(path: string): Socket {
    const reader = new Socket({ fd: openSync(path, constants.O_RDONLY | constants.O_NONBLOCK), writable: false });
    readers.push(reader);
    stdio.push(openSync(path, constants.O_WRONLY));
    return reader;
  }

  try {
    // Input is a plain file, since reopening a FIFO whose writer has finished blocks for ever.
    await writeFile(inPath, input);
    await promisify(execFile)("mkfifo", [outPath, errPath], { env: { PATH: `/usr/bin:/bin:${process.env.PATH}` } });
    stdio.push(openSync(inPath, "r"));
    const [stdout, stderr] = [openFifo(outPath), openFifo(errPath)];
    return watch({ child: spawn(program, args, { cwd, env, stdio, detached: true }), stdout, stderr });
  } catch (error) {
    for (const reader of readers) reader.destroy();
    throw error;
  } finally {
    for (const descriptor of stdio) closeSync(descriptor);
    rmSync(folder, { recursive: true });
    forgetPipe();
  }
}
