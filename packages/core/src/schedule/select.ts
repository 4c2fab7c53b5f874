import { OrchestraError } from "../errors/error.ts";
import { extractJson } from "../json/extract-json.ts";
import { isRecord } from "../json/is-record.ts";
import { hasValue, type Outcome } from "../task/outcome.ts";
import { listNames } from "../text/suggest.ts";
import { valuesOf } from "./gather.ts";

const asJson = (value: unknown): unknown => (typeof value === "string" ? (extractJson(value) ?? value) : value);

function describe(value: unknown): string {
  if (Array.isArray(value)) return "an array";
  if (isRecord(value)) {
    const keys = Object.keys(value);
    return keys.length > 0 ? `an object with the keys: ${listNames(keys, 30)}` : "an object with no keys";
  }
  if (typeof value !== "string") return String(value);
  return `text (${JSON.stringify(value.length > 60 ? `${value.slice(0, 60)}…` : value)})`;
}

/** The outcome with one key of its JSON in place of the whole. Of a fan-out, each instance's key. */
export function selectKey(source: string, outcome: Outcome, key: string): Outcome {
  if (!hasValue(outcome)) return outcome;
  if (outcome.instances) {
    const instances = outcome.instances.map((instance, index) => selectKey(`${source}[${index}]`, instance, key));
    return { ...outcome, instances, value: valuesOf(instances) };
  }
  const json = asJson(outcome.value);
  if (isRecord(json) && Object.hasOwn(json, key)) return { ...outcome, value: json[key] };
  throw new OrchestraError("invalid_input", `There is no key "${key}" in what "${source}" gave: ${describe(json)}.`);
}

/** The array to fan out over: the value itself, its `data`, or either of those in a model's reply. */
export function selectArray(source: string, value: unknown): readonly unknown[] {
  const json = asJson(value);
  if (Array.isArray(json)) return json;
  if (isRecord(json) && Array.isArray(json.data)) return json.data;
  const remedy = isRecord(json) ? "Name the key that holds it with input_key (inputKey in code)" : "Have it give one";
  throw new OrchestraError(
    "invalid_input",
    `A fan-out needs a JSON array, but "${source}" gave ${describe(json)}. ${remedy}.`,
  );
}
