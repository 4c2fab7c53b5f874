import type { ErrorCode } from "@orchestra/core";
import type { ApiError } from "./api-error.ts";

const SPENT_QUOTA = /^(insufficient_quota|credit_balance_exhausted)$|_(spend|usage)_limit_(reached|exceeded)$|PerDay/;
// Most vendors have no code for these, only a sentence.
const OVERFLOW = /context[ _](length|size|window)|prompt (is )?too long|input token count.* exceeds/i;
const NO_CREDIT = /credit balance is too low/i;
const OWN_LIMIT = /reached your specified (workspace )?API usage limits/i;
/** OpenRouter has the model, but at no provider that takes this request's tools, images or privacy settings. */
const NO_ROUTE = /No endpoints (found that|(found|available) matching)/i;
const POLICY = /^((bio|cyber)_policy|content_filter)$|policy_violation$/;
const NO_MEMORY = /requires more system memory/i;
const JSON_MODE = /schema|grammar|response_format|output_config\.format|json mode|requested parameters/i;

const LIMIT_FIELD = /max_?\w*tokens/i;
const TOO_HIGH = /too (large|high|big)|exceed|at most|less than|maximum allowed|(valid|supported) range/i;

export const TRANSIENT: readonly ErrorCode[] = ["rate_limited", "model_unavailable", "server_error"];

export function refusesJsonMode(apiError: ApiError | undefined): boolean {
  if (!apiError || ![400, 404, 422].includes(apiError.status ?? 0)) return false;
  return JSON_MODE.test(`${apiError.param} ${apiError.message}`);
}

/** The token limit is more than the model can write, or than its context has room for. */
export function refusesLimit(apiError: ApiError | undefined): boolean {
  const { status, message = "" } = apiError ?? {};
  return (
    isRefusal(status) && (OVERFLOW.test(message) || (refusalNames(apiError, LIMIT_FIELD) && TOO_HIGH.test(message)))
  );
}

/** By how many tokens the request alone is over the account's limit for a minute. No wait helps such a request. */
export function tokensOverRate(apiError: ApiError | undefined): number | undefined {
  const [, limit, requested] = /tokens per min.*?Limit (\d+), Requested (\d+)/i.exec(apiError?.message ?? "") ?? [];
  const excess = Number(requested) - Number(limit);
  return excess > 0 ? excess : undefined;
}

/** Whether the server turned the request down, and named this field. */
export function refusalNames(apiError: ApiError | undefined, field: RegExp): boolean {
  return isRefusal(apiError?.status) && field.test(`${apiError?.param} ${apiError?.message}`);
}

const isRefusal = (status: number | undefined): boolean => status === 400 || status === 422;

export function classify({ status = 500, labels, message }: ApiError): ErrorCode {
  if (status < 400) return "invalid_configuration";
  if (status === 402) return labels.includes("openrouter_in_flight_budget") ? "rate_limited" : "payment_required";
  if (labels.some((label) => SPENT_QUOTA.test(label)) || OWN_LIMIT.test(message)) return "quota_exhausted";
  if (status === 429) return /\blimit: 0\b(?!\.\d)/.test(message) ? "quota_exhausted" : "rate_limited";
  if (status === 413 && /tokens per min/i.test(message)) return "rate_limited";
  if (labels.some((label) => POLICY.test(label))) return "refused";
  if (status === 403 && /moderation|flagged|guardrail/i.test(message)) return "refused";
  if (status === 401 || status === 403 || labels.includes("API_KEY_INVALID")) return "authentication";
  if (status === 404 && NO_ROUTE.test(message)) return "bad_request";
  if (status === 404 || /is not a valid model ID/.test(message)) return "model_not_found";
  if (status === 413 || OVERFLOW.test(`${labels} ${message}`)) return "context_overflow";
  if (NO_CREDIT.test(message)) return "payment_required";
  if (NO_MEMORY.test(message)) return "limit_exceeded";
  if (status === 503 || status === 529) return "model_unavailable";
  return status === 408 || (status >= 500 && status !== 501) ? "server_error" : "bad_request";
}
