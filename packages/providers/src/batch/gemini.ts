import type { BatchJob, InlinedRequest, JobError } from "@google/genai";
import { markIntegers } from "@orchestra/core/internal";
import type { Exchange } from "../http/exchange.ts";
import { type BatchProtocol, CLOCK_ERROR_MS, type VendorFault } from "../model/batch-protocol.ts";
import { NO_KEY } from "../model/vendor.ts";
import { readGeminiStream } from "../protocols/gemini-stream.ts";

const ENDED = /SUCCEEDED|FAILED|CANCELLED|EXPIRED/;
/** A request's error has a code of gRPC's. Any other is the server's fault. */
const HTTP_STATUS: Readonly<Record<number, number>> = { 3: 400, 5: 404, 7: 403, 8: 429, 9: 400, 11: 400, 16: 401 };

const faultOf = ({ code = 0, ...error }: JobError): VendorFault => ({
  body: { error },
  status: code >= 400 ? code : (HTTP_STATUS[code] ?? 500),
});

/** The Gemini API's batches, with their requests inline. */
export const GEMINI_BATCHES: BatchProtocol = {
  // The count is our own limit, as all of a batch's answers come in one JSON document.
  limits: { count: 10_000, bytes: 20_000_000, bytesEach: 250 },
  async load({ id: model, endpoint }) {
    const { GoogleGenAI } = await import("@google/genai");
    const httpOptions = { baseUrl: endpoint, apiVersion: "v1beta" };
    const { batches } = new GoogleGenAI({ vertexai: false, apiKey: NO_KEY, httpOptions });
    const via = (fetch: Exchange["fetch"]) => ({ httpOptions: { fetch } });
    /** The status of a batch that has ended holds its results too. */
    let ended: BatchJob | undefined;

    return {
      async submit(fetch, { name }, requests) {
        const src = Array.from(
          requests(),
          ({ id, body }): InlinedRequest => ({ ...JSON.parse(markIntegers(body)), metadata: { key: id } }),
        );
        return (await batches.create({ model, src, config: { displayName: name, ...via(fetch) } })).name as string;
      },

      async find(fetch, { name, createdAt }) {
        for await (const job of await batches.list({ config: { pageSize: 100, ...via(fetch) } })) {
          if (job.displayName === name) return { id: job.name as string };
          if (Date.parse(job.createTime ?? "") < createdAt - CLOCK_ERROR_MS) break;
        }
        return "absent";
      },

      async status(fetch, name) {
        const job = await batches.get({ name, config: via(fetch) });
        ended = ENDED.test(job.state ?? "") ? job : undefined;
        return { hasEnded: ended !== undefined };
      },

      async *results(fetch, name) {
        const job = ended?.name === name ? ended : await batches.get({ name, config: via(fetch) });
        ended = undefined;
        for (const { metadata, response, error } of job.dest?.inlinedResponses ?? []) {
          const id = metadata?.key ?? "";
          yield response ? { id, events: readGeminiStream([response]) } : { id, fault: faultOf(error ?? {}) };
        }
      },

      cancel: (fetch, name) => batches.cancel({ name, config: via(fetch) }),
    };
  },
};
