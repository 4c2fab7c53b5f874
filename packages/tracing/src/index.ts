export type { RunIdentity } from "./run-spans.ts";
export { flushTraces, onTracingWarning, traceRun } from "./trace-run.ts";
