import type { ErrorCode } from "../errors/error.ts";
import { hasValue, type Outcome, type Status } from "../task/outcome.ts";

/** A status, with its cause. */
interface StatusFields {
  /** How the task ended. */
  readonly status: Status;
  /** The message, if it failed. */
  readonly error?: string;
  /** The code, if it failed. */
  readonly error_code?: ErrorCode;
  /** Why it did not run. */
  readonly skipped_because?: string;
  /** It was skipped on purpose, by a condition. */
  readonly bypassed?: true;
  /** What it waits for. */
  readonly stopped_because?: string;
}

/** An outcome as scripts and the command line's JSON show it. */
export interface ResultDocument extends StatusFields {
  /** A fan-out's has one entry for each piece, with `null` where there is no answer. */
  readonly response: unknown;
  /** What a partial result lacks, or the gaps that it was skipped for. */
  readonly missing?: readonly string[];
  /** The result is whole, although something inside it failed. */
  readonly degraded?: boolean;
  /** The answer stops at the token limit. */
  readonly truncated?: boolean;
  /** The end of what a failed script wrote to standard error. */
  readonly stderr?: string;
  /** Present on a fan-out. */
  readonly fan_out?: true;
  /** How each of a fan-out's instances ended. */
  readonly instances?: readonly (StatusFields & { readonly index: number })[];
}

function statusFields(outcome: Outcome): StatusFields {
  const { status } = outcome;
  if (status === "failed") return { status, error: outcome.error.message, error_code: outcome.error.code };
  if (status === "stopped") return { status, stopped_because: outcome.because };
  if (status !== "skipped") return { status };
  return { status, skipped_because: outcome.because, ...(outcome.bypassed && { bypassed: true }) };
}

export function resultDocument(outcome: Outcome): ResultDocument {
  const { instances, truncated, stderr, details, missing, degraded } = outcome;
  const standing = { ...statusFields(outcome), ...(missing && { missing }), ...(degraded && { degraded }) };
  if (!instances) {
    const response = "value" in outcome ? (outcome.value ?? null) : null;
    return {
      response,
      ...standing,
      ...(truncated && { truncated }),
      ...(stderr && { stderr }),
      ...details,
    };
  }
  return {
    response: instances.map((instance) => (hasValue(instance) ? (instance.value ?? null) : null)),
    ...standing,
    fan_out: true,
    instances: instances.map((instance, index) => ({ index, ...statusFields(instance) })),
  };
}
