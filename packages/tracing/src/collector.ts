import { OTLPTraceExporter as JsonExporter } from "@opentelemetry/exporter-trace-otlp-http";
import { OTLPTraceExporter as ProtobufExporter } from "@opentelemetry/exporter-trace-otlp-proto";
import type { SpanExporter } from "@opentelemetry/sdk-trace-base";
import { OrchestraError } from "@orchestra/core";
import { otlpSetting } from "./settings.ts";

export interface Collector {
  readonly exporter: SpanExporter;
  /** Safe to show, unlike the whole endpoint, which may hold a password or a token. */
  readonly host: string;
}

/** A flush sends all batches at once, and those past a limit would be dropped. `ReportingProcessor` bounds them instead. */
const OPTIONS = { concurrencyLimit: Number.POSITIVE_INFINITY };

export async function openCollector(): Promise<Collector> {
  const protocol = otlpSetting("PROTOCOL")?.toLowerCase() ?? "http/protobuf";
  const host = hostOf(otlpSetting("ENDPOINT") ?? "", protocol);
  if (protocol === "http/protobuf") return { host, exporter: new ProtobufExporter(OPTIONS) };
  if (protocol === "http/json") return { host, exporter: new JsonExporter(OPTIONS) };
  if (protocol === "grpc") return { host, exporter: new (await import("./grpc-exporter.ts")).GrpcExporter(OPTIONS) };
  throw invalid(
    `there is no protocol "${protocol}". Set OTEL_EXPORTER_OTLP_PROTOCOL to http/protobuf, http/json or grpc.`,
  );
}

/** Given an endpoint that they cannot read, the exporters would send to their default one without a word. */
function hostOf(endpoint: string, protocol: string): string {
  const url = protocol === "grpc" && !endpoint.includes("://") ? `https://${endpoint}` : endpoint;
  if (/^https?:\/\//i.test(url) && URL.canParse(url)) return new URL(url).host;
  throw invalid(
    "the endpoint is not an HTTP URL. Set OTEL_EXPORTER_OTLP_ENDPOINT to one such as http://localhost:4318.",
  );
}

const invalid = (message: string): OrchestraError => new OrchestraError("invalid_configuration", message);

/** Only the code is shown: the text may quote a header. */
export function whyRejected(error: unknown): string {
  const code = (error as { code?: unknown } | undefined)?.code;
  if (typeof code === "number") return `it answered with ${code < 100 ? "gRPC" : "HTTP"} status ${code}`;
  if (typeof code !== "string") return "the request failed";
  // A collector has a port for each protocol, and they are easily mixed up.
  if (code.startsWith("HPE_"))
    return "its answer is not HTTP. If that port is for gRPC, set OTEL_EXPORTER_OTLP_PROTOCOL=grpc";
  return `the request failed with ${code}`;
}
