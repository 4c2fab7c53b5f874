import { spawn } from "node:child_process";
import { once } from "node:events";
import type { Readable, Writable } from "node:stream";
import { descendantsOf, terminateAll, waitAtMost } from "./process-tree.ts";
import type { Command } from "./spawn-piped.ts";
import { keepTail } from "./stderr-tail.ts";
import { openGuard } from "./watchdog.ts";

/** How long a process has to notice that its input has closed. */
const STDIN_GRACE_MS = 500;

/** A process that is talked to for a while, such as a server. */
export interface RunningProcess {
  readonly stdin: Writable;
  readonly stdout: Readable;
  /** The last 64 KB. */
  stderr(): string;
  /** Never rejects. Gives how it ended, as the rest of a sentence about it. */
  readonly ended: Promise<string>;
  /** Closes its input, then ends it and all that it started. */
  stop(): Promise<void>;
}

/** Starts a command as the leader of a new process group, which does not outlive this process. */
export function startProcess({ program, args = [], cwd, env }: Command): RunningProcess {
  const child = spawn(program, args, { cwd, env, detached: true });
  const { pid, stdin, stdout, stderr } = child;
  const guard = openGuard();
  if (pid !== undefined) guard.add([-pid]);
  const errors = keepTail(stderr);
  // A write fails if the process has gone, which `ended` reports.
  stdin.on("error", () => {});
  const closed = once(child, "close").catch(() => {});
  const exited = once(child, "exit").then(
    ([status, signal]) => (signal ? `was killed by ${signal}` : `exited with status ${status}`),
    ({ code }: NodeJS.ErrnoException) =>
      `could not be started: ${program} ${code === "ENOENT" ? "was not found" : `gave ${code}`}`,
  );

  async function stop(): Promise<void> {
    // Once it has exited, nothing leads to its children, and its id may be another's.
    if (pid !== undefined && child.exitCode === null && !child.signalCode) guard.add(await descendantsOf(pid));
    stdin.end();
    await waitAtMost(STDIN_GRACE_MS, exited);
    await terminateAll(guard.ids, closed, exited);
    guard.release();
    for (const stream of [stdin, stdout, stderr]) stream.destroy();
  }

  let stopping: Promise<void> | undefined;
  return {
    stdin,
    stdout,
    stderr: errors,
    // Its last output may still be in the pipes, which a child of its own may hold open.
    ended: exited.then((how) => waitAtMost(STDIN_GRACE_MS, closed).then(() => how)),
    stop: () => (stopping ??= stop()),
  };
}
