import type { Attributes } from "@opentelemetry/api";
import type { EventOf, Message, MessagePart, RunEvent } from "@orchestra/core";
import { finishReasonOf } from "./attributes.ts";

/** What an event holds of the user's or a model's words. Nothing else in tracing reads them, but for errors' messages. */
export function contentOf(event: RunEvent): Attributes {
  switch (event.type) {
    case "call-start":
      return {
        "gen_ai.system_instructions": event.system && JSON.stringify([{ type: "text", content: event.system }]),
        "gen_ai.input.messages": JSON.stringify(event.messages.map(messageOf)),
      };
    case "call-end":
      return event.answer === undefined ? {} : { "gen_ai.output.messages": JSON.stringify([replyOf(event)]) };
    case "tool-call":
      return { "gen_ai.tool.call.arguments": event.arguments };
    case "tool-result":
      return { "gen_ai.tool.call.result": event.text };
    case "retry":
    case "fallback":
      return { "orchestra.message": event.error.message };
    case "repair":
      return { "orchestra.message": event.fault };
    case "warning":
      return { "orchestra.message": event.message };
    default:
      return {};
  }
}

function messageOf({ role, parts }: Message): object {
  return { role: parts[0]?.type === "tool-result" ? "tool" : role, parts: parts.map(partOf) };
}

function replyOf(event: EventOf<"call-end">): object {
  const said: MessagePart[] = event.answer ? [{ type: "text", text: event.answer }] : [];
  const calls = (event.toolCalls ?? []).map((call): MessagePart => ({ type: "tool-call", ...call }));
  return { ...messageOf({ role: "assistant", parts: [...said, ...calls] }), finish_reason: finishReasonOf(event) };
}

function partOf(part: MessagePart): object {
  switch (part.type) {
    case "text":
      return { type: "text", content: part.text };
    case "pdf":
      return { type: "document", mime_type: "application/pdf" };
    case "image":
      // Its bytes alone could be more than a collector takes.
      return { type: "image", mime_type: part.mediaType };
    case "tool-call":
      return { type: "tool_call", id: part.id, name: part.name, arguments: part.arguments };
    case "tool-result":
      return { type: "tool_call_response", id: part.id, response: part.text };
  }
}
