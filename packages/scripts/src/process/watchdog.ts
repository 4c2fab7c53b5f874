import { spawn } from "node:child_process";
import type { Socket } from "node:net";
import { onExit } from "signal-exit";
import { signalAll } from "./process-tree.ts";

/** Each line replaces the one before. The input ends when this process does, however that comes about. */
const KILL_LAST_LINE = 'ids=; while read -r line; do ids=$line; done; [ -z "$ids" ] || kill -s KILL -- $ids';

/** Processes, and groups by their negative ids, that must not outlive this process. */
export interface ProcessGuard {
  readonly ids: readonly number[];
  add(ids: readonly number[]): void;
  /** Call it once they have ended, since their ids may then go to others. */
  release(): void;
}

const guards = new Set<ProcessGuard>();
let watchdog: Socket | undefined;

/** A process is unguarded from its start until it is added, so do that at once. */
export function openGuard(): ProcessGuard {
  const ids: number[] = [];
  const removeExitHook = onExit(() => signalAll(ids, "SIGKILL"));
  const guard: ProcessGuard = {
    ids,
    add(more) {
      ids.push(...more);
      updateWatchdog();
    },
    release() {
      removeExitHook();
      guards.delete(guard);
      updateWatchdog();
    },
  };
  guards.add(guard);
  watchdog ??= startWatchdog();
  return guard;
}

/** No exit hook runs after SIGKILL or when the heap is full, so a shell in a session of its own stands by. */
function startWatchdog(): Socket | undefined {
  const shell = spawn("/bin/sh", ["-c", KILL_LAST_LINE, "orchestra-watchdog"], {
    env: {},
    stdio: ["pipe", "ignore", "ignore"],
    detached: true,
  });
  // Without it, the exit hook still covers every other ending.
  shell.on("error", () => {}).unref();
  return (shell.stdin as Socket | undefined)?.on("error", () => {}).unref();
}

function updateWatchdog(): void {
  watchdog?.write(`${[...guards].flatMap(({ ids }) => ids).join(" ")}\n`);
  if (guards.size > 0) return;
  watchdog?.end();
  watchdog = undefined;
}
