import type Anthropic from "@anthropic-ai/sdk";
import { type Exchange, streamOf } from "../http/exchange.ts";
import { type BatchProtocol, CLOCK_ERROR_MS } from "../model/batch-protocol.ts";
import { readAnthropicStream } from "../protocols/anthropic-stream.ts";
import { sdkOptions } from "../protocols/sdk-options.ts";
import { inChunks } from "./upload.ts";

type Fetch = Exchange["fetch"];

/** Anthropic's Message Batches. */
export const ANTHROPIC_BATCHES: BatchProtocol = {
  limits: { count: 100_000, bytes: 256_000_000, bytesEach: 100 },
  async load(target) {
    const { default: Client } = await import("@anthropic-ai/sdk");
    const api = (fetch: Fetch): Anthropic.Messages.Batches =>
      new Client({ ...sdkOptions(target, { fetch }), streamIdleTimeout: null }).messages.batches;
    /** The batches that have proved to be another's, by our name and their id. */
    const others = new Set<string>();

    /** The SDK follows `results_url` wherever it points. The key goes only to the address that the user chose. */
    function resultsOf(fetch: Fetch, id: string): ReturnType<Anthropic.Messages.Batches["results"]> {
      const own = `${target.endpoint.replace(/\/+$/, "")}/v1/messages/batches/${encodeURIComponent(id)}/results`;
      const isOwn = (address: string): boolean => new URL(address).origin === new URL(own).origin;
      return api((address, init) => fetch(isOwn(String(address)) ? address : own, init)).results(id);
    }

    return {
      async submit(fetch, _intent, requests) {
        function* body(): Generator<string> {
          let separator = "";
          yield '{"requests":[';
          for (const { id, body: params } of requests()) {
            yield `${separator}{"custom_id":"${id}","params":${withoutHeaders(params)}}`;
            separator = ",";
          }
          yield "]}";
        }
        let length = 0;
        for (const piece of body()) length += Buffer.byteLength(piece);
        const headers = { "content-type": "application/json", "content-length": String(length) };
        return (await api(fetch).create({ requests: [] }, { body: streamOf(inChunks(body())), headers })).id;
      },

      // A batch has no name. Its time and size say that it may be ours, and only its results say that it is.
      async find(fetch, { name, count, createdAt }) {
        const candidates: Anthropic.Messages.MessageBatch[] = [];
        for await (const batch of api(fetch).list({ limit: 100 })) {
          if (Date.parse(batch.created_at) < createdAt - CLOCK_ERROR_MS) break;
          const size = Object.values(batch.request_counts).reduce((sum, each) => sum + each, 0);
          if (size === count && !others.has(`${name} ${batch.id}`)) candidates.push(batch);
        }
        for (const { id, results_url } of candidates) {
          if (!results_url) continue;
          for await (const { custom_id } of await resultsOf(fetch, id)) {
            if (custom_id.startsWith(name)) return { id };
            break;
          }
          others.add(`${name} ${id}`);
        }
        return candidates.some(({ processing_status }) => processing_status !== "ended") ? "undecided" : "absent";
      },

      async status(fetch, id) {
        const { processing_status, request_counts: counts } = await api(fetch).retrieve(id);
        return { hasEnded: processing_status === "ended", done: counts.succeeded + counts.errored };
      },

      async *results(fetch, id) {
        for await (const { custom_id, result } of await resultsOf(fetch, id)) {
          if (result.type === "errored") yield { id: custom_id, fault: { body: result.error } };
          if (result.type === "succeeded")
            yield { id: custom_id, events: readAnthropicStream(asStream(result.message)) };
        }
      },

      cancel: (fetch, id) => api(fetch).cancel(id),
    };

    /** The SDK moves these options to headers for an ordinary call, and the exchange sends them there for a batch. */
    function withoutHeaders(params: string): string {
      const names = ["workspace_id", "user_profile_id"].filter((name) => name in target.options);
      return names.reduce(
        (json, name) => json.replace(`"${name}":${JSON.stringify(target.options[name])},`, ""),
        params,
      );
    }
  },
};

function* asStream(message: Anthropic.Message): Generator<Anthropic.RawMessageStreamEvent> {
  yield { type: "message_start", message };
  for (const [index, block] of message.content.entries()) {
    const [start, delta] = [
      { type: "content_block_start", index } as const,
      { type: "content_block_delta", index } as const,
    ];
    if (block.type === "text") {
      yield { ...start, content_block: { ...block, text: "" } };
      yield { ...delta, delta: { type: "text_delta", text: block.text } };
    } else if (block.type === "thinking") {
      yield { ...start, content_block: { ...block, thinking: "" } };
      yield {
        ...delta,
        delta: { type: "thinking_delta", thinking: block.thinking },
      } as Anthropic.RawMessageStreamEvent;
    } else {
      yield { ...start, content_block: block } as Anthropic.RawMessageStreamEvent;
    }
  }
  yield { type: "message_delta", delta: message } as unknown as Anthropic.RawMessageStreamEvent;
}
