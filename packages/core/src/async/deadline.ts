import { OrchestraError } from "../errors/error.ts";

/** A longer delay overflows `setTimeout`, which then fires at once. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** Returns a function that clears the deadline. `elapsedMs` of it have passed already. */
export function setDeadline(
  agent: string,
  timeoutMs: number,
  onExpiry: (error: OrchestraError) => void,
  elapsedMs = 0,
): () => void {
  const timer = setTimeout(
    () => {
      const remedy = "Raise its timeout_seconds (timeoutMs in code) if it needs longer";
      onExpiry(new OrchestraError("timeout", `"${agent}" timed out after ${timeoutMs / 1000} s. ${remedy}.`));
    },
    Math.min(timeoutMs - elapsedMs, LONGEST_TIMER_MS),
  );
  return () => clearTimeout(timer);
}
