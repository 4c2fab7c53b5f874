import { isRecord } from "@orchestra/core/internal";
import { listNames } from "@orchestra/core/report";
import { compare } from "../expressions/evaluate-condition.ts";
import type { Comparison } from "../expressions/parse-condition.ts";
import { absenceOf, type Observation } from "./observation.ts";
import { type Metric, type Shape, THRESHOLD, type Validation } from "./read-validation.ts";

/** One check of an ensemble's `validation:` block. */
export interface Check {
  /** The part of the block that asks for it. */
  readonly layer: "structural" | "schema" | "behavioral" | "quantitative" | "semantic";
  /** What it checks. */
  readonly name: string;
  /** A warning is shown, and fails nothing. */
  readonly status: "passed" | "failed" | "warning";
  /** What was found. */
  readonly detail: string;
}

export const verdict = (passed: boolean): Check["status"] => (passed ? "passed" : "failed");

/** What Python says of an assertion, or a model of a criterion. */
export interface Judgement {
  readonly passed: boolean;
  readonly reason: string;
}

// The layers that need neither Python nor a model.

export function structuralChecks(structural: Validation["structural"], seen: Observation): Check[] {
  const { required_agents: agents = [], max_execution_time: most, min_execution_time: least } = structural;
  const layer = "structural";
  const checks = agents.map((agent): Check => {
    const name = `${agent} responded`;
    if (!seen.outputs.has(agent)) return { layer, name, status: "failed", detail: absenceOf(agent, seen) };
    // An ensemble may be there to test how a script fails, which its other checks then judge.
    const failed = seen.record.results[agent]?.status === "failed";
    return { layer, name, status: failed ? "warning" : "passed", detail: failed ? absenceOf(agent, seen) : "" };
  });
  const detail = `it took ${seen.seconds}s`;
  if (most !== undefined)
    checks.push({ layer, name: `at most ${most}s`, status: verdict(seen.seconds <= most), detail });
  if (least !== undefined) {
    checks.push({ layer, name: `at least ${least}s`, status: seen.seconds >= least ? "passed" : "warning", detail });
  }
  return checks;
}

export async function schemaCheck(shape: Shape, seen: Observation): Promise<Check> {
  const faults = await outputFaults(shape, seen);
  const detail = listNames(faults, 5);
  return { layer: "schema", name: `output of ${shape.agent}`, status: verdict(faults.length === 0), detail };
}

async function outputFaults(shape: Shape, seen: Observation): Promise<string[]> {
  const { agent } = shape;
  if (!seen.outputs.has(agent)) return [absenceOf(agent, seen)];
  const output = seen.outputs.get(agent);
  if (!(seen.record.results[agent]?.fan_out && Array.isArray(output))) return shapeFaults(shape, output);
  const faults = await Promise.all(output.map((instance) => shapeFaults(shape, instance)));
  return faults.flatMap((own, index) => own.map((fault) => `${agent}[${index}]: ${fault}`));
}

async function shapeFaults({ requiredFields, schema }: Shape, output: unknown): Promise<string[]> {
  const missing = requiredFields.filter((field) => !isRecord(output) || !Object.hasOwn(output, field));
  const { issues = [] } = (await schema?.["~standard"].validate(output)) ?? {};
  return [
    ...missing.map((field) => `"${field}" is missing`),
    ...issues.map(({ path = [], message }) => `${path.join(".") || "it"} ${message}`),
  ];
}

export function metricCheck({ metric, threshold }: Metric, { seconds, order }: Observation): Check {
  const value = metric === "execution_time" ? seconds : order.length;
  const name = `${metric} ${threshold.trim()}`;
  const [, comparison, limit] = threshold.match(THRESHOLD) ?? [];
  const status = verdict(compare(comparison as Comparison, value, Number(limit)));
  return { layer: "quantitative", name, status, detail: `it is ${value}` };
}
