import type { Message } from "@orchestra/core";
import type OpenAI from "openai";
import { pdfUrl } from "../model/pdf.ts";
import type { ChatEcho } from "./chat-turn.ts";
import { argumentsText, partsOf, resultText } from "./tool-parts.ts";

/** Each tool result is a message of its own. */
export function toChatMessages(message: Message): OpenAI.ChatCompletionMessageParam[] {
  const { role, parts } = message;
  const results = partsOf(message, "tool-result");
  if (results.length > 0)
    return results.map((result) => ({ role: "tool", tool_call_id: result.id, content: resultText(result) }));
  const texts = partsOf(message, "text").map(({ text }) => text);
  if (role === "assistant") return [{ role, content: texts.join("\n\n"), ...callFields(message) }];
  // Some servers take only a string.
  if (texts.length === parts.length) return [{ role, content: texts.join("\n\n") }];
  return [{ role, content: toChatContent(message) }];
}

export function toChatContent({ parts }: Message): OpenAI.ChatCompletionContentPart[] {
  return parts.flatMap((part): OpenAI.ChatCompletionContentPart[] => {
    if (part.type === "text") return [{ type: "text", text: part.text }];
    if (part.type === "pdf") return [{ type: "file", file: { filename: part.name, file_data: pdfUrl(part) } }];
    if (part.type !== "image") return [];
    return [{ type: "image_url", image_url: { url: `data:${part.mediaType};base64,${part.data}` } }];
  });
}

function callFields(message: Message): Partial<OpenAI.ChatCompletionAssistantMessageParam> {
  const echo = (message.echo ?? {}) as ChatEcho;
  const calls = partsOf(message, "tool-call").map(({ id, name, arguments: written }, at) => ({
    ...echo.calls?.[at],
    id,
    type: "function" as const,
    function: { name, arguments: argumentsText(written) },
  }));
  if (calls.length === 0) return {};
  // Behind a router, an empty text is refused where no text is not.
  return { ...echo.message, tool_calls: calls, ...(partsOf(message, "text").length === 0 && { content: null }) };
}
