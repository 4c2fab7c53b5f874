import type { JsonSchema, Message, MessagePart, ModelRequest } from "@orchestra/core";
import { fieldsOf, tryParseJson } from "../json/fields.ts";
import { ROUTED, suitsJsonMode } from "../schema/dialects.ts";
import { fitSchema } from "../schema/fit.ts";
import { DESCRIPTIVE, toolSchema } from "../schema/tool-schema.ts";
import type { Echo } from "./read-stream.ts";
import type { AiSdkModel } from "./specification.ts";

type Version = AiSdkModel["specificationVersion"];
type Options = Readonly<Record<string, unknown>>;

/** These providers add their thinking budget to the limit that they are given, where ours includes it. */
export function addedThinkingIn({ providerOptions }: Options): number | undefined {
  const budgets = Object.values(fieldsOf(providerOptions))
    .map(fieldsOf)
    .map(({ thinking, reasoningConfig }) => fieldsOf(thinking ?? reasoningConfig).budgetTokens);
  return budgets.find((budget): budget is number => typeof budget === "number");
}

/** A request as the argument of `doStream`. What the request sets beats the model's own options. */
export function callOptionsOf(request: ModelRequest, options: Options, version: Version): object {
  const { system, messages, temperature, maxTokens, json, tools, toolChoice = "auto", signal } = request;
  return {
    ...options,
    prompt: [
      ...(system ? [{ role: "system", content: system }] : []),
      ...messages.map((message) => messageOf(message, version)),
    ],
    ...(temperature !== undefined && { temperature }),
    ...(maxTokens !== undefined && { maxOutputTokens: Math.max(1, maxTokens - (addedThinkingIn(options) ?? 0)) }),
    responseFormat: json && responseFormatOf(json.schema),
    tools: tools?.map((tool) => ({
      type: "function",
      ...tool,
      inputSchema: toolSchema(tool.inputSchema, DESCRIPTIVE),
    })),
    toolChoice: tools && { type: toolChoice },
    abortSignal: signal,
  };
}

/** Any vendor may be behind the model, so the schema is cut down to what all of them take. */
function responseFormatOf(written: JsonSchema | undefined): object | undefined {
  const schema = written && fitSchema(written, ROUTED);
  return schema || suitsJsonMode(written) ? { type: "json", schema } : undefined;
}

function messageOf({ role, parts, echo }: Message, version: Version): object {
  const content = parts.map((part) => partOf(part, version));
  if (parts[0]?.type === "tool-result") return { role: "tool", content };
  if (echo === undefined) return { role, content };
  const { blocks, calls } = echo as Echo;
  const called = content.filter((_, at) => parts[at]?.type === "tool-call");
  return { role, content: [...blocks, ...called.map((call, at) => ({ ...call, ...calls[at] }))] };
}

function partOf(part: MessagePart, version: Version): object {
  switch (part.type) {
    case "text":
      return { type: "text", text: part.text };
    case "tool-call":
      return {
        type: part.type,
        toolCallId: part.id,
        toolName: part.name,
        input: fieldsOf(tryParseJson(part.arguments)),
      };
    case "tool-result": {
      const output = { type: part.isError ? "error-text" : "text", value: part.text };
      return { type: part.type, toolCallId: part.id, toolName: part.name, output };
    }
    default: {
      const { mediaType, data } = part.type === "pdf" ? { ...part, mediaType: "application/pdf" } : part;
      return { type: "file", mediaType, data: version === "v3" ? data : { type: "data", data } };
    }
  }
}
