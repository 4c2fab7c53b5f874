import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";

// A signal would end every run of a process that serves several, and a stale process id may be anyone's.

const CANCEL_FILE = "cancel";
const POLL_MS = 250;

/** Asks the process that has this run to cancel it. */
export function requestCancel(folder: string): void {
  writeFileSync(join(folder, CANCEL_FILE), "");
}

/** A signal that aborts with the caller's own, or when the run is asked to cancel. `release` it when the run ends. */
export function watchCancelRequests(folder: string, own?: AbortSignal): { signal: AbortSignal; release(): void } {
  const controller = new AbortController();
  const abort = (): void => controller.abort();
  if (own?.aborted) abort();
  own?.addEventListener("abort", abort);
  const timer = setInterval(() => existsSync(join(folder, CANCEL_FILE)) && abort(), POLL_MS).unref();
  return {
    signal: controller.signal,
    release() {
      clearInterval(timer);
      own?.removeEventListener("abort", abort);
    },
  };
}
