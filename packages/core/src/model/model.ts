import type { OrchestraError } from "../errors/error.ts";

/** A piece of a message or an attachment: a text, an image or a PDF. */
export type Part =
  | { readonly type: "text"; readonly text: string }
  /** `data` is base64. */
  | { readonly type: "image"; readonly mediaType: string; readonly data: string }
  /** `data` is base64. A cap reserves tokens for each of its `pages`. */
  | { readonly type: "pdf"; readonly name: string; readonly data: string; readonly pages: number };

/** A model's request to run a tool. */
export interface ToolCall {
  /** Ties the call to its result. */
  readonly id: string;
  /** The tool's. */
  readonly name: string;
  /** As the model wrote them: a JSON object, unless it erred. */
  readonly arguments: string;
}

/** What a tool call gave. */
export interface ToolResult {
  /** What the model reads. */
  readonly text: string;
  /** The call failed, and `text` says why. */
  readonly isError: boolean;
}

/** An assistant's calls are answered in the next message, which holds one result for each, in order, and nothing else. */
export type MessagePart =
  | Part
  | ({ readonly type: "tool-call" } & ToolCall)
  | ({ readonly type: "tool-result"; readonly id: string; readonly name: string } & ToolResult);

/** One turn of a conversation. The system prompt is not a message. */
export interface Message {
  /** Who speaks. Tools' results are the user's. */
  readonly role: "user" | "assistant";
  /** What is said, in order. */
  readonly parts: readonly MessagePart[];
  /** The data of this turn's `echo` event. Only the model that gave it is sent it. */
  readonly echo?: unknown;
}

/** A JSON Schema, as an object. */
export type JsonSchema = Readonly<Record<string, unknown>>;

/** A tool, as a model is told of it. */
export interface ToolDefinition {
  /** Up to 64 letters, digits, `_` and `-`. */
  readonly name: string;
  /** What it does, and when to call it. */
  readonly description?: string;
  /** Describes an object. */
  readonly inputSchema: JsonSchema;
}

/** What a model is asked in one call. */
export interface ModelRequest {
  /** The system prompt. */
  readonly system?: string;
  /** The conversation so far, oldest first. */
  readonly messages: readonly Message[];
  /** Default: the vendor's. */
  readonly temperature?: number;
  /** The most tokens to generate. */
  readonly maxTokens?: number;
  /** `maxTokens` is only what a cap has room for. It says nothing of the answer's length, and a lower limit will do. */
  readonly limitedByCap?: boolean;
  /** Asks for JSON, constrained to the schema as far as the vendor can. The engine validates the answer either way. */
  readonly json?: { readonly schema?: JsonSchema };
  /** What the model may call. A model that cannot call tools throws a `bad_request`. */
  readonly tools?: readonly ToolDefinition[];
  /** `"none"` forbids further calls. Only then does a request with tools also have `json`. */
  readonly toolChoice?: "auto" | "none";
  /**
   * Other calls begin as this one does: with its system prompt, and with its first message as far as this many
   * characters into the last part. It is given only when caching that start is expected to pay.
   */
  readonly sharedStart?: number;
  /** How long the call has. The engine keeps the clock. */
  readonly timeoutMs?: number;
  /** Aborted on a timeout, on cancellation, and when the engine stops reading. */
  readonly signal: AbortSignal;
}

/** The tokens of one call, as the vendor reported them. */
export interface TokenCounts {
  /** All of the prompt, cached tokens included. */
  readonly inputTokens: number;
  /** All that was generated, thinking included. */
  readonly outputTokens: number;
  /** The part of `inputTokens` that came from the vendor's cache. */
  readonly cacheReadTokens?: number;
  /** The part of `inputTokens` that was written to that cache. */
  readonly cacheWriteTokens?: number;
  /** The part of `cacheWriteTokens` that is kept for an hour, which costs more. */
  readonly hourCacheWriteTokens?: number;
  /** How many web searches the vendor's server made, each for a fee. */
  readonly searches?: number;
  /** The vendor's word for how the call was served, where that decides the price, such as `"priority"`. */
  readonly tier?: string;
}

/** Why a model stopped: it was done, it reached the token limit, or it declined to answer. */
export type FinishReason = "stop" | "length" | "refused";

/** What a model's stream yields. */
export type ModelEvent =
  | { readonly type: "text"; readonly delta: string }
  | { readonly type: "thinking"; readonly delta: string }
  /** One whole call. Without an `id` it is given one. A turn that ends in calls finishes with `stop`. */
  | ({ readonly type: "tool-call"; readonly id?: string } & Omit<ToolCall, "id">)
  /** JSON that the vendor needs back along with this turn's calls, such as signed thinking. */
  | { readonly type: "echo"; readonly data: unknown }
  | { readonly type: "warning"; readonly message: string }
  /** Totals so far, as the vendor reported them: a later one replaces an earlier one. `costUsd` is the vendor's own figure. */
  | ({ readonly type: "usage"; readonly costUsd?: number } & TokenCounts)
  /** The last event. A stream that ends without it is an incomplete answer. `detail` is the vendor's word for the cause. */
  | { readonly type: "finish"; readonly reason: FinishReason; readonly detail?: string };

