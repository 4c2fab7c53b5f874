/** Runs a command, and then waits for its spans to reach the collector. Without OTEL_* variables it loads nothing. */
export async function withTracing<Result>(command: () => Promise<Result>): Promise<Result> {
  if (!Object.keys(process.env).some((name) => name.startsWith("OTEL_EXPORTER_OTLP_"))) return command();
  const { flushTraces, onTracingWarning } = await import("@orchestra/tracing");
  const { warn } = await import("./terminal/messages.ts");
  onTracingWarning(warn);
  return command().finally(flushTraces);
}
