import { hash } from "node:crypto";
import type { Message, ModelRequest } from "@orchestra/core";

/** About 1,024 tokens. A model ignores a mark on less than its own minimum, and charges nothing for it. */
const MIN_CHARACTERS = 4096;
const CHARACTERS_PER_IMAGE = 4096;

/** Anthropic's mark on the end of what is to be cached. */
export const CACHE_CONTROL = { cache_control: { type: "ephemeral" } } as const;
/** OpenAI's. */
export const BREAKPOINT = { prompt_cache_breakpoint: { mode: "explicit" } } as const;

/** What a call has in common with others: its system prompt, and the first parts of its first message. */
export interface SharedStart {
  /** Stands for all that is shared. */
  readonly key: string;
  /** The conversation, with a text split where the shared start ends. */
  readonly messages: readonly [Message, ...Message[]];
  /** How many parts are shared. With none, the mark belongs on the system prompt. */
  readonly parts: number;
}

/** What other calls share with this one, if that is enough to be cached. */
export function sharedStartOf({ system = "", messages, sharedStart }: ModelRequest): SharedStart | undefined {
  const [first, ...later] = messages;
  const last = first?.parts.at(-1);
  if (sharedStart === undefined || !first || last?.type !== "text") return undefined;

  // Anthropic refuses a block of white space alone.
  const [head, tail] = [last.text.slice(0, sharedStart), last.text.slice(sharedStart)];
  if (head.trim() && tail && !tail.trim()) return undefined;
  const shared = [...first.parts.slice(0, -1), ...(head.trim() ? [{ ...last, text: head }] : [])];
  const own = head.trim() ? tail : last.text;
  const size = shared.reduce((sum, part) => sum + (part.type === "text" ? part.text.length : CHARACTERS_PER_IMAGE), 0);
  if (system.length + size < MIN_CHARACTERS) return undefined;

  const parts = own ? [...shared, { ...last, text: own }] : shared;
  const key = hash("sha256", JSON.stringify([system, shared]));
  return { key, messages: [{ ...first, parts }, ...later], parts: shared.length };
}

/** The first message's parts, in any vendor's form, with a mark on the last that is shared. */
export function withMark<Part extends object>(parts: readonly Part[], start: SharedStart, mark?: object): Part[] {
  return parts.map((part, at) => (at === start.parts - 1 ? { ...part, ...mark } : part));
}
