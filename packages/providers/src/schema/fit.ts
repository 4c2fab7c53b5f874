import type { JsonSchema } from "@orchestra/core";
import { isRecord } from "@orchestra/core/internal";
import { fieldsOf } from "../json/fields.ts";

/** The part of JSON Schema that one kind of constrained decoding accepts. */
export interface Dialect {
  /** Whether to send a keyword that only narrows a value, such as `maximum`. Validation enforces those left out. */
  keeps(keyword: string, value: unknown): boolean;
  /** Every value must have a type, the root must be an object, and objects must list all their keys. */
  readonly closed: boolean;
  readonly limits?: Partial<Size>;
}

interface Size {
  nodes: number;
  depth: number;
  optionals: number;
  unions: number;
  enumValues: number;
}

/** References are expanded in place, which could otherwise grow without bound. */
const MAX_NODES = 5000;
/** Leaving one of these out would hide keys or shapes that a valid answer needs. */
const INEXPRESSIBLE = ["allOf", "if", "patternProperties", "dependentSchemas", "dependencies", "$dynamicRef"];

class DoesNotFit extends Error {}

/** Rewrites a schema in a dialect, or gives undefined when the dialect cannot describe its shape. */
export function fitSchema(root: JsonSchema, dialect: Dialect): JsonSchema | undefined {
  const size: Size = { nodes: 0, depth: 0, optionals: 0, unions: 0, enumValues: 0 };

  function fit(node: unknown, depth: number, ancestors: readonly unknown[]): Record<string, unknown> {
    need(node !== false && !ancestors.includes(node) && ++size.nodes <= MAX_NODES);
    const schema = fieldsOf(node);
    const path = [...ancestors, node];
    const nested = (child: unknown): JsonSchema => fit(child, depth + 1, path);
    need(!INEXPRESSIBLE.some((keyword) => keyword in schema));
    const annotation = typeof schema.description === "string" ? { description: schema.description } : {};

    const variants = schema.anyOf ?? schema.oneOf;
    if (typeof schema.$ref === "string" || variants) need(!schema.properties && !schema.items);
    if (typeof schema.$ref === "string") return { ...fit(resolve(root, schema.$ref), depth, path), ...annotation };
    if (Array.isArray(variants)) {
      size.unions++;
      need(variants.every((variant) => !fieldsOf(variant).required || fieldsOf(variant).properties));
      return { anyOf: variants.map((variant) => fit(variant, depth, path)), ...annotation };
    }

    const values = "const" in schema ? [schema.const] : schema.enum;
    const type = schema.type ?? impliedType(schema, values);
    const types = [type].flat();
    need(type !== undefined || !dialect.closed);
    if (types.length > 1) size.unions++;
    // Anthropic refuses an enum, and ignores `items`, beside a list of types.
    if (dialect.closed && types.length > 1) {
      const { description: _said, const: _only, ...rest } = schema;
      const alone = types.map((one) => ({ ...rest, type: one, enum: valuesOf(one, values) }));
      const possible = alone.filter((variant) => variant.enum?.length !== 0);
      need(possible.length > 0);
      return {
        anyOf: possible.map((variant) => fit(variant.type === "null" ? { type: "null" } : variant, depth, path)),
        ...annotation,
      };
    }
    const fitted: Record<string, unknown> = {
      ...(type !== undefined && { type }),
      ...annotation,
      ...Object.fromEntries(Object.entries(schema).filter(([keyword, value]) => dialect.keeps(keyword, value))),
    };

    if (Array.isArray(values) && dialect.keeps("enum", values)) {
      size.enumValues += values.length;
      fitted.enum = values;
    }
    if (types.includes("array")) {
      const isTuple = schema.prefixItems !== undefined || Array.isArray(schema.items);
      fitted.items = nested(isTuple ? true : (schema.items ?? true));
    }
    if (types.includes("object")) {
      size.depth = Math.max(size.depth, depth);
      Object.assign(fitted, fitObject(schema, nested));
    }
    return fitted;
  }

  function fitObject(schema: JsonSchema, nested: (child: unknown) => JsonSchema): JsonSchema {
    const properties = Object.entries(fieldsOf(schema.properties));
    const names = properties.map(([name]) => name);
    const required: unknown[] = Array.isArray(schema.required) ? schema.required : [];
    need(required.every((name) => names.includes(String(name))));
    size.optionals += names.filter((name) => !required.includes(name)).length;

    // A schema that lists its keys and is silent on others loses nothing by being closed; a free-form one loses all.
    const others = schema.additionalProperties ?? names.length === 0;
    need(others === false || !dialect.closed);
    return {
      properties: Object.fromEntries(properties.map(([name, child]) => [name, nested(child)])),
      required,
      additionalProperties: isRecord(others) ? nested(others) : others,
    };
  }

  try {
    const fitted = fit(root, 1, []);
    need(fitted.type === "object" || !dialect.closed);
    need(Object.entries(dialect.limits ?? {}).every(([measure, most]) => size[measure as keyof Size] <= most));
    return fitted;
  } catch (error) {
    if (error instanceof DoesNotFit) return undefined;
    throw error;
  }
}

function need(condition: unknown): asserts condition {
  if (!condition) throw new DoesNotFit();
}

function resolve(root: JsonSchema, reference: string): unknown {
  const [start, ...steps] = reference.split("/");
  const keys = steps.map((step) => step.replaceAll("~1", "/").replaceAll("~0", "~"));
  const node = keys.reduce<unknown>((parent, key) => fieldsOf(parent)[key], root);
  need(start === "#" && node !== undefined);
  return node;
}

/** Those of an enum's values that have this type. */
function valuesOf(type: unknown, values: unknown): unknown[] | undefined {
  if (!Array.isArray(values)) return undefined;
  return values.filter((value) => (type === "integer" ? Number.isInteger(value) : typeOf(value) === type));
}

export const typeOf = (value: unknown): string =>
  value === null ? "null" : Array.isArray(value) ? "array" : typeof value;

function impliedType(schema: JsonSchema, values: unknown): unknown {
  if (schema.properties) return "object";
  if (schema.items) return "array";
  if (!Array.isArray(values) || values.some((value) => typeof value === "object" && value !== null)) return undefined;
  const types = [...new Set(values.map(typeOf))];
  return types.length === 1 ? types[0] : types;
}
