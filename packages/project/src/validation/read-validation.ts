import type { OutputSchema } from "@orchestra/core";
import { isRecord } from "@orchestra/core/internal";
import { suggest } from "@orchestra/core/report";
import * as z from "zod";
import { type Fields, readFields } from "../yaml/fields.ts";
import { compileOutputSchema } from "../yaml/json-schema.ts";
import type { YamlLocation } from "../yaml/location.ts";
import { amount, flag, listOf, map, name, oneOf, text } from "../yaml/values.ts";

/** Its groups are the comparison and the number. */
export const THRESHOLD = /^\s*(>=|<=|==|!=|>|<)\s*(-?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?)\s*$/i;
const THRESHOLD_REMEDY = 'write a comparison and a number, in quotes: ">= 1"';

const threshold = z.string(THRESHOLD_REMEDY).regex(THRESHOLD, THRESHOLD_REMEDY);
const entries = z.array(z.unknown(), "write a list, each entry starting with a dash");

const STRUCTURAL = z.object({ required_agents: listOf(name), max_execution_time: amount, min_execution_time: amount });
export const SHAPE = z.object({ agent: name, required_fields: listOf(name), output_schema: map, description: text });
export const ASSERTION = z.object({ name, description: text, assertion: text });
export const METRIC = z.object({ metric: oneOf("execution_time", "agent_count"), threshold, description: text });
const SEMANTIC = z.object({ enabled: flag, validator_model: name, criteria: listOf(text) });

export const VALIDATION = z.object({
  structural: STRUCTURAL,
  schema: entries,
  schema_validations: entries,
  behavioral: entries,
  quantitative: entries,
  semantic: SEMANTIC,
});

export interface Shape {
  readonly agent: string;
  readonly requiredFields: readonly string[];
  readonly schema: OutputSchema | undefined;
}

export type Metric = Pick<z.output<typeof METRIC>, "metric" | "threshold">;

/** An ensemble's `validation:` block. */
export interface Validation {
  readonly structural: Fields<typeof STRUCTURAL>;
  readonly shapes: readonly Shape[];
  readonly assertions: readonly { readonly name: string; readonly expression: string }[];
  readonly metrics: readonly Metric[];
  /** Empty if the semantic layer is off. */
  readonly criteria: readonly string[];
  readonly validatorProfile: string | undefined;
}

/** Reads as much as can be read, and reports the rest. `agents` are the ensemble's, if it could be loaded. */
export async function readValidation(
  value: unknown,
  location: YamlLocation,
  agents?: readonly string[],
): Promise<Validation> {
  const fields = readFields(VALIDATION, value, location, { subject: "validation" });

  function entriesOf<Schema extends z.ZodObject>(
    layer: "schema" | "schema_validations" | "behavioral" | "quantitative",
    schema: Schema,
    required: readonly string[],
  ): [Fields<Schema>, YamlLocation][] {
    return (fields[layer] ?? []).map((entry, index) => {
      const at = location.at(layer, index);
      const missing = isRecord(entry) ? required.filter((key) => (entry[key] ?? null) === null) : [];
      for (const key of missing) at.error(`this ${layer} check has no ${key}`, `add ${key}:`);
      return [readFields(schema, entry, at, { subject: `a ${layer} check` }), at];
    });
  }

  // A misspelt name would otherwise show only once the run had been paid for. Older files expect such a check to fail.
  function checkAgent(path: string, at: YamlLocation): void {
    const agent = path.replace(/\[\d+\]$/, "");
    if (!agents || !agent || agents.includes(agent)) return;
    const report = location.file.dialect.isLenient ? "warn" : "error";
    at[report](`a check names the agent "${agent}", which does not exist`, suggest(agent, agents), "value");
  }

  for (const [index, agent] of (fields.structural?.required_agents ?? []).entries()) {
    checkAgent(agent, location.at("structural", "required_agents", index));
  }
  const shapes = [...entriesOf("schema", SHAPE, ["agent"]), ...entriesOf("schema_validations", SHAPE, ["agent"])].map(
    async ([{ agent = "", required_fields: requiredFields = [], output_schema: written }, at]): Promise<Shape> => {
      checkAgent(agent, at.at("agent"));
      const schema = written && (await compileOutputSchema(written, at.at("output_schema")));
      return { agent, requiredFields, schema };
    },
  );
  const { enabled = true, criteria = [], validator_model: validatorProfile } = fields.semantic ?? {};
  return {
    structural: fields.structural ?? {},
    shapes: await Promise.all(shapes),
    assertions: entriesOf("behavioral", ASSERTION, ["assertion"]).flatMap(([{ name, description, assertion }]) =>
      assertion === undefined ? [] : { name: name ?? description ?? assertion, expression: assertion },
    ),
    metrics: entriesOf("quantitative", METRIC, ["metric", "threshold"]).flatMap(([{ metric, threshold }]) =>
      metric && threshold ? { metric, threshold } : [],
    ),
    criteria: enabled ? criteria : [],
    validatorProfile,
  };
}

export function canFail({ structural, shapes, assertions, metrics, criteria }: Validation): boolean {
  const lists = [structural.required_agents ?? [], shapes, assertions, metrics, criteria];
  return structural.max_execution_time !== undefined || lists.some(({ length }) => length > 0);
}
