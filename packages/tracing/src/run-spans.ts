import { posix } from "node:path";
import {
  type Attributes,
  type Context,
  type Span,
  SpanKind,
  SpanStatusCode,
  type Tracer,
  trace,
} from "@opentelemetry/api";
import { type EventOf, hasValue, isOrchestraError, type RunEvent } from "@orchestra/core";
import { messageOf } from "@orchestra/core/report";
import { callResult, callSpan, type SpanInfo, taskSpan, toolSpan, usageAttributes } from "./attributes.ts";
import { contentOf } from "./content.ts";

/** Which stored run a trace is of. */
export interface RunIdentity {
  /** `[SUBFOLDER/]NAME/STAMP` */
  readonly id: string;
  /** The name of the earlier run's folder, which is beside this one's. */
  readonly resumedFrom?: string;
}

type TaskEvent = Extract<RunEvent, { agent: string }>;

interface OpenTask {
  readonly span: Span;
  readonly name: string;
  readonly kind?: string;
  readonly startedAt: number;
  call?: { readonly span: Span; readonly startedAt: number; hasFirstChunk?: boolean };
}

const ROOT = "";

/** Turns one run's events into spans. */
export class RunSpans {
  readonly #open = new Map<string, OpenTask>();
  /**
   * Events, by the path of the task whose span they wait for. A task can report before it starts, and one that is
   * reused or skipped ends without a start, perhaps before its parent has one.
   */
  readonly #held = new Map<string, TaskEvent[]>();

  constructor(
    private readonly tracer: Tracer,
    private readonly caller: Context,
    private readonly identity: RunIdentity,
    private readonly withContent: boolean,
  ) {}

  read(event: RunEvent): void {
    if (event.type === "run-start") this.#startRun(event);
    else if (event.type === "run-end") this.#endRun(event);
    else if (event.type === "task-start") this.#startTask(event);
    else if (event.type === "task-end") this.#endTask(event);
    else if (event.type !== "progress") this.#report(event);
  }

  /** Ends what is open, for a run that will have no `run-end`. */
  abandon(thrown: unknown): void {
    const error = isOrchestraError(thrown) ? thrown : { code: "_OTHER", message: messageOf(thrown) };
    for (const { span, call } of this.#open.values()) {
      for (const each of call ? [call.span, span] : [span]) this.#fail(each, error).end(Date.now());
    }
    this.#open.clear();
  }

