import { OrchestraError, type Part } from "@orchestra/core";
import { fieldsOf } from "../json/fields.ts";
import type { PromptMessage } from "./specification.ts";

/** What a prompt gives a run. Its last message is the input, and the earlier ones come before that as text. */
export function questionIn(prompt: readonly PromptMessage[]): { input: string; attachments: Part[] } {
  const turns = prompt.map(({ role, content }) => ({ role, parts: partsOf(content) }));
  if (turns.at(-1)?.role !== "user") throw new OrchestraError("invalid_input", "The last message must be the user's.");
  const texts = turns.map(({ role, parts }, at) => {
    const text = parts.flatMap((part) => (part.type === "text" ? part.text : [])).join("\n");
    return at === turns.length - 1 ? text : `${role}: ${JSON.stringify(text)}`;
  });
  const attachments = turns.flatMap(({ parts }) => parts.filter(({ type }) => type !== "text"));
  return { input: texts.join("\n\n"), attachments };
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
