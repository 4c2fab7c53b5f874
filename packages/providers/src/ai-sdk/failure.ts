import { type ErrorCode, OrchestraError } from "@orchestra/core";
import { messageOf } from "@orchestra/core/report";
import { type ApiError, errorInResponse, errorInStream } from "../http/api-error.ts";
import { classify, TRANSIENT } from "../http/classify.ts";
import { quote } from "../http/quote.ts";
import { fieldsOf } from "../json/fields.ts";

/** What the server said, if the SDK threw for an error response or passed on an error from the stream. */
export function apiErrorIn(thrown: unknown): ApiError | undefined {
  const { statusCode: status, responseHeaders, responseBody } = fieldsOf(thrown);
  const headers = new Headers(fieldsOf(responseHeaders) as Record<string, string>);
  if (typeof status === "number" && status >= 300) {
    return errorInResponse({ status, headers }, String(responseBody || messageOf(thrown)));
  }
  return thrown instanceof Error
    ? undefined
    : errorInStream({ status: 200, headers }, JSON.stringify({ error: thrown }));
}

interface Call {
  /** The provider and the id. */
  readonly name: string;
  readonly secrets: readonly string[] | undefined;
  /** The provider had given a stream, so the request may be billed. */
  readonly wasAnswered: boolean;
}

/** Gives what an AI SDK provider threw a stable code, and says whether another attempt could succeed. */
export function explainFailure(thrown: unknown, { name, secrets, wasAnswered }: Call): OrchestraError {
  const apiError = apiErrorIn(thrown);
  const code = apiError ? classify(apiError) : codeOf(thrown, wasAnswered);
  const {
    status,
    retryAfterMs,
    shouldRetry = [...TRANSIENT, "incomplete", "connection"].includes(code),
  } = apiError ?? {};
  // Servers repeat a key that they refuse, and one that is not known cannot be hidden.
  const isQuotable = secrets !== undefined || code !== "authentication";
  const said = isQuotable ? quote(apiError?.message ?? messageOf(thrown), secrets ?? []) : "Check its key";
  const message = `${name} failed${status ? ` (HTTP ${status})` : ""}: ${said}.`;
  return new OrchestraError(code, message, {
    status,
    retryAfterMs,
    retryable: shouldRetry && code !== "quota_exhausted",
  });
}

const NEVER_SENT = /ECONNREFUSED|ENOTFOUND|EAI_AGAIN|E(HOST|NET)UNREACH|CONNECT_TIMEOUT|CERT|bad port/;

function codeOf(thrown: unknown, wasAnswered: boolean): ErrorCode {
  const { name, cause } = fieldsOf(thrown);
  if (name === "AI_LoadAPIKeyError") return "missing_key";
  if (wasAnswered) return "incomplete";
  if (name !== "AI_APICallError") return "bad_request";
  // A connection that broke after the request was sent may be billed.
  return NEVER_SENT.test(`${fieldsOf(cause).code} ${messageOf(thrown)}`) ? "connection" : "incomplete";
}
