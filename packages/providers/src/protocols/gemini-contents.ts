import type { Content, Part as GeminiPart } from "@google/genai";
import type { Message, MessagePart } from "@orchestra/core";
import { argumentsOf } from "./tool-parts.ts";

/** Google's stand-in for the signature of a call that another model made. Without one, the request is refused. */
const UNSIGNED = "skip_thought_signature_validator";

/** A turn with calls goes back as it came, so that each signature stays on its own part. */
export function toContents(messages: readonly Message[]): Content[] {
  let calls: GeminiPart[] = [];
  return messages.map(({ role, parts, echo }) => {
    if (role === "user") return { role, parts: parts.map((part, at) => toPart(part, calls[at]?.functionCall?.id)) };
    const turn = (echo as GeminiPart[] | undefined) ?? parts.map((part) => toPart(part));
    calls = turn.filter(({ functionCall }) => functionCall);
    if (!echo && calls[0]) calls[0].thoughtSignature = UNSIGNED;
    return { role: "model", parts: turn };
  });
}

/** A result has an id only if Gemini gave its call one. */
function toPart(part: MessagePart, id?: string): GeminiPart {
  switch (part.type) {
    case "text":
      return { text: part.text };
    case "pdf":
      return { inlineData: { mimeType: "application/pdf", data: part.data } };
    case "image":
      return { inlineData: { mimeType: part.mediaType, data: part.data } };
    case "tool-call":
      return { functionCall: { name: part.name, args: argumentsOf(part.arguments) } };
    case "tool-result":
      return {
        functionResponse: { id, name: part.name, response: { [part.isError ? "error" : "output"]: part.text } },
      };
  }
}
