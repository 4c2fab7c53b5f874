import { defaultTextMapGetter, ROOT_CONTEXT } from "@opentelemetry/api";
import { W3CTraceContextPropagator } from "@opentelemetry/core";
import { defaultResource, detectResources, envDetector, resourceFromAttributes } from "@opentelemetry/resources";
import { BasicTracerProvider } from "@opentelemetry/sdk-trace-base";
import type { Run, RunEvent } from "@orchestra/core";
import { openCollector } from "./collector.ts";
import { ReportingProcessor } from "./reporting-processor.ts";
import { type RunIdentity, RunSpans } from "./run-spans.ts";
import { capturesContent } from "./settings.ts";

export interface Telemetry {
  readerOf(run: Run, identity: RunIdentity): (event: RunEvent) => void;
  flush(): Promise<void>;
}

/** The provider is never registered, so a program that embeds the runtime keeps its own. */
export async function startTelemetry(warn: (message: string) => void): Promise<Telemetry> {
  const withContent = capturesContent();
  const processor = new ReportingProcessor(await openCollector(), withContent, warn);
  const resource = defaultResource()
    .merge(resourceFromAttributes({ "service.name": "orchestra" }))
    .merge(detectResources({ detectors: [envDetector] }));
  const tracer = new BasicTracerProvider({ resource, spanProcessors: [processor] }).getTracer("orchestra");
  const carrier = { traceparent: process.env.TRACEPARENT, tracestate: process.env.TRACESTATE };
  const caller = new W3CTraceContextPropagator().extract(ROOT_CONTEXT, carrier, defaultTextMapGetter);

  return {
    readerOf(run, identity) {
      const spans = new RunSpans(tracer, caller, identity, withContent);
      processor.follow(run.result.catch((error: unknown) => spans.abandon(error)));
      return (event) => spans.read(event);
    },
    flush: () => processor.drain(),
  };
}
