/** From TERM to KILL. */
const GRACE_MS = 1000;

/** Sends a signal to each process, or to its group where the id is negative. */
export function signalAll(ids: readonly number[], signal: NodeJS.Signals): void {
  for (const id of ids) {
    try {
      process.kill(id, signal);
    } catch {
      // It has ended already, or runs as another user.
    }
  }
}

/** A process group misses some of these: `timeout` and `setsid`, for two, start groups of their own. */
export async function descendantsOf(pid: number): Promise<number[]> {
  const { pidtree } = await import("pidtree");
  // This fails if the process has ended in the meantime.
  return pidtree(pid).catch(() => []);
}

/** Asks the processes to end, and kills what is left once their pipes have closed or their time is up. */
export async function terminateAll(
  ids: readonly number[],
  closed: Promise<unknown>,
  exited: Promise<unknown>,
): Promise<void> {
  signalAll(ids, "SIGTERM");
  await waitAtMost(GRACE_MS, closed);
  signalAll(ids, "SIGKILL");
  await waitAtMost(GRACE_MS, exited);
}

export async function waitAtMost(ms: number, event: Promise<unknown>): Promise<void> {
  let timer: NodeJS.Timeout | undefined;
  // After a busy spell, timers fire before pipes are read. One more turn of the event loop takes in what they hold.
  const timeUp = new Promise((resolve) => {
    timer = setTimeout(() => setImmediate(resolve), ms);
  });
  await Promise.race([event, timeUp]);
  clearTimeout(timer);
}
