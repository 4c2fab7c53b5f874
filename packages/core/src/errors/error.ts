/** Stable names for what went wrong. Programs branch on these, never on a message. */
export type ErrorCode =
  // Found before anything runs
  | "invalid_ensemble"
  | "invalid_configuration"
  // A model could not be asked
  | "missing_key"
  | "authentication"
  | "payment_required"
  | "quota_exhausted"
  | "rate_limited"
  | "model_not_found"
  | "model_unavailable"
  | "bad_request"
  | "context_overflow"
  | "connection"
  | "server_error"
  // A model's answer cannot be used
  | "incomplete"
  | "truncated"
  | "refused"
  | "empty_answer"
  | "invalid_output"
  // Any kind of agent
  | "invalid_input"
  | "limit_exceeded"
  | "script_failed"
  | "agent_failed"
  | "timeout"
  | "cancelled"
  | "stopped"
  // An ensemble's `failWhen` held, or could not be decided
  | "gate_failed"
  // The journal
  | "invalid_journal"
  | "in_use"
  | "storage";

/** What an error may say besides its code and message. */
export interface ErrorDetails {
  /** Whether the same request could succeed later. */
  readonly retryable?: boolean;
  /** How long the server asked us to wait. */
  readonly retryAfterMs?: number;
  /** The HTTP status, where there was one. */
  readonly status?: number;
  /** Never stored or shown, since it may hold a request's headers. */
  readonly cause?: unknown;
}

const BRAND = Symbol.for("@orchestra/core/error");

/** Every failure in Orchestra. The message says what happened and what to do about it. */
export class OrchestraError extends Error {
  /** `"OrchestraError"`, or a subclass's own. */
  override readonly name: string = "OrchestraError";
  /** What programs branch on. */
  readonly code: ErrorCode;
  /** Whether the same request could succeed later. */
  readonly retryable: boolean;
  /** How long the server asked us to wait. */
  readonly retryAfterMs: number | undefined;
  /** The HTTP status, where there was one. */
  readonly status: number | undefined;

  constructor(code: ErrorCode, message: string, details: ErrorDetails = {}) {
    super(message, details.cause === undefined ? undefined : { cause: details.cause });
    this.code = code;
    this.retryable = details.retryable ?? false;
    this.retryAfterMs = details.retryAfterMs;
    this.status = details.status;
    Object.defineProperty(this, BRAND, { value: true });
  }

  /** What the journal stores. It leaves out the cause, which may hold a request's headers. */
  toJSON(): { code: ErrorCode; message: string; status?: number } {
    return { code: this.code, message: this.message, status: this.status };
  }
}

/** Unlike `instanceof`, this also knows the errors of a provider that brought its own copy of this package. */
export function isOrchestraError(error: unknown): error is OrchestraError {
  return error instanceof Error && BRAND in error;
}

/** The message of whatever was thrown. */
export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function toOrchestraError(error: unknown): OrchestraError {
  return isOrchestraError(error) ? error : new OrchestraError("agent_failed", messageOf(error), { cause: error });
}
