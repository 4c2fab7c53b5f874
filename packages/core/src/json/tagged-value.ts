import { MAX_DEPTH } from "./depth.ts";

/** A value in JSON, with the name of its type. */
export type TaggedValue =
  | readonly ["json", string | boolean | null]
  | readonly ["number" | "bigint" | "Date" | "undefined", string]
  | readonly ["Array" | "Set" | "Map" | "Object", readonly TaggedValue[]];

const UNFIT = new TypeError("No tag fits the value.");

/** Only these very classes: an instance of any other would come back without its methods. */
function tag(value: unknown, above: unknown[]): TaggedValue {
  if (value === null || typeof value === "string" || typeof value === "boolean") return ["json", value];
  if (value === undefined) return ["undefined", ""];
  if (typeof value === "number") return ["number", String(value)];
  if (typeof value === "bigint") return ["bigint", String(value)];
  if (above.length > MAX_DEPTH || above.includes(value)) throw UNFIT;
  const tagAll = (items: Iterable<unknown>): TaggedValue[] => Array.from(items, (item) => tag(item, [...above, value]));
  const prototype: unknown = Object.getPrototypeOf(value);
  if (prototype === Date.prototype) return ["Date", String(Number(value))];
  if (prototype === Array.prototype) return ["Array", tagAll(value as unknown[])];
  if (prototype === Set.prototype) return ["Set", tagAll(value as Set<unknown>)];
  if (prototype === Map.prototype) return ["Map", tagAll(value as Map<unknown, unknown>)];
  if (prototype === Object.prototype) return ["Object", tagAll(Object.entries(value as object))];
  throw UNFIT;
}

/** Lets JSON hold a `Date`, a `Map`, a `Set`, `NaN` and the like. It is `undefined` for what cannot be rebuilt. */
export function tagged(value: unknown): TaggedValue | undefined {
  try {
    return tag(value, []);
  } catch {
    return undefined;
  }
}

export function untagged([type, held]: TaggedValue): unknown {
  if (type === "json") return held;
  if (type === "undefined") return undefined;
  if (typeof held === "string") {
    if (type === "bigint") return BigInt(held);
    return type === "Date" ? new Date(Number(held)) : Number(held);
  }
  const items = held.map(untagged);
  if (type === "Array") return items;
  if (type === "Set") return new Set(items);
  return type === "Map" ? new Map(items as [unknown, unknown][]) : Object.fromEntries(items as [string, unknown][]);
}

/** Whether a stored value is one that `untagged` reads. */
export function isTagged(value: unknown): boolean {
  try {
    return JSON.stringify(tagged(untagged(value as TaggedValue))) === JSON.stringify(value);
  } catch {
    return false;
  }
}
