// The parts of the AI SDK's specification that the bridge uses. Versions 3 and 4 differ here only in a file's data.
// They are written out so that no version of the SDK is a dependency. The type tests hold them to the real ones.

/** A language model of the AI SDK 6 or 7, such as `groq("…")`. */
export interface AiSdkModel {
  /** `"v3"` in the AI SDK 6, and `"v4"` in 7. */
  readonly specificationVersion: "v3" | "v4";
  /** Such as `"groq.chat"`. */
  readonly provider: string;
  /** The provider's name for the model. */
  readonly modelId: string;
  /** Makes one request. */
  doStream(options: never): PromiseLike<{ readonly stream: unknown }>;
}

/** What a provider needs back with a part in the next turn, such as a signature. */
export type Metadata = Record<string, unknown>;

/** A message of a prompt. */
export interface PromptMessage {
  /** Who wrote it. */
  readonly role: "system" | "user" | "assistant" | "tool";
  /** Text, or parts of any type. */
  readonly content:
    | string
    | readonly {
        readonly type: string;
        readonly text?: string;
        readonly mediaType?: string;
        readonly data?: unknown;
      }[];
}

/** What a model is called with. */
export interface CallOptions {
  /** The conversation, oldest first. */
  readonly prompt: readonly PromptMessage[];
  /** Cancels the call. */
  readonly abortSignal?: AbortSignal;
}

/** A call's tokens. */
export interface TokenUsage {
  /** What the model read. */
  inputTokens: Record<"total" | "noCache" | "cacheRead" | "cacheWrite", number | undefined>;
  /** What it wrote. */
  outputTokens: Record<"total" | "text" | "reasoning", number | undefined>;
}

/** Why a call ended. */
export interface Finish {
  /** In the AI SDK's words. */
  unified: "stop" | "length" | "content-filter" | "tool-calls" | "error" | "other";
  /** In the provider's own. */
  raw: string | undefined;
}

/** Something that did not stop a call. */
export type Warning = { type: "unsupported"; feature: string; details?: string } | { type: "other"; message: string };

/** The parts of a stream that the bridge both reads and writes. */
export type StreamPart<Meta> =
  | { type: "stream-start"; warnings: Warning[] }
  | { type: "text-start" | "text-end"; id: string; providerMetadata?: Meta }
  | { type: "text-delta"; id: string; delta: string; providerMetadata?: Meta }
  | { type: "finish"; finishReason: Finish; usage: TokenUsage; providerMetadata?: Meta }
  | { type: "error"; error: unknown };

/** Those that it reads from a provider. */
export type ProviderPart =
  | StreamPart<Metadata>
  | { type: "reasoning-start" | "reasoning-end"; id: string; providerMetadata?: Metadata }
  | { type: "reasoning-delta"; id: string; delta: string; providerMetadata?: Metadata }
  | {
      type: "tool-call";
      toolCallId: string;
      toolName: string;
      input: string;
      providerExecuted?: boolean;
      providerMetadata?: Metadata;
    };
