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

/** The value under these keys. `usage` begins the error for one that is absent. */
export function follow(whole: unknown, keys: readonly string[], usage: string): unknown {
  return keys.reduce((value, key) => {
    const fields = fieldsOf(value);
    if (Object.hasOwn(fields, key)) return fields[key];
    const present = listNames(Object.keys(fields)) || "none";
    throw new OrchestraError("invalid_input", `${usage}, but there is no key "${key}". Keys: ${present}.`);
  }, whole);
}
