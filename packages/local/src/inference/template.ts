import { posix } from "node:path";
import type { ChatWrapper, LlamaModel } from "node-llama-cpp";
import { DEFAULT_MODEL } from "../fetch/default-models.ts";

const OPTIONS = {
  warningLogs: false,
  // Thinking would use up the answer's tokens, and minutes on a CPU.
  customWrapperSettings: {
    qwen: { thoughts: "discourage" },
    gemma4: { reasoning: false },
    jinjaTemplate: { reasoning: false },
  },
} as const;

/** How a conversation is written out for this model. */
export async function templateOf(model: LlamaModel): Promise<ChatWrapper> {
  const { ChatMLChatWrapper, QwenChatWrapper, resolveChatWrapper } = await import("node-llama-cpp");
  // The library comes to the same, but after a second of trials, and only while the file's template is not revised.
  if (model.filename === posix.basename(DEFAULT_MODEL)) {
    return new QwenChatWrapper({ ...OPTIONS.customWrapperSettings.qwen, variation: "3.5" });
  }
  const template = resolveChatWrapper(model, OPTIONS);
  // The library's stand-in for ChatML doubles SmolLM's first token and drops its system prompt.
  if (template instanceof ChatMLChatWrapper) return resolveChatWrapper(model, { ...OPTIONS, type: "jinjaTemplate" });
  return template;
}
