import { messageOf } from "@orchestra/core/report";
import * as z from "zod";
import { ApiError } from "./api-error.ts";

const DATA_URL = /^data:(image\/(?:png|jpe?g|gif|webp))(?:;[\w-]+=[^;,]*){0,4};base64,/i;

/** Fetching an address would let any client reach whatever this machine can. */
const IMAGE = z
  .string()
  .regex(DATA_URL, "send a PNG, JPEG, GIF or WebP image as a base64 data: URL; addresses are not fetched")
  .transform((url) => ({
    mediaType: (DATA_URL.exec(url)?.[1] ?? "").toLowerCase().replace("jpg", "jpeg"),
    data: url.slice(url.indexOf(",") + 1).replaceAll(/\s/g, ""),
  }))
  .refine(({ data }) => data.length % 4 === 0 && /^[A-Za-z0-9+/]+={0,2}$/.test(data), "the image is not valid base64");

const PART = z.discriminatedUnion(
  "type",
  [
    z.object({ type: z.literal("text"), text: z.string() }),
    z.object({ type: z.literal("refusal"), refusal: z.string() }),
    z.object({ type: z.literal("image_url"), image_url: z.object({ url: IMAGE }) }),
  ],
  "only text and image_url parts can be read",
);

const ROLES = ["system", "developer", "user", "assistant", "tool", "function"] as const;

const MESSAGE = z.object({
  role: z.enum(ROLES),
  content: z.preprocess(
    (content) => (typeof content === "string" ? [{ type: "text", text: content }] : (content ?? [])),
    z.array(PART, "give a string or a list of parts"),
  ),
  tool_calls: z.array(z.unknown()).nullish(),
});

const NO_FORCED_CALL = z.enum(["auto", "none"], "an ensemble cannot call the client's tools").nullish();

const REQUEST = z.looseObject(
  {
    model: z.string("name an ensemble from /v1/models").min(1, "name an ensemble from /v1/models"),
    messages: z.array(MESSAGE, "give a list of messages").min(1, "give at least one message"),
    stream: z.boolean().nullish(),
    stream_options: z.object({ include_usage: z.boolean().nullish() }).nullish(),
    n: z.literal(1, "a run gives one choice").nullish(),
    tool_choice: NO_FORCED_CALL,
    function_call: NO_FORCED_CALL,
  },
  "send a JSON object with model and messages",
);

export type ChatMessage = z.output<typeof MESSAGE>;

export interface ChatRequest {
  readonly model: string;
  readonly messages: readonly ChatMessage[];
  readonly stream: boolean;
  readonly includeUsage: boolean;
  /** The fields that have no effect, as the ensemble has its own settings. */
  readonly ignored: readonly string[];
}

export function readChatRequest(bytes: ArrayBuffer): ChatRequest {
  const parsed = REQUEST.safeParse(readJson(bytes));
  if (!parsed.success) {
    const { path, message } = parsed.error.issues[0] as z.core.$ZodIssue;
    const param = z.core.toDotPath(path) || undefined;
    throw new ApiError(400, "invalid_request", `${param ?? "The body"}: ${message}.`, { param });
  }
  const { model, messages, stream, stream_options: options } = parsed.data;
  const ignored = Object.keys(parsed.data).filter((key) => !(key in REQUEST.shape) && parsed.data[key] !== null);
  return { model, messages, stream: stream ?? false, includeUsage: options?.include_usage ?? false, ignored };
}

function readJson(bytes: ArrayBuffer): unknown {
  try {
    return JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes));
  } catch (error) {
    throw new ApiError(400, "invalid_json", `The body is not JSON in UTF-8: ${messageOf(error)}.`);
  }
}
