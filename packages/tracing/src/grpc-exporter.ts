// A file of its own, as gRPC is slow to load, and a bundle gives a CommonJS package no names when imported on demand.
export { OTLPTraceExporter as GrpcExporter } from "@opentelemetry/exporter-trace-otlp-grpc";
