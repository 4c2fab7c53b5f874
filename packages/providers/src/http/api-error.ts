import { isRecord } from "@orchestra/core/internal";
import { fieldsOf, tryParseJson } from "../json/fields.ts";

/** What a server said was wrong, in one shape for all vendors. */
export interface ApiError {
  /** For an error inside a stream, the status that it stands for, if it says. */
  readonly status: number | undefined;
  readonly message: string;
  /** The vendor's codes, types and reasons, such as `insufficient_quota`. */
  readonly labels: readonly string[];
  /** The request field at fault. */
  readonly param?: unknown;
  readonly retryAfterMs?: number;
  readonly shouldRetry?: boolean;
}

type Head = Pick<Response, "status" | "headers">;

const STATUS_OF_LABEL: ReadonlyMap<string, number> = new Map([
  ["invalid_request_error", 400],
  ["authentication_error", 401],
  ["invalid_api_key", 401],
  ["billing_error", 402],
  ["permission_error", 403],
  ["not_found_error", 404],
  ["model_not_found", 404],
  ["rate_limit_error", 429],
  ["rate_limit_exceeded", 429],
  ["server_is_overloaded", 503],
  ["overloaded_error", 529],
]);

/** The codes of a failed response, in OpenAI's Responses API, that lay the fault on the request. */
const BAD_INPUT = /^invalid_|(^|_)image(_|$)|^data_residency_mismatch$/;

const statusOf = (label: string): number | undefined =>
  STATUS_OF_LABEL.get(label) ?? (BAD_INPUT.test(label) ? 400 : undefined);

export function errorInResponse({ status, headers }: Head, body: string): ApiError {
  return { ...readError(errorIn(tryParseJson(body)) ?? { message: body }, headers), status };
}

/** Finds the error in a 200 response: its whole body, or one of its last events. */
export function errorInStream({ status, headers }: Head, tail: string): ApiError | undefined {
  const documents = [tail, ...tail.split("\n")].map((line) => tryParseJson(line.replace(/^data:/, "")));
  const error = errorIn(documents.map(failureEvent).findLast(Boolean));
  if (error) return readError(error, headers);
  const isPage = headers.get("content-type")?.includes("text/html") && /^\s*<|>\s*$/.test(tail);
  return isPage ? { status, message: tail, labels: [] } : undefined;
}

/** OpenAI's Responses API has two forms of its own: a flat event, and a response that failed. */
function failureEvent(document: unknown): unknown {
  const event = fieldsOf(document);
  if (event.error || event.type === "error") return event;
  return fieldsOf(event.response).error ? event.response : undefined;
}

function errorIn(document: unknown): Record<string, unknown> | undefined {
  const body: unknown = Array.isArray(document) ? document[0] : document;
  if (!isRecord(body)) return undefined;
  const error = isRecord(body.error) ? body.error : { ...body, message: body.error ?? body.message ?? body.detail };
  // A gateway quotes the vendor's whole error as its message.
  const quoted = typeof error.message === "string" ? errorIn(tryParseJson(error.message)) : undefined;
  return quoted?.message ? quoted : error;
}

function readError(error: Record<string, unknown>, headers: Headers): ApiError {
  const details = [error.details].flat().map(fieldsOf);
  const metadata = fieldsOf(error.metadata);
  const labels = [
    error.code,
    error.type,
    error.status,
    metadata.limit_source,
    ...details.flatMap(({ error_code, reason }) => [error_code, reason]),
    ...details.flatMap(({ violations }) => [violations].flat().map((violation) => fieldsOf(violation).quotaId)),
  ].filter((label) => typeof label === "string");
  const stated = typeof error.code === "number" && error.code >= 400 && error.code < 600 ? error.code : undefined;
  const message = typeof error.message === "string" ? error.message : JSON.stringify(error.message ?? error);
  const shouldRetry = headers.get("x-should-retry");

  return {
    status: stated ?? labels.map(statusOf).find(Boolean),
    // OpenRouter's own message says only that the provider failed.
    message: typeof metadata.raw === "string" ? `${message}: ${metadata.raw}` : message,
    labels,
    param: error.param,
    retryAfterMs: retryDelay(headers, details.find((detail) => detail.retryDelay)?.retryDelay),
    shouldRetry: shouldRetry === null ? undefined : shouldRetry === "true",
  };
}

function retryDelay(headers: Headers, secondsInBody: unknown): number | undefined {
  const retryAfter = headers.get("retry-after") ?? "";
  const delay = [
    Number.parseFloat(headers.get("retry-after-ms") ?? ""),
    Number.parseFloat(retryAfter) * 1000,
    Date.parse(retryAfter) - Date.now(),
    Number.parseFloat(String(secondsInBody)) * 1000,
  ].find(Number.isFinite);
  return delay === undefined ? undefined : Math.max(0, delay);
}
