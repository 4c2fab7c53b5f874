import { isDeepStrictEqual } from "node:util";
import type { OutputSchema } from "@orchestra/core";
import { isRecord } from "@orchestra/core/internal";
import type { Output } from "./settings.ts";

function typeOf(value: unknown): string {
  if (typeof value === "bigint") return "number";
  return value === null ? "null" : Array.isArray(value) ? "array" : typeof value;
}

type Fields = Readonly<Record<string, unknown>>;

/** Any JSON object in which `faultsOf` finds nothing wrong. */
function objectOutput(faultsOf: (object: Fields) => string[] = () => []): OutputSchema {
  const describe = (): Record<string, unknown> => ({ type: "object" });
  return {
    "~standard": {
      version: 1,
      vendor: "orchestra",
      validate(value) {
        const faults = isRecord(value) ? faultsOf(value) : ["it must be a JSON object"];
        return faults.length > 0 ? { issues: faults.map((message) => ({ message })) } : { value };
      },
      jsonSchema: { input: describe, output: describe },
    },
  };
}

/** What an answer is checked against. Text has no schema. */
export function schemaOf(output: Output): OutputSchema | undefined {
  if (output === "text") return undefined;
  return output === "json" ? objectOutput() : output;
}

/** The keys that every answer has. */
export function sharedKeys(answers: readonly Fields[]): string[] {
  return Object.keys(answers[0] ?? {}).filter((key) => answers.every((answer) => Object.hasOwn(answer, key)));
}

/** With no schema, the members' answers show the shape: the keys that all have, and the types that all give them. */
export function shapeOf(answers: readonly Fields[]): OutputSchema {
  const shared = sharedKeys(answers);
  const used = new Set(answers.flatMap(Object.keys));
  return objectOutput((result) => {
    if (shared.length === 0 && used.size > 0 && !Object.keys(result).some((key) => used.has(key))) {
      return ["it has none of the assessments' keys"];
    }
    return shared.flatMap((key) => {
      if (!Object.hasOwn(result, key)) return `it lacks the key ${JSON.stringify(key)}`;
      const [type, ...others] = new Set(answers.map((answer) => typeOf(answer[key])));
      const fits = others.length > 0 || type === "null" || [type, "null"].includes(typeOf(result[key]));
      return fits ? [] : `${JSON.stringify(key)} must be of the type ${type}`;
    });
  });
}

/** Whether the answers are all the same, or the same in these keys. Answers that all lack a key do not agree on it. */
export function agree(answers: readonly unknown[], keys: readonly string[] = []): boolean {
  const plain = (value: unknown): unknown => (typeof value === "string" ? value.trim() : value);
  const same = (values: unknown[]): boolean =>
    values.every((value) => value !== undefined && isDeepStrictEqual(plain(value), plain(values[0])));
  const valueAt = (answer: unknown, key: string): unknown =>
    isRecord(answer) && Object.hasOwn(answer, key) ? answer[key] : undefined;
  if (keys.length === 0) return same([...answers]);
  return keys.every((key) => same(answers.map((answer) => valueAt(answer, key))));
}
