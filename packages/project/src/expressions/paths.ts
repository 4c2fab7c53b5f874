import { extractJson, OrchestraError, parseJson } from "@orchestra/core";
import { listNames } from "@orchestra/core/report";

/** The value of a text that is JSON and nothing else, and otherwise the value itself. */
export function parsedIfJson(value: unknown): unknown {
  try {
    return typeof value === "string" ? parseJson(value) : value;
  } catch {
    return value;
  }
}

export function fieldsOf(value: unknown): Record<string, unknown> {
  const json = typeof value === "string" ? extractJson(value) : value;
  return typeof json === "object" && json !== null ? Object(json) : {};
}

/** The items of an array, or of the one in a reply. `usage` begins the error for any other value. */
export function itemsOf(value: unknown, usage: string): readonly unknown[] {
  const json = typeof value === "string" ? extractJson(value) : value;
  if (Array.isArray(json)) return json;
  const keys = listNames(Object.keys(fieldsOf(json)));
  throw new OrchestraError("invalid_input", `${usage}, but found no array there.${keys && ` Keys: ${keys}.`}`);
}

/**
 * The value under these keys. A `*` follows the rest in each item of an array but `null`, and joins what it finds in one
 * array. `usage` begins the error for a key that is absent.
 */
export function follow(whole: unknown, keys: readonly string[], usage: string): unknown {
  const star = keys.indexOf("*");
  if (star >= 0) {
    return itemsOf(follow(whole, keys.slice(0, star), usage), usage).flatMap((item) => {
      const found = item === null ? [] : follow(item, keys.slice(star + 1), usage);
      const parsed = parsedIfJson(found);
      return Array.isArray(parsed) ? parsed : [found];
    });
  }
  return keys.reduce((value, key) => {
    const fields = fieldsOf(value);
    if (Object.hasOwn(fields, key)) return fields[key];
    const present = listNames(Object.keys(fields)) || "none";
    throw new OrchestraError("invalid_input", `${usage}, but there is no key "${key}". Keys: ${present}.`);
  }, whole);
}
