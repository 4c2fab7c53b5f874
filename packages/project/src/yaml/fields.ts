import { isRecord, nearest } from "@orchestra/core/internal";
import { suggest } from "@orchestra/core/report";
import * as z from "zod";
import type { YamlLocation } from "./location.ts";
import { entriesWithin } from "./values.ts";
import { valueAt } from "./yaml-file.ts";

/** The valid fields of a map. Which of them are required is for the caller to say. */
export type Fields<Schema extends z.ZodObject> = {
  [Key in keyof Schema["shape"]]?: Schema["shape"][Key] extends z.ZodObject
    ? Fields<Schema["shape"][Key]>
    : z.output<Schema["shape"][Key]>;
};

export interface FieldRules {
  /** What the map is, for messages: `agent "lead"`. */
  readonly subject: string;
  /** What a key that resembles no real one is, by default a warning. A near miss is always an error. */
  readonly unknownKey?: "error" | "warning";
  /** Keys that other tools' files carry, which are taken with a warning. */
  readonly inert?: readonly string[];
}

/** Reads a map field by field, so that one bad value hides no other fault. A blank value counts as absent. */
export function readFields<Schema extends z.ZodObject>(
  schema: Schema,
  value: unknown,
  location: YamlLocation,
  rules: FieldRules,
): Fields<Schema> {
  const fields: Record<string, unknown> = {};
  if (!isRecord(value)) {
    location.error(`${rules.subject} must be a map of keys and values`, "write it as lines of key: value");
    return fields as Fields<Schema>;
  }
  for (const [key, written] of Object.entries(value)) {
    // These reach a script as JSON, which keeps an integer's digits.
    const given = (key === "parameters" && location.file.exact([...location.keys, key])) || written;
    const field: z.ZodType | undefined = Object.hasOwn(schema.shape, key) ? schema.shape[key] : undefined;
    if (!field) reportUnknown(key, Object.keys(schema.shape), location.at(key), rules);
    else location.at(key).reportTruncatedTexts();
    if (!field || given === null) continue;
    if (SENT_AS_NUMBERS.includes(key)) refuseLongIntegers(location.at(key));
    const read =
      field instanceof z.ZodObject
        ? readFields(field, given, location.at(key), { ...rules, subject: key })
        : readValue(field, given, location.at(key), `${key} of ${rules.subject}`);
    if (read !== undefined) fields[key] = read;
  }
  return fields as Fields<Schema>;
}

/** Vendors' SDKs and the schema checker take these, and hold a number to 15 digits or so. */
const SENT_AS_NUMBERS = ["options", "output_schema", "input_schema", "ollama_format"];
/** A bound such as 2^63 - 1 means the same when it is rounded. */
const BOUND = /^(exclusiveM|m)(in|ax)imum$/;

function refuseLongIntegers(top: YamlLocation): void {
  // An alias can lead back to the map that it is in, and a map visits each key once.
  const locations = new Map([[top.file.exact(top.keys), top]]);
  for (const [value, location] of locations) {
    if (typeof value === "bigint") {
      location.error(
        `${value} would be rounded to ${Number(value)}`,
        "use at most 15 digits, or make it a text in quotes",
      );
    } else if (typeof value === "object" && value !== null) {
      for (const [key, held] of Object.entries(value)) {
        if (!BOUND.test(key)) locations.set(held, location.at(Array.isArray(value) ? Number(key) : key));
      }
    }
  }
}

const holdsNumber = (value: unknown): boolean =>
  entriesWithin(value).some(([, held]) => typeof held === "number" || typeof held === "bigint");

/** Where a field takes its numbers for text, they keep the digits that were written: `3.10` is not "3.1". */
export function asMeant(field: z.ZodType, given: unknown, location: YamlLocation): unknown {
  const asWritten = location.file.asWritten(location.keys);
  if (asWritten === undefined || !holdsNumber(given)) return given;
  const { success, data } = field.safeParse(valueAt(location.file.value, location.keys));
  return success && !holdsNumber(data) ? asWritten : given;
}

function readValue(field: z.ZodType, given: unknown, location: YamlLocation, subject: string): unknown {
  const parsed = field.safeParse(asMeant(field, given, location));
  for (const { path, message } of parsed.error?.issues ?? []) {
    location.at(...(path as (string | number)[])).error(`${subject} is not valid`, message);
  }
  return parsed.data;
}

function reportUnknown(key: string, known: readonly string[], location: YamlLocation, rules: FieldRules): void {
  const { subject, unknownKey = "warning", inert = [] } = rules;
  if (inert.includes(key)) {
    location.warn(`"${key}" has no effect in ${subject}`, "it can be removed");
  } else if (unknownKey === "warning" && nearest(key, known) === undefined) {
    location.warn(`unknown key "${key}" has no effect in ${subject}`, suggest(key, known));
  } else {
    location.error(`unknown key "${key}" in ${subject}`, suggest(key, known), "key");
  }
}
