import type { Cancellation } from "../async/cancellation.ts";
import { toOrchestraError } from "../errors/error.ts";
import type { CallRequest, CallResult } from "../model/call.ts";
import { declarationOf } from "../resume/endpoint.ts";

/** After so many have failed one after another, the rest need not take turns to fail. */
const MOST_IN_TURN = 3;

/** The vendor took the request, and only this answer was of no use. */
const ANSWERED: ReadonlySet<string> = new Set(["truncated", "empty_answer", "refused"]);

interface Trial {
  hasPassed: boolean;
  failures: number;
  current?: Promise<unknown>;
}

/**
 * Sends one ordinary call of each form before any is batched. A bad request then fails in seconds, and an adapter
 * learns which fields its server refuses.
 */
export class TrialCalls {
  readonly #trials = new Map<string, Trial>();

  /** The result of `send` if this call had to be the trial, or `undefined` once another has passed. */
  async unlessPassed(
    { model, temperature, json, tools }: CallRequest,
    stop: Cancellation,
    send: () => Promise<CallResult>,
  ): Promise<CallResult | undefined> {
    const form = JSON.stringify([declarationOf(model), temperature, json, tools?.map(({ name }) => name)]);
    const trial = this.#trials.get(form) ?? { hasPassed: false, failures: 0 };
    this.#trials.set(form, trial);
    while (trial.current && !trial.hasPassed) await stop.within((inner) => inner.race(trial.current as Promise<void>));
    if (trial.hasPassed) return undefined;

    const sent = send();
    const ended = sent.then(
      () => true,
      (error: unknown) => {
        const { code } = toOrchestraError(error);
        if (code !== "stopped") trial.failures++;
        return ANSWERED.has(code);
      },
    );
    const noted = ended.then((hasPassed) => {
      trial.hasPassed ||= hasPassed;
      trial.current = undefined;
    });
    if (trial.failures < MOST_IN_TURN) trial.current = noted;
    return sent;
  }
}
