import { stringifyJson } from "../json/exact-json.ts";
import { soleNumber } from "./numbers.ts";

/** What a model puts around a short answer. */
const WRAPPING = " \"'`*“”‘’";
const TRAILING = `${WRAPPING}.!。`;

/** Text without what does not change its meaning: letter case, spacing, quotes, emphasis and a full stop. */
export function canonicalText(text: string): string {
  const plain = text.normalize("NFC").toLowerCase().replaceAll(/\s+/g, " ").trim();
  let [start, end] = [0, plain.length];
  while (start < end && WRAPPING.includes(plain.charAt(start))) start++;
  while (start < end && TRAILING.includes(plain.charAt(end - 1))) end--;
  return plain.slice(start, end) || plain;
}

/** Any value in a form for comparing: a number spelt in one way, other text as above, JSON with its keys sorted. */
export function canonicalValue(value: unknown): string | undefined {
  if (value === undefined || value === null) return undefined;
  if (typeof value === "object") return stringifyJson(normalised(value));
  const text = canonicalText(String(value));
  return soleNumber(text) ?? (text || undefined);
}

function normalised(value: unknown): unknown {
  if (typeof value === "string") return canonicalText(value);
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map(normalised);
  if ("toJSON" in value && typeof value.toJSON === "function") return normalised(value.toJSON());
  const entries = Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1));
  return Object.fromEntries(entries.map(([key, held]) => [key, normalised(held)]));
}
