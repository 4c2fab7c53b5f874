import { type ErrorCode, type ModelEvent, OrchestraError } from "@orchestra/core";
import type { ProcessResult } from "@orchestra/scripts/internal";
import { classify, TRANSIENT } from "../http/classify.ts";
import { quote } from "../http/quote.ts";
import { fieldsOf, isAmount, tryParseJson } from "../json/fields.ts";
import { REASONS } from "../protocols/anthropic-blocks.ts";

/** The program's own words for a failed request. */
const CODES: Readonly<Record<string, ErrorCode>> = {
  authentication_failed: "authentication",
  oauth_org_not_allowed: "authentication",
  verification_required: "authentication",
  cloud_credential_error: "authentication",
  account_on_hold: "payment_required",
  max_output_tokens: "truncated",
  server_error: "server_error",
  billing_error: "payment_required",
  model_not_found: "model_not_found",
  overloaded: "model_unavailable",
  // The program has already waited out a short limit, so this is one that lasts.
  rate_limit: "quota_exhausted",
};

const REMEDIES: Partial<Record<ErrorCode, string>> = {
  authentication: 'Run "claude" and sign in.',
  model_not_found: "Check the model's id.",
  quota_exhausted: "Wait until the limit resets, or use another profile.",
  context_overflow: "Shorten the input.",
  payment_required: "Check the account that the program is signed in to.",
  truncated: "Raise max_tokens (maxTokens in code).",
};

const RENEW_CLOUD = "Renew the credentials of the cloud that the program is set to use.";
const TRY_ALONE = 'Check that "claude -p hello" works, and that the program is up to date.';

/** Reads the JSON lines that `claude -p` prints for one call. */
export class OutputReader {
  #streamed = "";
  #kind = "";
  #refusal: string | undefined;
  #result: Readonly<Record<string, unknown>> | undefined;

  constructor(private readonly model: string) {}

  *read(line: string): Generator<ModelEvent> {
    // What is not JSON is a notice from a wrapper script or an updater. The result shows whether anything was lost.
    const record = fieldsOf(tryParseJson(line));
    if (record.type === "result") this.#result = record;
    if (record.type === "assistant") this.#kind = String(record.error);
    // After `model_refusal_fallback` the program asks another model, whose answer is not the one that was asked for.
    if (record.type === "system" && /^model_refusal_(no_)?fallback$/.test(String(record.subtype))) {
      const why = [record.api_refusal_category, record.api_refusal_explanation].filter(Boolean).join(": ");
      this.#refusal = quote(why, []) || "refusal";
    }
    if (record.type !== "stream_event" || this.#refusal) return;
    const { text, thinking } = fieldsOf(fieldsOf(record.event).delta);
    if (typeof thinking === "string") yield { type: "thinking", delta: thinking };
    if (typeof text !== "string") return;
    this.#streamed += text;
    yield { type: "text", delta: text };
  }

  *conclude({ exitCode, signal, stderr }: ProcessResult): Generator<ModelEvent> {
    const result = this.#result;
    if (!result) {
      const said = quote(stderr, []);
      const message = `${this.model} ended (${signal ?? `status ${exitCode}`}) without an answer${said && `: ${said}`}. ${TRY_ALONE}`;
      throw new OrchestraError("incomplete", message, { retryable: this.#streamed !== "" });
    }
    if (result.usage) yield usageOf(fieldsOf(result.usage));
    if (this.#refusal) return yield { type: "finish", reason: "refused", detail: this.#refusal };
    // The subtype can be "success" for a request that failed.
    if (result.is_error || typeof result.result !== "string") throw this.#failure(result);

    if (this.#streamed === "") {
      yield { type: "text", delta: result.result };
    } else if (this.#streamed.trim() !== result.result.trim()) {
      // The program starts again or carries on by itself, and what was streamed cannot be taken back.
      const message = `${this.model} answered in several pieces that do not add up. If max_tokens is set, raise it.`;
      throw new OrchestraError("incomplete", message, { retryable: true });
    }
    const detail = typeof result.stop_reason === "string" ? result.stop_reason : "end_turn";
    yield { type: "finish", reason: REASONS[detail] ?? "stop", detail };
  }

  #failure({ result, errors, subtype, api_error_status }: Readonly<Record<string, unknown>>): OrchestraError {
    const said = quote(String(result ?? errors ?? subtype), []);
    const status = isAmount(api_error_status) ? api_error_status : undefined;
    const code = CODES[this.#kind] ?? classify({ status: status ?? 400, labels: [], message: said });
    const remedy = this.#kind === "cloud_credential_error" ? RENEW_CLOUD : (REMEDIES[code] ?? TRY_ALONE);
    const message = `${this.model} failed${status ? ` (HTTP ${status})` : ""}: ${said}. ${remedy}`;
    return new OrchestraError(code, message, { status, retryable: TRANSIENT.includes(code) });
  }
}

function usageOf(usage: Readonly<Record<string, unknown>>): ModelEvent {
  const count = (name: string): number => (isAmount(usage[name]) ? usage[name] : 0);
  const cacheReadTokens = count("cache_read_input_tokens");
  const cacheWriteTokens = count("cache_creation_input_tokens");
  const inputTokens = count("input_tokens") + cacheReadTokens + cacheWriteTokens;
  return { type: "usage", inputTokens, outputTokens: count("output_tokens"), cacheReadTokens, cacheWriteTokens };
}
