import { once } from "node:events";
import { finished } from "node:stream/promises";
import { OrchestraError } from "@orchestra/core";
import type { LeafContext } from "@orchestra/core/extend";
import { MEGABYTE } from "@orchestra/core/internal/node";
import { descendantsOf, terminateAll, waitAtMost } from "./process-tree.ts";
import { type Command, type Piped, spawnPiped } from "./spawn-piped.ts";
import { keepTail } from "./stderr-tail.ts";
import { openGuard, type ProcessGuard } from "./watchdog.ts";

const DEFAULT_MAX_OUTPUT_BYTES = 64 * MEGABYTE;
/** How long a filter such as `tee` has to pass on the last output of a process that has exited. */
const LINGER_MS = 250;

export interface ProcessOptions {
  /** Given on standard input, as UTF-8. */
  readonly input?: string;
  readonly stop?: Pick<LeafContext["stop"], "reason" | "listen">;
  /** For standard output. Default: 64 MB. */
  readonly maxOutputBytes?: number;
  /** Gets standard output as it arrives, up to the limit. */
  readonly onOutput?: (chunk: Buffer) => void;
}

export interface ProcessResult {
  /** `null` if a signal ended the process. */
  readonly exitCode: number | null;
  readonly signal: NodeJS.Signals | null;
  /** Empty if it passed the limit. */
  readonly stdout: string;
  /** The last 64 KB. */
  readonly stderr: string;
  /** Why the process was ended from outside: the stop's reason, or `limit_exceeded`. */
  readonly interruption?: OrchestraError;
}

/**
 * Runs a command to its end, then ends whatever it left running.
 * Rejects only if it did not start: with the system's error, or the reason of a stop that had already fired.
 */
export async function runProcess(command: Command, options: ProcessOptions = {}): Promise<ProcessResult> {
  if (options.stop?.reason) throw options.stop.reason;
  const guard = openGuard();
  try {
    return await spawnPiped(command, options.input ?? "", (piped) => supervise(piped, guard, options));
  } finally {
    guard.release();
  }
}

async function supervise(
  { child, stdout, stderr }: Piped,
  guard: ProcessGuard,
  options: ProcessOptions,
): Promise<ProcessResult> {
  const { stop, onOutput, maxOutputBytes = DEFAULT_MAX_OUTPUT_BYTES } = options;
  const { pid } = child;
  if (pid === undefined) {
    stdout.destroy();
    stderr.destroy();
    const [error] = await once(child, "error");
    throw error;
  }

  guard.add([-pid]);
  const exited = once(child, "exit");
  const closed = Promise.allSettled([exited, finished(stdout), finished(stderr)]);
  const interrupted = new AbortController();
  const ended = Promise.race([exited, once(interrupted.signal, "abort")]);
  const forgetStop = stop?.listen((reason) => interrupted.abort(reason));

  let output: Buffer[] = [];
  let outputBytes = 0;
  const errors = keepTail(stderr);
  stdout.on("data", (chunk: Buffer) => {
    outputBytes += chunk.length;
    output.push(chunk);
    if (outputBytes <= maxOutputBytes) return onOutput?.(chunk);
    output = [];
    interrupted.abort(tooMuchOutput(maxOutputBytes));
  });

  await ended;
  forgetStop?.();
  if (interrupted.signal.aborted) guard.add(await descendantsOf(pid));
  else await waitAtMost(LINGER_MS, closed);
  // What is printed on the way out is not part of the answer.
  stdout.removeAllListeners("data");

  await terminateAll(guard.ids, closed, exited);
  stdout.destroy();
  stderr.destroy();

  return {
    exitCode: child.exitCode,
    signal: child.signalCode,
    stdout: Buffer.concat(output).toString(),
    stderr: errors(),
    interruption: interrupted.signal.reason,
  };
}

function tooMuchOutput(limit: number): OrchestraError {
  const size = limit % MEGABYTE === 0 ? `${limit / MEGABYTE} MB` : `${limit} bytes`;
  return new OrchestraError(
    "limit_exceeded",
    `The output passed the limit of ${size}. Print less, or raise limits.script_output_mb (maxOutputBytes in code).`,
  );
}
