import type { StandardJSONSchemaV1, StandardSchemaV1 } from "@standard-schema/spec";
import { messageOf, OrchestraError } from "../errors/error.ts";
import { checkExactly } from "../json/check-exactly.ts";
import { extractJson } from "../json/extract-json.ts";
import type { JsonSchema } from "./model.ts";

/** A zod schema, or any other Standard Schema that can describe itself as JSON Schema. */
export type OutputSchema<Value = unknown> = StandardSchemaV1<unknown, Value> & StandardJSONSchemaV1<unknown, Value>;

export type Reading = { readonly value: unknown } | { readonly fault: string };

/** How to ask for JSON, and how to read it. */
export interface JsonOutput {
  readonly schema?: JsonSchema;
  readonly instruction: string;
  read(text: string): Promise<Reading>;
}

const MOST_ISSUES = 10;
const NO_JSON = "it does not hold exactly one complete JSON value";
const STRAY_BACKSLASH = /(?<!\\)\\[^"\\/bfnrtu]/;
const BACKSLASH_REMEDY = " (in a JSON string, a backslash is written twice)";

export function jsonOutput(output: OutputSchema | "json" | "text" = "text"): JsonOutput | undefined {
  if (output === "text") return undefined;
  const described = output === "json" ? undefined : jsonSchemaOf(output, 'An output must be "json", "text" or');
  // Plain JSON mode says as much, and a small model would echo the schema.
  const isAnyObject = JSON.stringify(described) === '{"type":"object"}';
  const schema = isAnyObject ? undefined : described;
  return {
    schema,
    instruction: schema
      ? `Answer with JSON only, fitting this JSON Schema:\n${JSON.stringify(schema)}`
      : `Answer with ${isAnyObject ? "one JSON object" : "JSON"} only.`,
    async read(text) {
      const value = extractJson(text);
      if (value === undefined) return { fault: NO_JSON + (STRAY_BACKSLASH.test(text) ? BACKSLASH_REMEDY : "") };
      if (output === "json") return { value };
      return checkAgainst(output, value);
    },
  };
}

export async function checkAgainst(schema: StandardSchemaV1, value: unknown): Promise<Reading> {
  const checked = await checkExactly(schema, value);
  return checked.issues ? { fault: checked.issues.slice(0, MOST_ISSUES).map(explain).join("; ") } : checked;
}

const CONVERTERS: ReadonlyMap<string, string> = new Map([
  ["valibot", ". Pass it through toStandardJsonSchema() of @valibot/to-json-schema"],
  ["zod", ". Import z from zod 4, and not from its v3 or mini"],
]);

/** `rule` begins the sentence that refuses an unfit one. */
export function jsonSchemaOf(output: OutputSchema, rule: string): JsonSchema {
  try {
    const { vendor, jsonSchema } = output["~standard"];
    if (!jsonSchema) throw new Error(`this one, of ${vendor}, gives none${CONVERTERS.get(vendor) ?? ""}`);
    const { $schema: _dialect, ...schema } = jsonSchema.input({ target: "draft-2020-12" });
    return schema;
  } catch (cause) {
    const message = `${rule} a zod 4 schema, or another Standard Schema, that JSON Schema can express: ${messageOf(cause)}`;
    throw new OrchestraError("invalid_ensemble", message, { cause });
  }
}

function explain({ path = [], message }: StandardSchemaV1.Issue): string {
  const keys = path.map((segment) => String(typeof segment === "object" ? segment.key : segment));
  return keys.length > 0 ? `${keys.join(".")}: ${message}` : message;
}
