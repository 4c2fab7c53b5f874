import type Anthropic from "@anthropic-ai/sdk";
import type { VendorEvent } from "../model/vendor.ts";
import { argumentsOf } from "./tool-parts.ts";

type Block =
  | Anthropic.TextBlockParam
  | Anthropic.ThinkingBlockParam
  | Anthropic.RedactedThinkingBlockParam
  | (Anthropic.ToolUseBlockParam & { written: string });

/** Gathers a turn's blocks. Its thinking must be sent back unchanged, and in its place among the calls. */
export class AnthropicTurn {
  readonly #blocks = new Map<number, Block>();

  start({ index, content_block: block }: Anthropic.RawContentBlockStartEvent): void {
    const { type } = block;
    if (type === "text") this.#blocks.set(index, { type, text: block.text });
    if (type === "thinking") this.#blocks.set(index, { ...block, signature: block.signature ?? "" });
    if (type === "redacted_thinking") this.#blocks.set(index, block);
    if (type !== "tool_use") return;
    this.#blocks.set(index, { type, id: block.id, name: block.name, input: block.input, written: "" });
  }

  add({ index, delta }: Anthropic.RawContentBlockDeltaEvent): void {
    const block = this.#blocks.get(index);
    if (block?.type === "text" && delta.type === "text_delta") block.text += delta.text;
    if (block?.type === "thinking" && delta.type === "thinking_delta") block.thinking += delta.thinking;
    if (block?.type === "thinking" && delta.type === "signature_delta") block.signature += delta.signature;
    if (block?.type === "tool_use" && delta.type === "input_json_delta") block.written += delta.partial_json;
  }

  *calls(): Generator<VendorEvent> {
    const echo: Anthropic.ContentBlockParam[] = [];
    for (const block of this.#blocks.values()) {
      if (block.type === "tool_use") {
        const { id, name } = block;
        const written = block.written || JSON.stringify(block.input ?? {});
        yield { type: "tool-call", id, name, arguments: written };
        echo.push({ type: "tool_use", id, name, input: argumentsOf(written) });
      } else if (block.type !== "text" || block.text.trim()) {
        echo.push(block);
      }
    }
    const has = (pattern: RegExp): boolean => echo.some(({ type }) => pattern.test(type));
    if (has(/^tool_use$/) && has(/thinking$/)) yield { type: "echo", data: echo };
  }
}
