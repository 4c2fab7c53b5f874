// A tool of the AI SDK is a plain object, so it is read by its shape, with no dependency.

import { extractJson } from "../json/extract-json.ts";
import { isRecord } from "../json/is-record.ts";
import type { JsonSchema, Message, MessagePart } from "../model/model.ts";
import type { OutputSchema } from "../model/output.ts";
import { refuseTool, toolboxOf } from "./function-tool.ts";
import type { Toolbox } from "./toolbox.ts";

/** What the AI SDK's `tool()` gives. One that always needs approval, or has no `execute`, is refused. */
export interface AiSdkTool {
  /** Tells the model what it does, and when to call it. */
  readonly description?: unknown;
  /** A Standard Schema, or what the SDK's `jsonSchema()` or `zodSchema()` gives. */
  readonly inputSchema: unknown;
  /** The model reads what it returns, or the last value that it yields. */
  readonly execute?: unknown;
}

type Hook = (input: unknown, options: object) => unknown;

interface Fields {
  readonly type?: string;
  readonly description?: string | ((options: object) => string);
  readonly inputSchema: unknown;
  readonly contextSchema?: unknown;
  readonly execute?: Hook;
  readonly needsApproval?: boolean | Hook;
  readonly toModelOutput?: (call: object) => unknown;
}

/** What `jsonSchema()` gives. */
interface SdkSchema {
  readonly jsonSchema: JsonSchema;
  readonly validate?: (value: unknown) => Promise<{ success: boolean; value?: unknown; error?: Error }>;
}

export const isAiSdkTool = (value: unknown): value is AiSdkTool =>
  isRecord(value) && "inputSchema" in value && !("run" in value);

export function aiSdkToolbox(name: string, given: AiSdkTool): Toolbox {
  const tool = given as Fields;
  const { type, description, execute, needsApproval, toModelOutput } = tool;
  if (type?.startsWith("provider"))
    refuseTool(name, "is defined by its provider, and only functions can be called here");
  if (typeof execute !== "function") return refuseTool(name, "has no execute function, so nothing could run it here");
  if (tool.contextSchema) refuseTool(name, "needs a context, which no run has; let execute close over its values");
  if (needsApproval && typeof needsApproval !== "function") {
    refuseTool(name, "needs approval, so no model may call it; call it from a step behind ask({ approval: true })");
  }
  return toolboxOf(name, {
    description: typeof description === "function" ? description({ context: {} }) : description,
    input: standardSchemaOf(tool.inputSchema),
    run: execute,
    hooks: [needsApproval, toModelOutput].map(String),
    async call(input, abortSignal, { id: toolCallId, messages }) {
      // The SDK leaves out the turn that made the call.
      const options = { toolCallId, messages: messages.slice(0, -1).map(sdkMessageOf), context: {} };
      if (typeof needsApproval === "function" && (await needsApproval.call(tool, input, options))) {
        throw new Error("This call needs a person's approval, so it was not made. Say so in your answer.");
      }
      // A check that outlasted the call's time must not start the work.
      abortSignal.throwIfAborted();
      const output = await lastOf(await execute.call(tool, input, { ...options, abortSignal }));
      return toModelOutput ? valueIn(await toModelOutput.call(tool, { toolCallId, input, output })) : output;
    },
  });
}

function standardSchemaOf(written: unknown): OutputSchema {
  if (typeof written === "function" && !("~standard" in written)) return standardSchemaOf(written());
  if (!isRecord(written) || "~standard" in written) return written as OutputSchema;
  const { jsonSchema, validate } = written as unknown as SdkSchema;
  const describe = (): JsonSchema => {
    if (typeof jsonSchema.then === "function") throw new Error("its JSON Schema is a promise, so await that first");
    return jsonSchema;
  };
  return {
    "~standard": {
      version: 1,
      vendor: "ai-sdk",
      jsonSchema: { input: describe, output: describe },
      async validate(value) {
        const checked = (await validate?.(value)) ?? { success: true, value };
        return checked.success ? { value: checked.value } : { issues: [{ message: String(checked.error?.message) }] };
      },
    },
  };
}

async function lastOf(returned: unknown): Promise<unknown> {
  if (!(Symbol.asyncIterator in Object(returned))) return returned;
  let last: unknown;
  for await (const value of returned as AsyncIterable<unknown>) last = value;
  return last;
}

/** What `toModelOutput` wants the model to read. */
function valueIn(output: unknown): unknown {
  const { type, value, reason } = output as { type: string; value?: unknown; reason?: string };
  if (type === "text" || type === "json") return value;
  if (type !== "content") throw new Error(typeof value === "string" ? value : JSON.stringify(value ?? reason));
  const parts = value as { type: string; text?: string }[];
  return parts.map((part) => part.text ?? `(a part of the type ${part.type} cannot be shown here)`).join("\n");
}

function sdkMessageOf({ role, parts }: Message): object {
  return { role: parts[0]?.type === "tool-result" ? "tool" : role, content: parts.map(sdkPartOf) };
}

function sdkPartOf(part: MessagePart): object {
  if (part.type === "text") return part;
  if (!("id" in part))
    return { type: "file", mediaType: part.type === "pdf" ? "application/pdf" : part.mediaType, data: part.data };
  const call = { type: part.type, toolCallId: part.id, toolName: part.name };
  if (part.type === "tool-call") return { ...call, input: extractJson(part.arguments) ?? {} };
  return { ...call, output: { type: part.isError ? "error-text" : "text", value: part.text } };
}
