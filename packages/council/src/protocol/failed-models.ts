import { isDeepStrictEqual } from "node:util";
import { type ErrorCode, hasValue, type ModelChoice, OrchestraError, type Outcome } from "@orchestra/core";
import type { ResolvedMember } from "../members/member.ts";

/**
 * Failures that the next stage would meet too, as the engine has used up its retries by then.
 * A rate limit passes with time, and an answer that was of no use says little about the next one.
 */
const PERMANENT: readonly ErrorCode[] = [
  "missing_key",
  "authentication",
  "payment_required",
  "quota_exhausted",
  "model_not_found",
  "model_unavailable",
  "bad_request",
  "context_overflow",
  "connection",
  "server_error",
  "timeout",
];

interface Failed {
  readonly choice: ModelChoice;
  readonly error: OrchestraError;
}

/** The models that have failed permanently in this run of a council, so that no later stage asks them again. */
export class FailedModels {
  readonly #failed: Failed[] = [];

  /** Takes calls that ran in parallel. A model that answered one of them has not failed permanently. */
  note(calls: readonly { readonly member: ResolvedMember; readonly outcome: Outcome }[]): void {
    const tries = calls.flatMap(({ member, outcome }) => {
      // What failed in an earlier run may have been mended since.
      if (hasValue(outcome) && outcome.reused) return [];
      const last = outcome.status === "failed" ? outcome.error : undefined;
      const errors = [...(outcome.fellBackFrom ?? []).map(({ error }) => error), last];
      return chainOf(member)
        .slice(0, errors.length)
        .map((choice, rank) => ({ choice, error: errors[rank] }));
    });
    const answered = tries.filter(({ error }) => !error);
    for (const { choice, error } of tries) {
      if (!error || !PERMANENT.includes(error.code) || answered.some((other) => isSame(other.choice, choice))) continue;
      this.#failed.push({ choice, error });
    }
  }

  /**
   * The member, with each such model failing before any request. The model keeps its place among the fallbacks, so
   * the task's fingerprint is unchanged and a call that an earlier run finished is still reused.
   */
  skipIn<Member extends ResolvedMember>(member: Member): Member {
    const [first, ...fallback] = chainOf(member).map((choice) => this.#skipped(choice));
    return {
      ...member,
      model: first ?? member.model,
      fallback: member.fallback?.map((entry, index) => {
        const model = fallback[index];
        if (!model) return entry;
        return "stream" in entry ? model : { ...entry, model };
      }),
    };
  }

  #skipped(choice: ModelChoice): ModelChoice["model"] | undefined {
    const { error } = this.#failed.find((failed) => isSame(failed.choice, choice)) ?? {};
    if (!error) return undefined;
    const { provider, id, settings } = choice.model;
    const refuse = (): never => {
      const message = `It was not asked again, as it had just failed: ${error.message}`;
      throw new OrchestraError(error.code, message, { status: error.status });
    };
    return { provider, id, settings, prepare: async () => refuse(), stream: refuse };
  }
}

function chainOf(member: ResolvedMember): ModelChoice[] {
  const fallbacks = member.fallback ?? [];
  return [member, ...fallbacks.map((entry) => ("stream" in entry ? { ...member, model: entry } : entry))];
}

/** Another profile may have another key, and other settings may be what the call lacked. */
function isSame(a: ModelChoice, b: ModelChoice): boolean {
  const settingsOf = ({ model, profile, temperature, maxTokens, timeoutMs }: ModelChoice): unknown[] => [
    [model.provider, model.id, model.endpoint, model.settings],
    [profile, temperature, maxTokens, timeoutMs],
  ];
  return isDeepStrictEqual(settingsOf(a), settingsOf(b));
}
