import { parseJson } from "@orchestra/core";
import { isRecord } from "@orchestra/core/internal";
import { messageOf } from "@orchestra/core/report";
import * as z from "zod";
import { listOf, map, name, text } from "../../yaml/values.ts";
import type { Primitive } from "./primitive.ts";

const PARAMETERS = z.object({
  json_data: z.union([text, map], "write JSON text or a map").default({}).describe("JSON text, or a map"),
  fields: listOf(name).default([]).describe("Top-level names"),
});

export const JSON_EXTRACT: Primitive<typeof PARAMETERS> = {
  path: "data_transform/json_extract.py",
  description: "Pick top-level fields from a JSON object.",
  parameters: PARAMETERS,
  blank: () => ({ extracted: {}, missing_fields: [], total_fields: 0, extracted_count: 0 }),
  run({ json_data: given, fields }) {
    const data = typeof given === "string" ? objectIn(given) : given;
    const found = [...new Set(fields)].filter((field) => Object.hasOwn(data, field));
    return {
      extracted: Object.fromEntries(found.map((field) => [field, data[field]])),
      missing_fields: fields.filter((field) => !Object.hasOwn(data, field)),
      total_fields: fields.length,
      extracted_count: found.length,
    };
  },
};

function objectIn(json: string): Record<string, unknown> {
  try {
    const value: unknown = parseJson(json.trim());
    if (isRecord(value)) return value;
    throw new Error("it is not an object");
  } catch (cause) {
    throw new Error(`Invalid JSON in json_data: ${messageOf(cause)}`, { cause });
  }
}
