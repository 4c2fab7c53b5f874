import { hash } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import type Anthropic from "@anthropic-ai/sdk";
import type { ModelRequest } from "@orchestra/core";

type Prompt = Pick<Anthropic.MessageCreateParams, "system" | "messages">;

/** About 1,024 tokens. A model ignores a mark on less than its own minimum, and charges nothing for it. */
const MIN_CHARACTERS = 4096;
const CHARACTERS_PER_IMAGE = 4096;
/** A first call that stalls holds up the others, all together, for no longer than this. */
const MAX_WAIT_MS = 10_000;
/** A call's clock runs while it waits. */
const SHARE_OF_TIMEOUT = 0.1;
const MAX_ENTRIES = 64;
const MARK = { cache_control: { type: "ephemeral" } } as const;

export interface Marked {
  readonly prompt: Prompt;
  /** Stands for all that comes before the mark. */
  readonly key: string;
}

/** The prompt with a mark at the end of what other calls share, if that is enough to be cached. */
export function markSharedStart({ system = "", sharedStart }: ModelRequest, { messages }: Prompt): Marked | undefined {
  const [first, ...later] = messages;
  const blocks = Array.isArray(first?.content) ? first.content : [];
  const last = blocks.at(-1);
  if (sharedStart === undefined || last?.type !== "text") return undefined;

  // The API refuses a block of white space alone.
  const [head, tail] = [last.text.slice(0, sharedStart), last.text.slice(sharedStart)];
  if (head.trim() && tail && !tail.trim()) return undefined;
  const shared = [...blocks.slice(0, -1), ...(head.trim() ? [{ ...last, text: head }] : [])];
  const own = head.trim() ? tail : last.text;
  const size = shared.reduce(
    (sum, block) => sum + (block.type === "text" ? block.text.length : CHARACTERS_PER_IMAGE),
    0,
  );
  if (system.length + size < MIN_CHARACTERS) return undefined;

  const key = hash("sha256", JSON.stringify([system, shared]));
  if (shared.length === 0) return { key, prompt: { system: [{ type: "text", text: system, ...MARK }], messages } };
  const content = shared.map((block, at) => (at === shared.length - 1 ? { ...block, ...MARK } : block));
  if (own) content.push({ type: "text", text: own });
  return { key, prompt: { messages: [{ role: "user", content }, ...later] } };
}

interface Writer {
  readonly sentAt: number;
  /** False if it failed first. */
  readonly hasBegun: Promise<boolean>;
}

/** An entry can be read only once the answer that wrote it has begun. Calls sent before then each pay to write it. */
export class CacheWrites {
  readonly #writers = new Map<string, Writer>();

  /** Resolves when the call may be sent, with a function to report whether its answer began. The first report counts. */
  async turn(key: string, { signal, timeoutMs = Infinity }: ModelRequest): Promise<(hasBegun: boolean) => void> {
    const askedAt = Date.now();
    const maxWaitMs = Math.min(MAX_WAIT_MS, timeoutMs * SHARE_OF_TIMEOUT);
    for (let writer = this.#writers.get(key); writer; writer = this.#writers.get(key)) {
      const leftMs = Math.min(writer.sentAt, askedAt) + maxWaitMs - Date.now();
      if (leftMs <= 0) return () => {};
      const over = new AbortController();
      const timedOut = sleep(leftMs, true, { signal: AbortSignal.any([signal, over.signal]) });
      if (await Promise.race([writer.hasBegun, timedOut]).finally(() => over.abort())) return () => {};
    }
    let report = (_: boolean): void => {};
    const hasBegun = new Promise<boolean>((resolve) => (report = resolve));
    // One that failed wrote nothing, so the next to look takes its place.
    void hasBegun.then((begun) => begun || this.#writers.delete(key));
    this.#writers.set(key, { sentAt: Date.now(), hasBegun });
    if (this.#writers.size > MAX_ENTRIES) this.#writers.delete(this.#writers.keys().next().value as string);
    return report;
  }
}
