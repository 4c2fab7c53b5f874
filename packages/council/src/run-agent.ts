import { OrchestraError, type Outcome, type RunEvent, type RunOptions } from "@orchestra/core";
import type { Work } from "@orchestra/core/extend";
import { compileGraph, Run } from "@orchestra/core/internal";

/** A run's options, with a listener for its events. */
export interface CallOptions extends Omit<RunOptions, "dryRun"> {
  /** Gets every event of the run: text as it streams, retries, and each task's start and end. */
  readonly onEvent?: (event: RunEvent) => unknown;
}

/** Runs one agent as an ensemble of its own, and throws why if it ends without a value. */
export async function runAgent<Value>(
  name: "council" | "model",
  work: Work<Value>,
  input: string,
  { onEvent, ...options }: CallOptions,
): Promise<Outcome<Value> & { readonly value: Value }> {
  const graph = compileGraph(name, [{ name, work, dependsOn: [], fanOut: false }]);
  const run = new Run<Record<typeof name, Value>>(graph, input, options);
  if (onEvent) run.on("*", onEvent);
  const { agents, outputs, needs } = await run.result;
  const outcome = agents[name];
  if (outcome.status === "failed") throw outcome.error;
  if (outcome.status === "stopped") {
    const why = needs.map(({ agent, because }) => `- ${agent}: ${because}`);
    const remedy = "Run it again with the same journal and a higher cap, and no finished call is repeated.";
    throw new OrchestraError("stopped", [`The ${name} was stopped. ${remedy}`, ...why].join("\n"));
  }
  return { ...outcome, value: outputs[name] };
}
