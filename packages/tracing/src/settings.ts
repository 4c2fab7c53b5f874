/** OpenTelemetry's exporters read the process's environment, so the rest of tracing does too. An empty value is unset. */
const variable = (name: string): string | undefined => process.env[name]?.trim() || undefined;

/** The setting for traces, or else the one for all signals. */
export function otlpSetting(name: "ENDPOINT" | "PROTOCOL" | "TIMEOUT"): string | undefined {
  return variable(`OTEL_EXPORTER_OTLP_TRACES_${name}`) ?? variable(`OTEL_EXPORTER_OTLP_${name}`);
}

export function isTracing(): boolean {
  const exporters = (variable("OTEL_TRACES_EXPORTER") ?? "otlp").toLowerCase().split(/\s*,\s*/);
  const isDisabled = variable("OTEL_SDK_DISABLED")?.toLowerCase() === "true";
  return otlpSetting("ENDPOINT") !== undefined && exporters.includes("otlp") && !isDisabled;
}

export function capturesContent(): boolean {
  const asked = variable("OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT") ?? "";
  return /^(true|span_only|span_and_event)$/i.test(asked);
}
