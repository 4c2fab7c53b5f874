import { type HistoryMessage, OrchestraError, type Part } from "@orchestra/core";
import { fieldsOf } from "../json/fields.ts";
import type { PromptMessage } from "./specification.ts";

/** What a prompt gives a run. Its last message is the input, and the earlier ones are the history. */
export function questionIn(prompt: readonly PromptMessage[]): {
  input: string;
  attachments: Part[];
  history: HistoryMessage[];
} {
  const turns = prompt.map(({ role, content }) => ({ role, parts: partsOf(content) }));
  if (turns.at(-1)?.role !== "user") throw new OrchestraError("invalid_input", "The last message must be the user's.");
  const history = turns.map(
    ({ role, parts }): HistoryMessage => ({
      role: role === "system" || role === "assistant" ? role : "user",
      content: parts.flatMap((part) => (part.type === "text" ? part.text : [])).join("\n"),
    }),
  );
  const attachments = turns.flatMap(({ parts }) => parts.filter(({ type }) => type !== "text"));
  return { input: history.pop()?.content ?? "", attachments, history };
}

/** Thinking and the calls of another model's tools are no part of what was said. */
function partsOf(content: PromptMessage["content"]): Part[] {
  if (typeof content === "string") return [{ type: "text", text: content }];
  return content.flatMap(({ type, text = "", mediaType = "", data }) =>
    type === "text" ? { type, text } : type === "file" ? fileOf(mediaType, data) : [],
  );
}

function fileOf(mediaType: string, given: unknown): Part {
  // Version 4 wraps the data.
  const { data = given, text } = fieldsOf(given);
  if (typeof text === "string") return { type: "text", text };
  const bytes =
    typeof data === "string" ? Buffer.from(data, "base64") : data instanceof Uint8Array && Buffer.from(data);
  if (bytes && mediaType.startsWith("image/")) return { type: "image", mediaType, data: bytes.toString("base64") };
  if (bytes && /^text\/|[/+](json|xml)$/.test(mediaType)) return { type: "text", text: bytes.toString() };
  throw new OrchestraError("invalid_input", `A file of the type ${mediaType} cannot be read. Send text or an image.`);
}
