import type { Model } from "../model/model.ts";
import { USUAL_ANSWER_TOKENS } from "./token-bounds.ts";

/** Some vendors refuse a lower limit. */
const FEWEST_TOKENS = 16;
/** Where a model's own limit is unknown. An answer that is cut here is asked for again with more. */
export const FIRST_CEILING = 32_768;
/** The least that a call waits for, once its agent has answered, and once only others have. */
const FLOOR = { own: 256, others: 1024 };

/** The token limits that a call can be sent under a cap. */
export interface LimitRange {
  readonly least: number;
  /** It waits for calls in flight rather than start with fewer. */
  readonly wanted: number;
  readonly most: number;
}

/** The most that a call can generate under the limit that its user set, if there is one. */
export function chosenLimit({ outputLimits }: Model, maxTokens: number | undefined): number | undefined {
  const { options, thinking = 0 } = outputLimits ?? {};
  const limit = maxTokens ?? options;
  // A server that takes a thinking budget above the limit does not count it towards the limit.
  return limit !== undefined && thinking >= limit ? limit + thinking : limit;
}

/** How long a run's answers have been. While it knows nothing, few calls start, so that the cap is not spent on cut answers. */
export class AnswerLengths {
  readonly #longest = new WeakMap<object, number>();
  #longestOfAll: number | undefined;

  /** `firstLimit` is the run's `defaultMaxTokens`. */
  constructor(private readonly firstLimit: number) {}

  note(agent: object, tokens: number): void {
    this.#longest.set(agent, Math.max(tokens, this.#longest.get(agent) ?? 0));
    this.#longestOfAll = Math.max(tokens, this.#longestOfAll ?? 0);
  }

  /** `cutAt` is the highest limit that has cut this call's answer, or 0. */
  rangeFor(agent: object, { outputLimits }: Model, cutAt: number): LimitRange {
    const { model: own, thinking = 0 } = outputLimits ?? {};
    const ceiling = Math.min(own ?? FIRST_CEILING + thinking, this.firstLimit + thinking);
    const most = Math.min(own ?? Infinity, Math.max(ceiling, 4 * cutAt));
    const least = Math.min(most, Math.max(thinking + FEWEST_TOKENS, Math.ceil(1.5 * cutAt)));
    return { least, most, wanted: Math.min(most, Math.max(least, 4 * cutAt, thinking + this.#expected(agent))) };
  }

  #expected(agent: object): number {
    const own = this.#longest.get(agent);
    if (own !== undefined) return Math.max(FLOOR.own, 2 * own);
    return Math.min(USUAL_ANSWER_TOKENS, Math.max(FLOOR.others, 2 * (this.#longestOfAll ?? Infinity)));
  }
}
