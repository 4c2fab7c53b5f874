import type { Cancellation } from "../async/cancellation.ts";
import type { Rate } from "../task/limits.ts";

const MINUTE_MS = 60_000;

/** The longest `Retry-After` that is waited for. Beyond it the call fails, and a fallback may take over. */
export const LONGEST_HINT_MS = 120_000;

/** The tokens that a call counts against the rate: its worst case until it ends, and then what it used. */
export interface TokenUse {
  readonly at: number;
  tokens: number;
}

/** Delays the calls to one provider, to keep to its rates and to wait after a 429. */
export class RateLimiter {
  #notBefore = 0;
  #uses: TokenUse[] = [];
  #queue: Promise<unknown> = Promise.resolve();
  #wake: (() => void) | undefined;

  constructor(public rate: Rate) {}

  /** Whether a call has anything to wait for. */
  get isLimiting(): boolean {
    return Boolean(this.rate.requestsPerMinute || this.rate.tokensPerMinute) || Date.now() < this.#notBefore;
  }

  get countsTokens(): boolean {
    return this.rate.tokensPerMinute !== undefined;
  }

  pause(ms: number): void {
    this.#notBefore = Math.max(this.#notBefore, Date.now() + ms);
  }

  /** Resolves when the call may start. Calls go in the order in which they came. */
  enter(tokens: number, stop: Cancellation): Promise<TokenUse> {
    const turn = this.#queue.then(() => this.#waitForRoom(tokens, stop));
    this.#queue = turn.catch(() => {});
    return stop.race(turn);
  }

  settle(use: TokenUse, tokens: number): void {
    use.tokens = tokens;
    this.#wake?.();
  }

  async #waitForRoom(tokens: number, stop: Cancellation): Promise<TokenUse> {
    for (let ms = this.#msUntilRoom(tokens); ms > 0 && !stop.reason; ms = this.#msUntilRoom(tokens)) {
      await stop.sleep(ms, (wake) => {
        this.#wake = wake;
      });
    }
    if (stop.reason) throw stop.reason;
    // Evenly spaced, because vendors enforce a rate over spans much shorter than a minute.
    if (this.rate.requestsPerMinute) this.pause(MINUTE_MS / this.rate.requestsPerMinute);
    const use = { at: Date.now(), tokens };
    if (this.countsTokens) this.#uses.push(use);
    return use;
  }

  /** A call that is larger than a whole minute's tokens goes when the minute is empty. */
  #msUntilRoom(tokens: number): number {
    const now = Date.now();
    this.#uses = this.#uses.filter(({ at }) => at + MINUTE_MS > now);
    const used = this.#uses.reduce((sum, use) => sum + use.tokens, 0);
    const [oldest] = this.#uses;
    const isFull = oldest && used > 0 && used + tokens > (this.rate.tokensPerMinute ?? Number.POSITIVE_INFINITY);
    return Math.max(this.#notBefore, isFull ? oldest.at + MINUTE_MS : 0) - now;
  }
}
