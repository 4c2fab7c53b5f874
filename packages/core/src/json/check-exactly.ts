import type { StandardSchemaV1 } from "@standard-schema/spec";
import { stringifyJson } from "./exact-json.ts";
import { isObject } from "./is-record.ts";

type Path = readonly string[];

/**
 * Validates JSON that may hold long integers. A schema knows only numbers, so one that refuses a bigint is shown it
 * rounded, and the digits are put back in what it returns.
 */
export async function checkExactly(
  schema: StandardSchemaV1,
  value: unknown,
): Promise<StandardSchemaV1.Result<unknown>> {
  const checked = await schema["~standard"].validate(value);
  if (!checked.issues) return checked;
  const integers: [Path, bigint][] = [];
  const copy = rounded(value, ["value"], integers);
  if (integers.length === 0) return checked;

  const result = await schema["~standard"].validate(copy);
  if (result.issues) return result;
  const moved = integers.filter(([path, integer]) => !putBack(result, path, integer));
  // The schema may have dropped one, which is harmless, or passed it on rounded under another key or as text.
  const output = moved.length > 0 ? (stringifyJson(result.value) ?? "") : "";
  const lost = moved.find(([, integer]) => output.includes(String(Number(integer))));
  if (!lost) return result;
  return { issues: [{ path: lost[0].slice(1), message: `${lost[1]} has more digits than this field keeps` }] };
}

function rounded(value: unknown, path: Path, integers: [Path, bigint][]): unknown {
  if (typeof value === "bigint") {
    integers.push([path, value]);
    return Number(value);
  }
  if (!isObject(value)) return value;
  const entries = Object.entries(value).map(([key, held]) => [key, rounded(held, [...path, key], integers)] as const);
  return Array.isArray(value) ? entries.map(([, held]) => held) : Object.fromEntries(entries);
}

function putBack(result: object, path: Path, integer: bigint): boolean {
  const holder = path.slice(0, -1).reduce<unknown>((outer, key) => (isObject(outer) ? outer[key] : undefined), result);
  const key = path.at(-1) as string;
  return isObject(holder) && holder[key] === Number(integer) && Reflect.set(holder, key, integer);
}
