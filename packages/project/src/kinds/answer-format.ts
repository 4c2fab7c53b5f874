import type { OutputSchema } from "@orchestra/core";
import { isRecord } from "@orchestra/core/internal";
import type * as z from "zod";
import { LEGACY } from "../dialects.ts";
import { OLLAMA_FORMAT } from "../profiles/profile.ts";
import type { Fields } from "../yaml/fields.ts";
import { compileOutputSchema } from "../yaml/json-schema.ts";
import type { YamlLocation } from "../yaml/location.ts";
import { map, oneOf } from "../yaml/values.ts";

/** The keys that say what form a model's answer takes. */
export const ANSWER_FORMAT = {
  output_format: oneOf("text", "json", "markdown"),
  output_schema: map,
  ollama_format: OLLAMA_FORMAT.describe(
    `${LEGACY.name}'s name for output_format: json, or for an output_schema. It holds for every provider.`,
  ),
};

type Written = Fields<z.ZodObject<typeof ANSWER_FORMAT>>;

/** What an agent asks for, or else what the profile that it names does. `undefined` is text. */
export async function answerFormatOf(
  { output_format: format, output_schema: schema, ollama_format: own }: Written,
  location: YamlLocation,
  profile: Record<string, unknown> = {},
): Promise<OutputSchema | "json" | undefined> {
  if (own !== undefined && (schema || (format ?? "json") !== "json")) {
    const other = schema ? "output_schema" : "output_format";
    location.at("ollama_format").warn(`ollama_format has no effect beside ${other}`, "remove one of them");
  }
  if (schema) return compileOutputSchema(schema, location.at("output_schema"));
  if ((format ?? "json") !== "json") return undefined;
  const asked = own ?? profile.ollama_format;
  if (isRecord(asked)) return compileOutputSchema(asked, location.at(own ? "ollama_format" : "model_profile"));
  return asked === "json" || format === "json" ? "json" : undefined;
}
