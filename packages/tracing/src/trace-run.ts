import type { Run, RunEvent } from "@orchestra/core";
import { messageOf } from "@orchestra/core/report";
import type { RunIdentity } from "./run-spans.ts";
import { isTracing } from "./settings.ts";
import type { Telemetry } from "./telemetry.ts";

/** One for the process, so that a server's runs share a connection, a queue and a warning. */
let loading: Promise<Telemetry | undefined> | undefined;
let warn = (message: string): void => process.emitWarning(message);

/** Takes the warning about a setting or a collector, which is otherwise a Node process warning. */
export function onTracingWarning(listener: (message: string) => void): void {
  warn = listener;
}

/** Waits, within a limit, for the spans that the collector has not yet taken. Never rejects. */
export async function flushTraces(): Promise<void> {
  await (await loading)?.flush();
}

/** Exports a run that has just been made, if an endpoint is set. The run does not wait for any of it. */
export function traceRun(run: Run, identity: RunIdentity): void {
  if (!isTracing()) return;
  loading ??= import("./telemetry.ts")
    .then(({ startTelemetry }) => startTelemetry((message) => warn(message)))
    .catch((error: unknown) => void warn(`Runs are not traced: ${messageOf(error)}`));

  // Events carry their time, so those that come while the SDK loads can be read late.
  const early: RunEvent[] = [];
  let read = (event: RunEvent): void => void early.push(event);
  run.on("*", (event) => read(event));
  loading
    .then((telemetry) => {
      read = telemetry?.readerOf(run, identity) ?? (() => {});
      for (const event of early.splice(0)) read(event);
    })
    .catch((error: unknown) => warn(`A run's trace is incomplete: ${messageOf(error)}`));
}
