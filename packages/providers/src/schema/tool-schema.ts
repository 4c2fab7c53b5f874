import type { JsonSchema } from "@orchestra/core";
import { fieldsOf } from "../json/fields.ts";
import { type Dialect, fitSchema } from "./fit.ts";

const NARROWING = /^(enum|pattern|format|default|(min|max)(imum|Length|Items))$/;

/** For vendors that show a tool's schema to the model, and do not compile it. */
export const DESCRIPTIVE: Dialect = { closed: false, keeps: (keyword) => NARROWING.test(keyword) };

/** A tool's schema as a vendor takes it. What is left out is still checked when the tool is called. */
export function toolSchema(written: JsonSchema, dialect: Dialect): JsonSchema & { type: "object" } {
  // Vendors refuse a root that is anything but a plain object, so the keys of its variants are offered together.
  const { $schema: _dialect, anyOf, oneOf, allOf, not: _not, ...root } = written;
  const variants = [anyOf, oneOf, allOf].flat().map(fieldsOf);
  const properties = mergeProperties([root, ...variants].map((variant) => fieldsOf(variant.properties)));
  const plain = { ...root, type: "object", properties };
  return { ...(fitSchema(plain, dialect) ?? plain), type: "object" };
}

function mergeProperties(lists: readonly Record<string, unknown>[]): Record<string, unknown> {
  const names = new Set(lists.flatMap((list) => Object.keys(list)));
  const merged = [...names].map((name) => {
    const forms = lists.filter((list) => Object.hasOwn(list, name)).map((list) => list[name]);
    const distinct = [...new Map(forms.map((form) => [JSON.stringify(form), form])).values()];
    return [name, distinct.length === 1 ? distinct[0] : { anyOf: distinct }];
  });
  return Object.fromEntries(merged);
}
