import type OpenAI from "openai";
import { fieldsOf } from "../json/fields.ts";
import type { VendorEvent } from "../model/vendor.ts";

type Fields = Record<string, unknown>;

export type Delta = Omit<OpenAI.ChatCompletionChunk.Choice.Delta, "content" | "tool_calls"> & {
  /** Mistral's reasoning models send a list of parts. */
  content?: string | { type: string; text?: string; thinking?: { text?: string }[] }[] | null;
  reasoning?: string;
  reasoning_content?: string;
  reasoning_details?: Fields[];
  tool_calls?: (Partial<OpenAI.ChatCompletionChunk.Choice.Delta.ToolCall> & { extra_content?: unknown })[];
};

/** What servers need back with a turn's calls: OpenRouter's details, DeepSeek's reasoning, Google's signatures. */
export interface ChatEcho {
  readonly message?: { reasoning_details?: Fields[]; reasoning_content?: string };
  /** By the call's position. */
  readonly calls?: readonly { extra_content?: unknown }[];
}

interface Call {
  index?: number;
  id?: string;
  name: string;
  written: string;
  extra?: unknown;
}

/** Gathers a turn's calls and reasoning from their fragments. */
export class ChatTurn {
  readonly #calls: Call[] = [];
  readonly #details: Fields[] = [];
  #reasoning = "";

  add(delta: Delta): void {
    this.#reasoning += delta.reasoning_content ?? "";
    for (const detail of delta.reasoning_details ?? []) this.#addDetail(detail);
    for (const { index, id, function: fragment, extra_content: extra } of delta.tool_calls ?? []) {
      const { name, arguments: written = "" } = fieldsOf(fragment);
      const call = this.#callFor(index, id, Boolean(name));
      call.name ||= String(name ?? "");
      // A few servers send an object, where the API has its text.
      call.written += typeof written === "string" ? written : (JSON.stringify(written ?? undefined) ?? "");
      call.extra ??= extra;
    }
  }

  *calls(): Generator<VendorEvent> {
    if (this.#calls.length === 0) return;
    for (const { id, name, written } of this.#calls) yield { type: "tool-call", id, name, arguments: written };
    const message = {
      ...(this.#details.length > 0 && { reasoning_details: this.#details }),
      ...(this.#reasoning && { reasoning_content: this.#reasoning }),
    };
    const calls = this.#calls.map(({ extra }) => (extra ? { extra_content: extra } : {}));
    const isNeeded = [message, ...calls].some((fields) => Object.keys(fields).length > 0);
    if (isNeeded) yield { type: "echo", data: { message, calls } satisfies ChatEcho };
  }

  /** Some servers give every call the index 0, or none, and some give each fragment a new id. */
  #callFor(index: number | undefined, id: string | undefined, isNamed: boolean): Call {
    const open = this.#calls.findLast((call) => call.index === index);
    const isAnother = isNamed && open?.name && (id ? id !== open.id : index === undefined);
    if (open && !isAnother) return open;
    const call = { index, id, name: "", written: "" };
    this.#calls.push(call);
    return call;
  }

  /** A signature covers a block's whole text, so its fragments must go back as one. */
  #addDetail(fragment: Fields): void {
    const key = fragment.type === "reasoning.summary" ? "summary" : "text";
    const open = this.#details.at(-1);
    const continues = open && open.type === fragment.type && open.index === fragment.index && !open.signature;
    if (!continues || fragment.type === "reasoning.encrypted") {
      this.#details.push({ ...fragment });
      return;
    }
    const given = Object.fromEntries(Object.entries(fragment).filter(([, value]) => value));
    Object.assign(open, given, { [key]: `${open[key] ?? ""}${fragment[key] ?? ""}` });
  }
}
