import * as z from "zod";
import { LEGACY } from "../dialects.ts";
import { ignored } from "../yaml/values.ts";
import { DESCRIPTIONS } from "./descriptions.ts";

export type Schema = Record<string, unknown>;

export interface MapOptions {
  /** Where the map is, which is how its keys' descriptions are found: `agent`, `config.limits`. */
  readonly at: string;
  /** Schemas for the keys whose values the loader checks in a later step. */
  readonly inner?: Readonly<Record<string, Schema>>;
  /** Keys that are taken, to no effect. */
  readonly inert?: readonly string[];
}

/** `doNotSuggest` keeps a key out of the YAML language server's completions. */
const UNUSED = { description: `Accepted for ${LEGACY.name}'s files. It has no effect.`, doNotSuggest: true };

/** The JSON Schema of a map as `readFields` reads it: every key may be absent or blank. */
export function mapSchema(map: z.ZodObject, { at, inner = {}, inert = [] }: MapOptions): Schema {
  const properties = Object.entries<z.ZodType>(map.shape).map(([key, field]) => {
    const path = `${at}.${key}`;
    if (field === ignored) return [key, UNUSED];
    const description = field.description ?? DESCRIPTIONS[path] ?? DESCRIPTIONS[key];
    const schema = inner[key] ?? (field instanceof z.ZodObject ? mapSchema(field, { at: path }) : valueSchema(field));
    return [key, { description, ...orBlank(schema) }];
  });
  return {
    type: "object",
    properties: Object.fromEntries([...inert.map((key) => [key, UNUSED]), ...properties]),
    additionalProperties: false,
  };
}

function valueSchema(field: z.ZodType): Schema {
  const { $schema: _draft, ...schema } = z.toJSONSchema(field, {
    target: "draft-7",
    io: "input",
    unrepresentable: "any",
  });
  return schema;
}

export function orBlank(schema: Schema): Schema {
  const { type, anyOf, enum: choices } = schema;
  if (Array.isArray(anyOf)) return { ...schema, anyOf: [...anyOf, { type: "null" }] };
  if (type === undefined) return schema;
  return { ...schema, type: [type, "null"].flat(), ...(Array.isArray(choices) && { enum: [...choices, null] }) };
}
