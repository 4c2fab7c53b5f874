import type { Message, Part } from "./model.ts";

/** An earlier message of a conversation. */
export interface HistoryMessage {
  /** A `system` message does not replace an agent's system prompt: models read it as the user's instructions. */
  readonly role: "user" | "assistant" | "system";
  /** What was said. */
  readonly content: string;
}

/** Some servers refuse a conversation that the assistant begins. */
const OPENING: Message = { role: "user", parts: [{ type: "text", text: "Begin." }] };

/** The history and then the new message, with roles that alternate, as every vendor takes them. */
export function conversationOf(history: readonly HistoryMessage[] | undefined, parts: readonly Part[]): Message[] {
  const last: Message = { role: "user", parts };
  if (!history?.length) return [last];
  const messages: Message[] = [];
  for (const message of [...history.filter(({ content }) => content.trim()).map(toMessage), last]) {
    const before = messages.at(-1);
    if (before?.role !== message.role) messages.push(message);
    else messages[messages.length - 1] = { role: message.role, parts: [...before.parts, BREAK, ...message.parts] };
  }
  return messages[0]?.role === "user" ? messages.map(joinTexts) : [OPENING, ...messages.map(joinTexts)];
}

const BREAK: Part = { type: "text", text: "\n\n" };

function toMessage({ role, content }: HistoryMessage): Message {
  const text = role === "system" ? `Instructions for this conversation:\n${content}` : content;
  return { role: role === "system" ? "user" : role, parts: [{ type: "text", text }] };
}

/** Vendors refuse a part that is only a line break. */
function joinTexts(message: Message): Message {
  if (!message.parts.includes(BREAK)) return message;
  const parts: Message["parts"][number][] = [];
  for (const part of message.parts) {
    const before = parts.at(-1);
    if (before?.type === "text" && part.type === "text")
      parts[parts.length - 1] = { type: "text", text: before.text + part.text };
    else parts.push(part);
  }
  return { role: message.role, parts };
}

/** What plans count of a history: every model may be sent it, as it may be sent an attachment. */
export const historyAsParts = (history: readonly HistoryMessage[] = []): Part[] =>
  history.flatMap((message) => toMessage(message).parts as Part[]);
