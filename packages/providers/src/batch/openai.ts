import { createInterface } from "node:readline";
import { Readable } from "node:stream";
import type { ReadableStream } from "node:stream/web";
import type OpenAI from "openai";
import type { Exchange } from "../http/exchange.ts";
import { type BatchProtocol, CLOCK_ERROR_MS, type VendorResult } from "../model/batch-protocol.ts";
import type { VendorEvent } from "../model/vendor.ts";
import { readChatStream } from "../protocols/chat-stream.ts";
import { translateResponses } from "../protocols/openai-responses.ts";
import { sdkOptions } from "../protocols/sdk-options.ts";
import { inChunks } from "./upload.ts";

type Answer = OpenAI.ChatCompletion | OpenAI.Responses.Response;

/** A line of the output file or of the error file. */
interface Line {
  readonly custom_id: string;
  readonly response?: { readonly status_code: number; readonly body: Answer } | null;
  readonly error?: { readonly code?: string } | null;
}

const ENDED: readonly string[] = ["completed", "failed", "expired", "cancelled"];
/** The prompts are of no use to OpenAI once the batch has ended, and it would keep them for ever. */
const INPUT_EXPIRY = { anchor: "created_at", seconds: 3 * 86_400 } as const;

/** OpenAI's Batch API, which takes and gives files. */
export const OPENAI_BATCHES: BatchProtocol = {
  limits: { count: 50_000, bytes: 200_000_000, bytesEach: 150 },
  async load(target) {
    const { default: Client, toStreamingFile } = await import("openai");
    const api = (fetch: Exchange["fetch"]): OpenAI => new Client(sdkOptions(target, { fetch }));
    return {
      async submit(fetch, { name, group }, requests) {
        function* lines(): Generator<string> {
          for (const { id, body } of requests())
            yield `{"custom_id":"${id}","method":"POST","url":"${group}","body":${body}}\n`;
        }
        const { files, batches } = api(fetch);
        const file = toStreamingFile(inChunks(lines()), `${name}.jsonl`);
        const { id } = await files.create({ purpose: "batch", expires_after: INPUT_EXPIRY, file });
        const endpoint = group as OpenAI.BatchCreateParams["endpoint"];
        const metadata = { orchestra: name };
        return (await batches.create({ input_file_id: id, endpoint, completion_window: "24h", metadata })).id;
      },

      async find(fetch, { name, createdAt }) {
        for await (const { id, metadata, created_at } of api(fetch).batches.list({ limit: 100 })) {
          if (metadata?.orchestra === name) return { id };
          if (1000 * created_at < createdAt - CLOCK_ERROR_MS) break;
        }
        return "absent";
      },

      async status(fetch, id) {
        const { status, request_counts: counts, errors } = await api(fetch).batches.retrieve(id);
        const error = status === "failed" ? errors?.data?.[0] : undefined;
        const fault = error && { body: { error }, status: error.code === "token_limit_exceeded" ? 429 : 400 };
        return { hasEnded: ENDED.includes(status), done: counts && counts.completed + counts.failed, fault };
      },

      async *results(fetch, id) {
        const { files, batches } = api(fetch);
        const { output_file_id: output, error_file_id: errors } = await batches.retrieve(id);
        for (const file of [output, errors]) {
          if (!file) continue;
          const input = Readable.fromWeb((await files.content(file)).body as ReadableStream);
          for await (const line of createInterface({ input })) if (line.trim()) yield* resultIn(JSON.parse(line));
        }
      },

      cancel: (fetch, id) => api(fetch).batches.cancel(id),
    };
  },
};

function* resultIn({ custom_id: id, response, error }: Line): Generator<VendorResult> {
  if (response?.status_code === 200) yield { id, events: eventsOf(response.body) };
  else if (response) yield { id, fault: { body: response.body, status: response.status_code } };
  else if (!/^batch_(expired|cancelled)$/.test(error?.code ?? "")) yield { id, fault: { body: { error } } };
}

async function* eventsOf(answer: Answer): AsyncGenerator<VendorEvent> {
  if (!("choices" in answer)) return yield* translateResponses(asStream(answer) as never);
  const choices = answer.choices.map(({ message, ...choice }) => {
    const calls = message.tool_calls?.map((call, index) => ({ ...call, index }));
    return { ...choice, delta: { ...message, tool_calls: calls } };
  });
  yield* readChatStream([{ ...answer, choices } as never], {});
}

function* asStream(response: OpenAI.Responses.Response): Generator<object> {
  for (const item of response.output) {
    for (const part of item.type === "message" ? item.content : []) {
      if (part.type === "refusal") yield { type: "response.refusal.delta", delta: part.refusal };
      else yield { type: "response.output_text.delta", delta: part.text };
    }
    yield { type: "response.output_item.done", item };
  }
  yield { type: `response.${response.status}`, response };
}
