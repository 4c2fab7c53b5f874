import { OrchestraError } from "../errors/error.ts";

/** The most that a provider is sent. Calls wait until they fit. */
export interface Rate {
  /** Default: no limit. */
  readonly requestsPerMinute?: number;
  /** Sent and received. Default: no limit. */
  readonly tokensPerMinute?: number;
}

/** The caps, timeouts, retries and concurrency of a run. */
export interface Limits {
  /** US dollars that the run never passes, counting what its journal shows was spent before. Default: no cap. */
  readonly maxCost: number;
  /** The same cap in tokens, sent and received. */
  readonly maxTokensTotal: number;
  /** Under a cap, the highest limit that an agent with no `maxTokens` is sent at first. Default: the model's own. */
  readonly defaultMaxTokens: number;
  /** By provider name. */
  readonly rates: Readonly<Record<string, Rate>>;
  /** For each call of an agent that has no timeout of its own. Default: 5 minutes. */
  readonly timeoutMs: number;
  /** Tries of one request, the first included. Default: 3. */
  readonly maxAttempts: number;
  /** The wait before the first retry, which doubles each time and is jittered. Default: 1 second. */
  readonly retryDelayMs: number;
  /** How often a model is asked again after an answer that does not fit its schema. Default: 2. */
  readonly maxRepairs: number;
  /** Calls at once, over all providers, scripts and functions. Default: no limit. */
  readonly maxConcurrent: number;
  /** Calls at once by provider name, or `scripts`, in place of their own defaults. */
  readonly slots: Readonly<Record<string, number>>;
  /** Levels of nested ensembles. Default: 5. */
  readonly maxDepth: number;
  /** Instances of one fan-out. Default: 200,000. */
  readonly maxInstances: number;
}

export const DEFAULT_LIMITS: Limits = {
  maxCost: Number.POSITIVE_INFINITY,
  maxTokensTotal: Number.POSITIVE_INFINITY,
  defaultMaxTokens: Number.POSITIVE_INFINITY,
  rates: {},
  timeoutMs: 300_000,
  maxAttempts: 3,
  retryDelayMs: 1000,
  maxRepairs: 2,
  maxConcurrent: Number.POSITIVE_INFINITY,
  slots: {},
  maxDepth: 5,
  maxInstances: 200_000,
};

const LEAST = {
  maxCost: 0,
  maxTokensTotal: 0,
  defaultMaxTokens: 1,
  timeoutMs: 1,
  maxAttempts: 1,
  retryDelayMs: 0,
  maxRepairs: 0,
  maxConcurrent: 1,
  maxDepth: 0,
  maxInstances: 0,
} as const;

export function atLeast(least: number, name: string, value: number): number {
  if (value >= least) return value;
  throw new OrchestraError("invalid_configuration", `${name} must be at least ${least}, but is ${value}.`);
}

export function resolveLimits(given: Partial<Limits>): Limits {
  const limits = { ...DEFAULT_LIMITS, slots: given.slots ?? {}, rates: given.rates ?? {} };
  for (const name of Object.keys(LEAST) as (keyof typeof LEAST)[]) {
    limits[name] = atLeast(LEAST[name], name, given[name] ?? DEFAULT_LIMITS[name]);
  }
  for (const [name, size] of Object.entries(limits.slots)) atLeast(1, `slots.${name}`, size);
  for (const [name, rate] of Object.entries(limits.rates)) {
    for (const [key, most = 1] of Object.entries(rate)) atLeast(1, `rates.${name}.${key}`, most);
  }
  return limits;
}
