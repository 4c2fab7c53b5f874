import type Anthropic from "@anthropic-ai/sdk";
import type { VendorEvent } from "../model/vendor.ts";
import { argumentsOf } from "./tool-parts.ts";

/** Gathers a turn's blocks. Its thinking must be sent back unchanged, and in its place among the calls. */
export class AnthropicTurn {
  readonly #blocks: Anthropic.ContentBlock[] = [];
  /** By the index in the current response. A turn that was paused has several responses. */
  readonly #open = new Map<number, Anthropic.ContentBlock>();
  readonly #arguments = new Map<Anthropic.ContentBlock, string>();

  start({ index, content_block }: Anthropic.RawContentBlockStartEvent): void {
    const block = { ...content_block };
    if (block.type === "thinking") block.signature ??= "";
    this.#blocks.push(block);
    this.#open.set(index, block);
  }

  add({ index, delta }: Anthropic.RawContentBlockDeltaEvent): void {
    const block = this.#open.get(index);
    if (block?.type === "text" && delta.type === "text_delta") block.text += delta.text;
    if (block?.type === "thinking" && delta.type === "thinking_delta") block.thinking += delta.thinking;
    if (block?.type === "thinking" && delta.type === "signature_delta") block.signature += delta.signature;
    if (block && delta.type === "input_json_delta")
      this.#arguments.set(block, (this.#arguments.get(block) ?? "") + delta.partial_json);
  }

  /** The turn so far, as a request takes it. */
  content(): Anthropic.ContentBlockParam[] {
    return this.#blocks.flatMap((block) => {
      if (block.type === "text") return block.text.trim() ? { type: "text", text: block.text } : [];
      if (block.type !== "tool_use" && block.type !== "server_tool_use") return block as Anthropic.ContentBlockParam;
      const { type, id, name } = block;
      return { type, id, name, input: argumentsOf(this.#written(block)) } as Anthropic.ContentBlockParam;
    });
  }

  *calls(): Generator<VendorEvent> {
    const calls = this.#blocks.filter((block) => block.type === "tool_use");
    for (const call of calls) yield { type: "tool-call", id: call.id, name: call.name, arguments: this.#written(call) };
    const hasThinking = this.#blocks.some(({ type }) => type.endsWith("thinking"));
    if (calls.length > 0 && hasThinking) yield { type: "echo", data: this.content() };
  }

  #written(block: Anthropic.ToolUseBlock | Anthropic.ServerToolUseBlock): string {
    return this.#arguments.get(block) || JSON.stringify(block.input ?? {});
  }
}
