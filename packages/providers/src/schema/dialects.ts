import type { JsonSchema } from "@orchestra/core";
import { type Dialect, typeOf } from "./fit.ts";

const FORMATS: readonly unknown[] = [
  "date-time",
  "date",
  "time",
  "duration",
  "email",
  "hostname",
  "ipv4",
  "ipv6",
  "uuid",
];

/** Anthropic's structured outputs. */
export const CLAUDE: Dialect = {
  closed: true,
  limits: { optionals: 24, unions: 16 },
  keeps: (keyword, value) =>
    (keyword === "minItems" && (value === 0 || value === 1)) ||
    (keyword === "format" && FORMATS.includes(value)) ||
    isEnumOf(["string", "number", "boolean", "null"], keyword, value),
};

/** OpenAI's strict mode. Making an optional field required or nullable would change what the answer means. */
export const STRICT: Dialect = {
  closed: true,
  limits: { optionals: 0, depth: 10, enumValues: 1000 },
  keeps: (keyword, value) => isSmallBound(keyword, value) || CLAUDE.keeps(keyword, value),
};

/** Strict mode through a router, where any vendor may be the one that answers. */
export const ROUTED: Dialect = { ...STRICT, keeps: CLAUDE.keeps };

/** Gemini's `responseJsonSchema`. */
export const GEMINI_SCHEMA: Dialect = {
  closed: false,
  keeps: (keyword, value) => isSmallBound(keyword, value) || isEnumOf(["string", "number"], keyword, value),
};

/** Servers that compile a schema into a grammar. They reject many a `pattern`, and long strings' bounds. */
export const GRAMMAR: Dialect = {
  closed: false,
  keeps: (keyword, value) => isSmallBound(keyword, value) || keyword === "enum",
};

/** Decoders unroll a bound into states, and zod bounds every integer by 2^53. */
function isSmallBound(keyword: string, value: unknown): boolean {
  return ["minimum", "maximum", "minItems", "maxItems"].includes(keyword) && Math.abs(Number(value)) <= 100;
}

function isEnumOf(types: readonly string[], keyword: string, values: unknown): boolean {
  if (keyword !== "enum" || !Array.isArray(values)) return false;
  return values.every((value) => types.includes(typeOf(value)));
}

/** A plain JSON mode always writes an object, so it would make any other answer impossible. */
export function suitsJsonMode(schema: JsonSchema | undefined): boolean {
  return schema === undefined || schema.type === "object";
}
