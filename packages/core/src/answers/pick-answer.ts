import { RE2JS } from "re2js";
import { messageOf, OrchestraError } from "../errors/error.ts";
import { asText } from "../json/exact-json.ts";
import { extractJson } from "../json/extract-json.ts";
import { isObject } from "../json/is-record.ts";
import { canonicalText, canonicalValue } from "./canonical.ts";
import { choiceIn } from "./choice.ts";
import { lastNumber } from "./numbers.ts";

/** Which part of a reply is its answer. */
export type AnswerRule =
  | "text"
  | "last_number"
  /** The letter that it settles on, of a multiple-choice question. */
  | "choice"
  /** A path into its JSON, such as `verdict.label` or `items.0`. */
  | { readonly field: string }
  /** The last match of an RE2 expression, or that match's first group. */
  | { readonly pattern: string };

/** Gives a reply's or a value's answer in a form for comparing, or `undefined` if it has none. */
export type PickAnswer = (value: unknown) => string | undefined;

/** Two replies that give no answer do not agree. */
export const sameAnswer = (a: string | undefined, b: string | undefined): boolean => a !== undefined && a === b;

/** Throws if the rule has a fault. */
export function answerPicker(rule: AnswerRule = "text"): PickAnswer {
  const fault = faultOfAnswerRule(rule);
  if (fault) throw new OrchestraError("invalid_ensemble", `An answer cannot be picked: ${fault}.`);
  if (rule === "text")
    return (value) => (typeof value === "string" ? canonicalText(value) || undefined : canonicalValue(value));
  if (rule === "last_number") return (value) => lastNumber(asText(value));
  if (rule === "choice") return (value) => choiceIn(asText(value));
  if ("field" in rule) return (value) => canonicalValue(fieldOf(value, rule.field));
  const pattern = RE2JS.compile(rule.pattern);
  return (value) => canonicalValue(lastMatch(pattern, asText(value)));
}

export function faultOfAnswerRule(rule: AnswerRule): string | undefined {
  if (rule === "text" || rule === "last_number" || rule === "choice") return undefined;
  const { field, pattern } = Object(rule) as { field?: unknown; pattern?: unknown };
  if (typeof field === "string" && pattern === undefined) {
    return field.split(".").includes("") ? `"${field}" is no path of a field, such as verdict.label` : undefined;
  }
  if (typeof pattern !== "string" || "field" in rule) {
    return "give text, last_number, choice, {field: PATH} or {pattern: EXPRESSION}";
  }
  try {
    RE2JS.compile(pattern);
    return undefined;
  } catch (error) {
    return `${messageOf(error)} (patterns are RE2, which has no lookaround or backreferences)`;
  }
}

/** What is at the path in a value, or in the JSON of a reply. */
function fieldOf(value: unknown, path: string): unknown {
  return path.split(".").reduce((holder, key) => {
    const json = typeof holder === "string" ? extractJson(holder) : holder;
    return isObject(json) && Object.hasOwn(json, key) ? json[key] : undefined;
  }, value);
}

// RE2 does not backtrack. A composite has no timeout, so a pattern that did could hang the run on a long reply.
function lastMatch(pattern: RE2JS, text: string): string | undefined {
  const matcher = pattern.matcher(text);
  let last: string | undefined;
  while (matcher.find()) last = matcher.group(Math.min(1, pattern.groupCount())) || last;
  return last;
}