/** What a model is lent while it loads. */
export interface Preparation {
  /** Aborted when the run is cancelled. */
  readonly signal: AbortSignal;
  /** Tells the user of something that does not stop the work. */
  warn(message: string): void;
  /** Reports slow work such as a download. `done` and `total` count bytes. */
  progress(activity: string, done?: number, total?: number): void;
}

/** What bounds a model's answers, in tokens. A cap reserves by these, and sends no limit that goes against them. */
export interface OutputLimits {
  /** The most that the model writes in one answer, when it is given no limit. */
  readonly model?: number;
  /** The limit that its own options set, which holds for a request without `maxTokens`. */
  readonly options?: number;
  /** The thinking budget that its own options set. */
  readonly thinking?: number;
}

/** A request in a vendor's words. */
export interface EncodedRequest {
  /** JSON, on one line. */
  readonly body: string;
  /** Only requests of one group can share a batch. */
  readonly group: string;
}

/** What became of one request of a batch. */
export type BatchAnswer =
  | { readonly events: readonly ModelEvent[] }
  | { readonly error: ReturnType<OrchestraError["toJSON"]>; readonly isRetryable?: boolean };

/** A batch, as it is known before it is submitted. */
export interface BatchIntent {
  /** Unique. The id of each of its requests begins with it. */
  readonly name: string;
  readonly group: string;
  readonly count: number;
  /** Epoch milliseconds. */
  readonly createdAt: number;
}

/** How far a vendor has come with a batch. */
export interface BatchStatus {
  readonly hasEnded: boolean;
  /** How many requests have ended, if the vendor says. */
  readonly done?: number;
  /** Why the batch as a whole was not run. */
  readonly failure?: Extract<BatchAnswer, { error: unknown }>;
}

/** A vendor's batch API. Like a model it only translates, and each method makes one attempt. */
export interface BatchApi {
  /** Of one batch. `bytes` counts the requests' bodies, and `bytesEach` more for each. */
  readonly limits: { readonly count: number; readonly bytes: number; readonly bytesEach: number };
  price(tokens: TokenCounts): number | null;
  worstPrice(tokens: TokenCounts): number | null;
  encode(request: ModelRequest): Promise<EncodedRequest>;
  /** Gives the vendor's id for the batch. It may read the requests more than once. */
  submit(
    intent: BatchIntent,
    requests: () => Iterable<{ readonly id: string; readonly body: string }>,
    signal: AbortSignal,
  ): Promise<string>;
  /** Looks for a batch whose submission was cut off. It is `undecided` while there is one that may be it. */
  find(intent: BatchIntent, signal: AbortSignal): Promise<{ readonly id: string } | "absent" | "undecided">;
  status(id: string, signal: AbortSignal): Promise<BatchStatus>;
  /** Of a batch that has ended, in any order. Requests that were never run are left out. */
  results(id: string, signal: AbortSignal): AsyncIterable<BatchAnswer & { readonly id: string }>;
  cancel(id: string, signal: AbortSignal): Promise<void>;
}

/** A language model. An implementation only translates: slots, timeouts, retries and repair are the engine's. */
export interface Model {
  /** Such as `"anthropic"`. A run's `slots` and `rates` go by this name. */
  readonly provider: string;
  /** The provider's name for the model. */
  readonly id: string;
  /** The server's address. Models with the same provider and endpoint share their slots. */
  readonly endpoint?: string;
  /** How many calls the endpoint takes at once, unless the run says otherwise. Default: 8. */
  readonly maxConcurrent?: number;
  /** Its server holds few models in memory and is slow to load another, so waiting calls are grouped by model. */
  readonly loadsOnDemand?: boolean;
  /** As far as they are known. */
  readonly outputLimits?: OutputLimits;
  /** Whatever else changes its answers, such as a seed, as JSON. No answer is reused once it differs. */
  readonly settings?: unknown;
  /** @internal More that tells its answers from another model's in the answer store, as JSON. No journal has it. */
  readonly variant?: unknown;
  /** Loads what `stream` and `price` need. Awaited before every call, outside any slot or timeout, so it should remember its work. */
  prepare?(preparation: Preparation): Promise<void>;
  /**
   * @internal Says which weights will answer, for the answer store, if the id does not. With a `preparation` it may
   * download them. A dry run gives none, and goes by what is on disk.
   */
  weights?(preparation?: Preparation): Promise<string>;
  /** Makes exactly one attempt, and throws an `OrchestraError` that says whether another could succeed. */
  stream(request: ModelRequest): AsyncIterable<ModelEvent>;
  /** Loads what `price` needs, with no key and no request. */
  loadPrice?(): Promise<void>;
  /** US dollars for these tokens, or `null` when the price is unknown. */
  price?(tokens: TokenCounts): number | null;
  /** The most that a call which starts now can be billed for these tokens, which a cap reserves. Default: `price`. */
  worstPrice?(tokens: TokenCounts): number | null;
  /** Present if a call can use more than its prompt and its token limit, so that no cap can hold. It says why. */
  readonly unbounded?: string;
  /** @internal Present if its calls can go through a batch API. Call `prepare` before any method but the prices. */
  readonly batch?: BatchApi;
}
