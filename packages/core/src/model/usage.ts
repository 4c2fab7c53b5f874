/** What the vendors reported for every attempt, failed ones included. */
export interface Usage {
  /** Requests to models. */
  readonly calls: number;
  /** All that was sent, cached tokens included. */
  readonly inputTokens: number;
  /** All that was generated, thinking included. */
  readonly outputTokens: number;
  /** The part of `inputTokens` that came from a vendor's cache. */
  readonly cacheReadTokens: number;
  /** US dollars. While `unpricedCalls` is above 0 this is a lower bound, or `null` if there is none. */
  readonly costUsd: number | null;
  /** Calls whose cost is unknown. */
  readonly unpricedCalls: number;
  /** Calls whose vendor counted no tokens, so that theirs are estimated from the text. Absent if there are none. */
  readonly estimatedCalls?: number;
}

/** The usage of no calls. */
export const NO_USAGE: Usage = Object.freeze({
  calls: 0,
  inputTokens: 0,
  outputTokens: 0,
  cacheReadTokens: 0,
  costUsd: 0,
  unpricedCalls: 0,
});

/** The usage of both together. The cost is `null` only if some call has no price and the rest cost nothing. */
export function addUsage(a: Usage, b: Usage): Usage {
  if (b.calls === 0) return a;
  const knownCost = (a.costUsd ?? 0) + (b.costUsd ?? 0);
  const unpricedCalls = a.unpricedCalls + b.unpricedCalls;
  const estimatedCalls = (a.estimatedCalls ?? 0) + (b.estimatedCalls ?? 0);
  const sum = {
    calls: a.calls + b.calls,
    inputTokens: a.inputTokens + b.inputTokens,
    outputTokens: a.outputTokens + b.outputTokens,
    cacheReadTokens: a.cacheReadTokens + b.cacheReadTokens,
    costUsd: unpricedCalls > 0 && knownCost === 0 ? null : knownCost,
    unpricedCalls,
  };
  return estimatedCalls > 0 ? { ...sum, estimatedCalls } : sum;
}
