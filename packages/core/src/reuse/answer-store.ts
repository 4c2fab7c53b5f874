import type { ToolCall } from "../model/model.ts";
import type { ModelName } from "../model/model-choice.ts";
import type { Usage } from "../model/usage.ts";

/** A model's whole answer to one call, and what it took to get it. It is plain JSON. */
export interface StoredAnswer {
  /** As the model gave it, without its thinking. */
  readonly text: string;
  /** The tools that the model asked for. */
  readonly toolCalls?: readonly ToolCall[];
  /** What the vendor needs back along with those calls. */
  readonly echo?: unknown;
  /** The lowest token limit under which it is reused. */
  readonly tokens: number;
  /** What it cost, with its retries and repairs. */
  readonly usage: Usage;
  /** How long that took. */
  readonly durationMs: number;
}

/**
 * Keeps models' answers for later runs, under a digest of all that decides each. `openAnswerStore()` from
 * `@orchestra/store` gives one on disk, and a `Map` is one in memory. If a method throws, the run warns once and asks
 * the model.
 */
export interface AnswerStore {
  /** The answer under this key, if there is one. */
  get(key: string): StoredAnswer | undefined | Promise<StoredAnswer | undefined>;
  /** Keeps an answer in place of any other under its key. Its task ends only once this has. */
  set(key: string, answer: StoredAnswer, model: ModelName): unknown;
  /** Removes an answer that has proved to be unfit. */
  delete(key: string): unknown;
  /** @internal The platform's own SHA-256 of UTF-8, in hexadecimal. It makes the same keys as core's, faster. */
  readonly sha256?: (text: string) => string;
}
