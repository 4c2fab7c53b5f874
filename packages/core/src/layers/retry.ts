import { OrchestraError, toOrchestraError } from "../errors/error.ts";
import type { Layer } from "../model/call.ts";
import { LONGEST_HINT_MS } from "../slots/rate-limiter.ts";
import type { CallState } from "./call-state.ts";

const LONGEST_BACKOFF_MS = 30_000;

/** Tries again after a failure that can pass. No slot is held during the wait. */
export const retry: Layer<CallState> = async (request, next, { leaf }) => {
  const { maxAttempts, retryDelayMs } = leaf.limits;
  for (let attempt = 1; ; attempt++) {
    try {
      return await next(request);
    } catch (thrown) {
      const error = toOrchestraError(thrown);
      if (!error.retryable || attempt >= maxAttempts) throw error;
      const hintMs = error.retryAfterMs;
      if (hintMs !== undefined && hintMs > LONGEST_HINT_MS) {
        const wait = `The server asks for a wait of ${Math.ceil(hintMs / 1000)} s; try again after that.`;
        throw new OrchestraError(error.code, `${error.message} ${wait}`, { ...error, cause: error });
      }
      const backoffMs = Math.min(retryDelayMs * 2 ** (attempt - 1), LONGEST_BACKOFF_MS);
      // The server's hint is a floor. Jitter keeps parallel agents from all coming back together.
      const delayMs = Math.ceil(hintMs ? hintMs * (1.02 + Math.random() / 5) : backoffMs * (0.5 + Math.random() / 2));
      leaf.emit({ type: "retry", attempt, delayMs, error });
      await leaf.stop.sleep(delayMs);
    }
  }
};
