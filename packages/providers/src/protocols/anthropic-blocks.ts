import type Anthropic from "@anthropic-ai/sdk";
import type { FinishReason, Message, MessagePart } from "@orchestra/core";
import { argumentsOf } from "./tool-parts.ts";

// The API and the `claude` program share these words.

export const REASONS: Readonly<Record<string, FinishReason>> = {
  end_turn: "stop",
  stop_sequence: "stop",
  tool_use: "stop",
  max_tokens: "length",
  model_context_window_exceeded: "length",
  // It is the last word only when the turn may go no further, and asking again would repeat its searches.
  pause_turn: "length",
  refusal: "refused",
};

export function toMessage({ role, parts, echo }: Message): Anthropic.MessageParam {
  return { role, content: (echo as Anthropic.ContentBlockParam[] | undefined) ?? parts.map(toBlock) };
}

export function toBlock(part: MessagePart): Anthropic.ContentBlockParam {
  if (part.type === "text") return { type: "text", text: part.text };
  if (part.type === "tool-call")
    return { type: "tool_use", id: part.id, name: part.name, input: argumentsOf(part.arguments) };
  if (part.type === "tool-result")
    return { type: "tool_result", tool_use_id: part.id, content: part.text, is_error: part.isError };
  if (part.type === "pdf")
    return {
      type: "document",
      title: part.name,
      source: { type: "base64", media_type: "application/pdf", data: part.data },
    };
  const media_type = part.mediaType as Anthropic.Base64ImageSource["media_type"];
  return { type: "image", source: { type: "base64", media_type, data: part.data } };
}
