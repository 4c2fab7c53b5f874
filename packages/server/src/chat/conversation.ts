import type { HistoryMessage, Part } from "@orchestra/core";
import { ApiError } from "./api-error.ts";
import type { ChatMessage } from "./request.ts";

export interface Given {
  readonly input: string;
  readonly attachments: readonly Part[];
  readonly history: readonly HistoryMessage[];
}

const ROLES: Readonly<Record<ChatMessage["role"], HistoryMessage["role"]>> = {
  system: "system",
  developer: "system",
  user: "user",
  assistant: "assistant",
  tool: "user",
  function: "user",
};

/** What a chat gives an ensemble: the user's last message as its input, and the others as its history. */
export function givenBy(messages: readonly ChatMessage[]): Given {
  const said = messages.filter((message) => hasImage(message) || textOf(message, () => []).trim() !== "");
  if (said.length === 0) {
    throw new ApiError(400, "invalid_request", "messages: every one is empty.", { param: "messages" });
  }
  const attachments: Part[] = [];
  const isLone = said.length === 1 && said[0]?.role === "user";
  const attach = (image: Part): string | [] => {
    attachments.push(image);
    return isLone ? [] : `[image ${attachments.length}]`;
  };
  const history = said.map((message) => ({ role: ROLES[message.role], content: textOf(message, attach) }));
  const input = said.at(-1)?.role === "user" ? (history.pop()?.content ?? "") : "Write the assistant's next turn.";
  return { input, attachments, history };
}

/** Open WebUI asks the chat's own model for a title, tags, follow-up questions and the like, in prompts of this shape. */
export function isClientTask({ input, history }: Given): boolean {
  const isLone = history.every(({ role }) => role === "system");
  // Its prompt for an answer from documents begins alike, and has a <context> before any history.
  const [head = ""] = input.split("<chat_history>", 1);
  const hasHistory = head.length < input.length && input.includes("</chat_history>") && !head.includes("<context>");
  return isLone && hasHistory && /^\s*(### Task:|Create a concise, 3-5 word title)/.test(head);
}

const hasImage = ({ content }: ChatMessage): boolean => content.some(({ type }) => type === "image_url");

function textOf({ role, content, tool_calls: calls }: ChatMessage, label: (image: Part) => string | []): string {
  const texts = content.flatMap((part) => {
    if (part.type === "image_url") return label({ type: "image", ...part.image_url.url });
    return part.type === "text" ? part.text : part.refusal;
  });
  const text = texts.concat(calls?.length ? `[tool calls: ${JSON.stringify(calls)}]` : []).join("\n");
  return role === "tool" || role === "function" ? `[tool result: ${text}]` : text;
}
