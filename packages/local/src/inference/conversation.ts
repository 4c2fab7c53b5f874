import { extractJson, type Message, type ModelRequest, OrchestraError } from "@orchestra/core";
import type { ChatHistoryItem, ChatModelFunctions, ChatModelResponse } from "node-llama-cpp";
import { toGrammarSchema } from "./grammar.ts";

/** node-llama-cpp keeps calls and their results inside one response, which the model then continues. */
export function historyOf({ system, messages }: ModelRequest): ChatHistoryItem[] {
  const history: ChatHistoryItem[] = system ? [{ type: "system", text: system }] : [];
  messages.forEach((message, at) => {
    const last = history.at(-1);
    if (message.role === "user") {
      if (!message.parts.some(({ type }) => type === "tool-result"))
        history.push({ type: "user", text: textOf(message) });
    } else if (last?.type === "model") {
      last.response.push(...responseOf(message, messages[at + 1]));
    } else {
      history.push({ type: "model", response: responseOf(message, messages[at + 1]) });
    }
  });
  if (history.at(-1)?.type !== "model") history.push({ type: "model", response: [] });
  return history;
}

function responseOf(message: Message, next: Message | undefined): ChatModelResponse["response"] {
  const results = next?.parts.filter((part) => part.type === "tool-result") ?? [];
  const calls = message.parts
    .filter((part) => part.type === "tool-call")
    .map(({ name, arguments: written }, at) => {
      const { text = "", isError = false } = results[at] ?? {};
      const result = isError ? { error: text } : text;
      return {
        type: "functionCall" as const,
        name,
        params: extractJson(written) ?? {},
        result,
        startsNewChunk: at === 0,
      };
    });
  const text = textOf(message);
  return text || calls.length === 0 ? [text, ...calls] : calls;
}

function textOf({ parts }: Message): string {
  if (parts.some(({ type }) => type === "pdf")) {
    throw new OrchestraError("bad_request", "The local model cannot be sent a PDF. Give its text with -f.");
  }
  if (parts.some(({ type }) => type === "image")) {
    throw new OrchestraError("bad_request", "The local model reads text only. Use a vision model for images.");
  }
  return parts.flatMap((part) => (part.type === "text" ? part.text : [])).join("\n\n");
}

/** The library holds a call's name and arguments to a grammar. */
export function functionsOf({ tools, toolChoice }: ModelRequest): ChatModelFunctions | undefined {
  if (!tools?.length || toolChoice === "none") return undefined;
  return Object.fromEntries(
    tools.map(({ name, description, inputSchema }) => [name, { description, params: toGrammarSchema(inputSchema) }]),
  );
}