  #startRun({ ensemble, time }: EventOf<"run-start">): void {
    const span = this.#span(taskSpan("ensemble", ensemble), undefined, time);
    const { id, resumedFrom } = this.identity;
    if (resumedFrom) span.setAttribute("orchestra.run.resumed_from", posix.join(id, "..", resumedFrom));
    this.#open.set(ROOT, { span, name: ensemble, startedAt: time });
  }

  #endRun({ status, usage, time }: EventOf<"run-end">): void {
    const span = this.#open.get(ROOT)?.span;
    this.#open.delete(ROOT);
    if (status === "failed" && span) this.#fail(span, { code: "agent_failed" });
    span?.setAttributes({ "orchestra.status": status, ...usageAttributes("total", usage) }).end(time);
  }

  #startTask(event: EventOf<"task-start"> | EventOf<"task-end">): OpenTask {
    const { agent: path, time } = event;
    const parent = this.#open.get(event.parent ?? ROOT);
    const held = this.#held.get(path) ?? [];
    const kind = event.type === "task-start" ? event.kind : undefined;
    const name = nameOf(event) || (parent?.name ?? path);
    const toolCall = held.find((each) => each.type === "tool-call");
    const info = toolCall ? toolSpan(toolCall) : spanOf(event, name, parent?.kind);
    // One that was held took no time, and is put where its parent starts.
    const startedAt = Math.max(time, parent?.startedAt ?? time);
    const span = this.#span(info, parent, startedAt);
    span.setAttributes({ "orchestra.task.path": path, "orchestra.task.kind": kind });
    const task = { span, name, kind, startedAt };
    this.#open.set(path, task);
    this.#held.delete(path);
    for (const each of held) this.read(each);
    return task;
  }

  #endTask(event: EventOf<"task-end">): void {
    const { agent: path, parent, outcome, time } = event;
    if (parent !== undefined && !this.#open.has(parent)) {
      this.#hold(parent, event);
      return;
    }
    const { span, kind, startedAt } = this.#open.get(path) ?? this.#startTask(event);
    this.#open.delete(path);
    if (outcome.status === "failed") this.#fail(span, outcome.error);
    span.setAttributes({
      "orchestra.status": outcome.status,
      "orchestra.reused": (kind === undefined && isReused(event)) || undefined,
      ...usageAttributes("total", outcome.usage),
      ...usageAttributes("saved", outcome.reused),
    });
    span.end(Math.max(time, startedAt));
  }

  #report(event: TaskEvent): void {
    const task = this.#open.get(event.agent);
    if (task) this.#note(task, event, this.withContent ? contentOf(event) : {});
    else this.#hold(event.agent, event);
  }

  #note(task: OpenTask, event: TaskEvent, content: Attributes): void {
    const { span, call } = task;
    const mark = (attributes?: Attributes): Span =>
      span.addEvent(`orchestra.${event.type}`, { ...attributes, ...content }, event.time);
    switch (event.type) {
      case "call-start": {
        const kind = event.model.provider === "local" ? SpanKind.INTERNAL : SpanKind.CLIENT;
        const started = this.#span(callSpan(event), task, event.time, kind).setAttributes(content);
        task.call = { span: started, startedAt: event.time };
        break;
      }
      case "text":
      case "thinking":
        if (!call || call.hasFirstChunk) break;
        call.hasFirstChunk = true;
        call.span.setAttribute("gen_ai.response.time_to_first_chunk", (event.time - call.startedAt) / 1000);
        break;
      case "call-end":
        if (call && event.error && event.error.code !== "cancelled") this.#fail(call.span, event.error);
        call?.span.setAttributes({ ...callResult(event), ...content }).end(event.time);
        task.call = undefined;
        break;
      case "tool-call":
      case "tool-result":
        if (event.type === "tool-result" && event.isError) this.#fail(span, { code: "tool_error" });
        span.setAttributes(content);
        break;
      case "fan-out":
        span.setAttribute("orchestra.instances", event.total);
        break;
      case "retry":
        mark({
          "error.type": event.error.code,
          "orchestra.attempt": event.attempt,
          "orchestra.delay_ms": event.delayMs,
        });
        break;
      case "fallback":
        mark({ "error.type": event.error.code, "orchestra.from": event.from.id, "orchestra.to": event.to.id });
        break;
      case "repair":
      case "question":
      case "warning":
        mark();
    }
  }

  #hold(path: string, event: TaskEvent): void {
    const held = this.#held.get(path);
    if (held) held.push(event);
    else this.#held.set(path, [event]);
  }

  #span({ title, attributes }: SpanInfo, parent: OpenTask | undefined, startTime: number, kind?: SpanKind): Span {
    const context = parent ? trace.setSpan(this.caller, parent.span) : this.caller;
    const options = { kind, startTime, attributes: { ...attributes, "orchestra.run.id": this.identity.id } };
    return this.tracer.startSpan(title, options, context);
  }

  /** A message can quote a prompt, an answer or a script's output, so it counts as content. */
  #fail(span: Span, { code, message }: { code: string; message?: string }): Span {
    span.setAttribute("error.type", code);
    return span.setStatus({ code: SpanStatusCode.ERROR, message: this.withContent ? message : undefined });
  }
}

/** Without indices, so that instances share a name. Empty for an instance, which goes by its fan-out's. */
function nameOf({ agent, parent = "" }: TaskEvent): string {
  return agent.slice(parent.length).replaceAll(/^\/|\[\d+\]/g, "");
}

const isReused = ({ outcome }: EventOf<"task-end">): boolean => hasValue(outcome) && outcome.reused !== undefined;

function spanOf(event: EventOf<"task-start"> | EventOf<"task-end">, name: string, parentKind?: string): SpanInfo {
  const plain = (title: string): SpanInfo => ({ title, attributes: {} });
  // It never ran, so no operation took place.
  if (event.type === "task-end") return plain(`${isReused(event) ? "reused" : event.outcome.status} ${name}`);
  // A turn is part of its agent's one invocation, and a case's name is a digest.
  if (event.kind === "model" && parentKind === "tools") return plain("step");
  return event.kind === "case" ? plain("case") : taskSpan(event.kind, name);
}
