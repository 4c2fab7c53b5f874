import { MAX_DEPTH } from "./depth.ts";
import { isLongInteger } from "./exact-json.ts";

/** Whether the value comes back from JSON as it went in, apart from keys that are `undefined`. */
export function isPlainJson(value: unknown, depth = 0): boolean {
  if (typeof value === "number") return Number.isFinite(value);
  if (typeof value === "bigint") return isLongInteger(String(value));
  if (typeof value !== "object") return value === undefined || typeof value === "string" || typeof value === "boolean";
  if (value === null) return true;
  // This also ends a cycle.
  if (depth > MAX_DEPTH) return false;
  if (Array.isArray(value)) {
    for (const item of value) if (item === undefined || !isPlainJson(item, depth + 1)) return false;
    return true;
  }
  const prototype: unknown = Object.getPrototypeOf(value);
  if (prototype !== Object.prototype && prototype !== null) return false;
  return Object.values(value).every((item) => isPlainJson(item, depth + 1));
}

/** What would come back from JSON as something else is left out. */
export const storable = (value: unknown): unknown => (isPlainJson(value) ? value : undefined);
