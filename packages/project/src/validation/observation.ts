import { type AgentResult, type RunRecord, suggest } from "@orchestra/core/report";
import { loads } from "../dialect/python-json.ts";

/** What checks can see of a run. */
export interface Observation {
  readonly record: RunRecord;
  /** Of each agent and instance that has a response, which a failed script does too. */
  readonly outputs: ReadonlyMap<string, unknown>;
  /** The agents that ran, in the order of the file. */
  readonly order: readonly string[];
  readonly seconds: number;
}

export function observe(record: RunRecord): Observation {
  const { results, dependencies, metadata } = record;
  const answered = Object.entries(results).filter(([, result]) => hasResponse(result));
  const ran = (name: string): boolean => ["success", "partial", "failed"].includes(results[name]?.status ?? "");
  return {
    record,
    outputs: new Map(answered.map(([name, result]) => [name, outputOf(result)])),
    order: Object.keys(dependencies).filter(ran),
    seconds: Math.round((metadata.completed_at - metadata.started_at) * 1000) / 1000,
  };
}

function hasResponse({ status, response, fan_out: fanOut }: AgentResult): boolean {
  if (status === "success" || status === "partial") return true;
  return (fanOut ? (response as unknown[]) : [response]).some((each) => each !== null);
}

function outputOf({ response, fan_out: fanOut }: AgentResult): unknown {
  return fanOut ? (response as unknown[]).map(parsed) : parsed(response);
}

function parsed(response: unknown): unknown {
  if (typeof response !== "string") return response;
  const json = loads(response);
  return json === undefined ? { output: response } : json;
}

/** Why an agent has no output. */
export function absenceOf(agent: string, { record }: Observation): string {
  const result = Object.hasOwn(record.results, agent) ? record.results[agent] : undefined;
  if (!result) return `there is no such agent; ${suggest(agent, Object.keys(record.dependencies))}`;
  if (result.error) return `it failed: ${result.error}`;
  return result.skipped_because ? `it was skipped because ${result.skipped_because}` : "it did not finish";
}
