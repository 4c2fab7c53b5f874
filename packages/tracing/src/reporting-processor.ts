import { setTimeout as sleep } from "node:timers/promises";
import { type ExportResult, ExportResultCode, getNumberFromEnv } from "@opentelemetry/core";
import { BatchSpanProcessor, type ReadableSpan, type SpanProcessor } from "@opentelemetry/sdk-trace-base";
import { type Collector, whyRejected } from "./collector.ts";
import { otlpSetting } from "./settings.ts";

const MOST_UNSENT = 100_000;
/** Collectors refuse requests of more than a few megabytes, which prompts soon fill. */
const BATCH = { plain: 512, withContent: 16 };
/** How long an exit waits for a collector that takes nothing, and for one that is only slow. */
const IDLE_TIMEOUT_MS = 2000;
const LONGEST_WAIT_MS = 10_000;
const TICK_MS = 20;
/** A collector that works this long after a warning has recovered, so its next fault gets a warning too. */
const RECOVERY_MS = 60_000;

/** The SDK's batch processor drops spans silently. This wraps it, and warns when spans are lost. */
export class ReportingProcessor implements SpanProcessor {
  readonly #batches: BatchSpanProcessor;
  readonly #mostUnsent = getNumberFromEnv("OTEL_BSP_MAX_QUEUE_SIZE") ?? MOST_UNSENT;
  #unsent = 0;
  #runs = 0;
  #loss: string | undefined;
  #warnedAt: number | undefined;

  constructor(
    private readonly collector: Collector,
    withContent: boolean,
    private readonly warn: (message: string) => void,
  ) {
    this.#batches = new BatchSpanProcessor(
      { export: (spans, done) => void this.#send(spans).then(done), shutdown: () => collector.exporter.shutdown() },
      {
        maxQueueSize: this.#mostUnsent,
        maxExportBatchSize:
          getNumberFromEnv("OTEL_BSP_MAX_EXPORT_BATCH_SIZE") ?? (withContent ? BATCH.withContent : BATCH.plain),
      },
    );
  }

  onStart(): void {}

  onEnd(span: ReadableSpan): void {
    if (this.#unsent < this.#mostUnsent) {
      this.#unsent++;
      this.#batches.onEnd(span);
    } else {
      this.#loss ??= `more than ${this.#mostUnsent} were waiting for it`;
    }
  }

  /** Sends a run's last spans as it ends. A warning waits for an end too, so that it breaks no live display. */
  follow(ended: Promise<unknown>): void {
    this.#runs++;
    void ended.then(() => {
      this.#runs--;
      this.#reportLoss();
      return this.forceFlush();
    });
  }

  /** `#send` has noted any failure. */
  forceFlush(): Promise<void> {
    return this.#batches.forceFlush().catch(() => {});
  }

  shutdown(): Promise<void> {
    return this.#batches.shutdown();
  }

  /** Counts ticks and not the clock, so that time in which this process was busy is not held against the collector. */
  async drain(): Promise<void> {
    const idleTimeout = Number(otlpSetting("TIMEOUT")) || IDLE_TIMEOUT_MS;
    const longest = Math.max(idleTimeout, LONGEST_WAIT_MS);
    void this.forceFlush();
    for (let waited = 0, idle = 0; this.#unsent > 0 && idle < idleTimeout && waited < longest; waited += TICK_MS) {
      const before = this.#unsent;
      await sleep(TICK_MS);
      idle = this.#unsent < before ? 0 : idle + TICK_MS;
    }
    if (this.#unsent > 0) this.#loss ??= "it is down or too slow";
    this.#reportLoss();
  }

  async #send(spans: ReadableSpan[]): Promise<ExportResult> {
    const result = await new Promise<ExportResult>((resolve) => this.collector.exporter.export(spans, resolve)).catch(
      (error: Error): ExportResult => ({ code: ExportResultCode.FAILED, error }),
    );
    this.#unsent -= spans.length;
    if (result.code === ExportResultCode.FAILED) {
      this.#loss ??= whyRejected(result.error);
    } else if (this.#warnedAt !== undefined && Date.now() - this.#warnedAt > RECOVERY_MS) {
      this.#warnedAt = undefined;
      this.#loss = undefined;
    }
    if (this.#runs === 0) this.#reportLoss();
    return result;
  }

  #reportLoss(): void {
    if (this.#loss === undefined || this.#warnedAt !== undefined) return;
    this.#warnedAt = Date.now();
    this.warn(
      `Some spans did not reach the collector at ${this.collector.host}: ${this.#loss}. Results are not affected. ` +
        "Check the collector and the OTEL_* variables, or set OTEL_SDK_DISABLED=true.",
    );
  }
}
