import { isObject } from "../json/is-record.ts";
import { isTagged } from "../json/tagged-value.ts";
import { JOURNAL_FORMAT } from "./journal.ts";

type Check = (value: unknown) => boolean;

const isText: Check = (value) => typeof value === "string";
const isAmount: Check = (value) => Number.isFinite(value) && (value as number) >= 0;
const isAbsentOr = (check: Check, value: unknown): boolean => value === undefined || check(value);
const listOf =
  (check: Check): Check =>
  (value) =>
    Array.isArray(value) && value.every(check);

const isKnownFormat: Check = (format) => format === 1 || format === JOURNAL_FORMAT;
const isUsage: Check = (usage) =>
  isObject(usage) && [usage.calls, usage.inputTokens, usage.outputTokens, usage.costUsd ?? 0].every(isAmount);
/** A sum with anything else in it would pass every cap. */
const isSpend: Check = (spend) => isObject(spend) && isAmount(spend.costUsd) && isAmount(spend.tokens);
const isFallback: Check = (entry) => isObject(entry) && isObject(entry.model) && isObject(entry.error);

/** Whether a stored value has what resuming reads from it. A type that we do not know is left to later releases. */
export function isWholeRecord(value: unknown, isFirst: boolean): boolean {
  if (!isObject(value) || typeof value.type !== "string") return false;
  if (value.type === "run-start") return isKnownFormat(value.format) && isAbsentOr(listOf(isText), value.rerun);
  if (isFirst || (value.type !== "run-end" && typeof value.agent !== "string")) return false;
  if (value.type === "call-start") return isAbsentOr(isSpend, value.reserved);
  if (value.type === "call-end")
    return isUsage(value.usage) && isAbsentOr(isSpend, value.charged) && isAbsentOr(isText, value.answer);
  if (value.type === "stored-answer") return isUsage(value.usage) && isText(value.answer);
  if (value.type === "wrote") return isObject(value.files);
  if (value.type !== "task-end") return true;
  if (!isObject(value.outcome) || !isUsage(value.outcome.usage)) return false;
  if (!isAbsentOr(isTagged, value.taggedValue)) return false;
  const { status, reused, fellBackFrom } = value.outcome;
  if (!isAbsentOr(isUsage, reused) || !isAbsentOr(listOf(isFallback), fellBackFrom)) return false;
  // What has a fingerprint is handed on as a result.
  return value.fingerprint ? status === "success" || status === "partial" : typeof status === "string";
}

export function newerFormatOf(value: unknown): number | undefined {
  const { format } = Object(value);
  return typeof format === "number" && format > JOURNAL_FORMAT ? format : undefined;
}
