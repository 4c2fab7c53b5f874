import type { JsonSchema, OutputSchema } from "@orchestra/core";
import { messageOf } from "@orchestra/core/report";
import type { Ajv, ErrorObject, Options } from "ajv";
import type { YamlLocation } from "./location.ts";

/** By whether they are for a draft before 2019. */
const schemaCheckers = new Map<boolean, Ajv>();

async function checkersFor(isOlder: boolean): Promise<(options: Options) => Ajv> {
  const [ajv, formats] = await Promise.all([
    isOlder ? import("ajv") : import("ajv/dist/2020.js"),
    import("ajv-formats"),
  ]);
  // Strict about keywords, since a misspelt one would otherwise check nothing.
  const rules = { allErrors: true, strict: false, strictSchema: true, logger: false } as const;
  return (options) => formats.default.default(new ajv.default.default({ ...rules, ...options }));
}

/** A JSON Schema from a file, as a schema that the engine can ask for and check. */
export async function compileOutputSchema(
  written: JsonSchema,
  location: Pick<YamlLocation, "error">,
): Promise<OutputSchema | undefined> {
  const { $schema: dialect, ...schema } = written;
  const isOlder = typeof dialect === "string" && dialect.includes("draft-0");
  const newChecker = await checkersFor(isOlder);
  try {
    // Compiling a draft's own schema takes tens of times longer than compiling a user's, so one checker keeps it.
    const ofSchemas = schemaCheckers.get(isOlder) ?? newChecker({ code: { optimize: false } });
    schemaCheckers.set(isOlder, ofSchemas);
    ofSchemas.validateSchema(schema, true);
    const fits = newChecker({ validateSchema: false }).compile(schema);
    return {
      "~standard": {
        version: 1,
        vendor: "orchestra",
        validate: (value) => (fits(value) ? { value } : { issues: (fits.errors ?? []).map(toIssue) }),
        jsonSchema: { input: () => schema, output: () => schema },
      },
    };
  } catch (error) {
    const [first = ""] = messageOf(error).replace("strict mode: ", "").split(", data/");
    return location.error(`output_schema is not a valid JSON Schema: ${first}`, "correct that keyword");
  }
}

function toIssue({ instancePath, message, params }: ErrorObject): { path: string[]; message: string } {
  const detail = params.allowedValues ?? params.additionalProperty;
  return {
    path: instancePath.split("/").slice(1),
    message: detail ? `${message}: ${JSON.stringify(detail)}` : `${message}`,
  };
}
