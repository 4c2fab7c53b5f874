import { pipeline, Readable } from "node:stream";
import { ReadableStream as NodeStream } from "node:stream/web";
import { createBrotliDecompress, createUnzip } from "node:zlib";
import { unmarkIntegers } from "@orchestra/core/internal";
import type { Dispatcher } from "undici";
import { markedLines } from "../json/long-integers.ts";
import { type ApiError, errorInResponse, errorInStream } from "./api-error.ts";
import { SizeLimit } from "./size-limit.ts";

/** Gives the headers that prove who sends one request, such as a signature or a token that expires. */
export type Authorize = (request: { method: string; url: URL; body?: string }) => Promise<Record<string, string>>;

/** The credentials that go with every request to one address. */
export interface Credentials {
  readonly headers: Readonly<Record<string, string>>;
  readonly query: URLSearchParams;
  readonly authorize?: Authorize;
  /** Text that must never be shown. */
  readonly secrets: readonly string[];
  /** What to do when the server turns these credentials down. */
  readonly remedy: string;
}

/**
 * The HTTP side of one call, handed to an SDK as its `fetch`. The SDKs drop headers, print error bodies, leave sockets
 * open and read keys from `process.env`, each in its own way, so those things are done here for all of them.
 */
export interface Exchange {
  readonly fetch: typeof fetch;
  /** The same, with the body alone, for an SDK that needs no `Response`. */
  send(address: string | URL | Request, init?: RequestInit): Promise<AsyncIterable<Uint8Array>>;
  /** How far the last request got. */
  stage(): "unsent" | "unauthorized" | "sent" | "dropped" | "answered";
  /** Whether the last request got an error status, so that no answer began. */
  wasRefused(): boolean;
  /** The end of what the server sent. */
  tail(): string;
  /** The server's own account of a failure, from an error status or from inside a stream. */
  apiError(): ApiError | undefined;
  /** Text that must never be shown: the credentials', and the last request's own. */
  secrets(): readonly string[];
  readonly size: SizeLimit;
  close(): void;
}

/** Any other header may have come from the environment, whichever host the request is for. */
const SDK_HEADERS = ["accept", "content-type", "user-agent", "anthropic-version"];
/** Some firewalls turn away a request that names no client. */
const OWN_HEADERS = { "accept-encoding": "identity", "user-agent": "orchestra" };
const KEPT_CHARACTERS = 16_384;
/** Without one, undici makes an error and its stack trace for every call. */
const CLOSED = new Error("The call has ended.");

export async function loadTransport(): Promise<(credentials: Credentials, signal: AbortSignal) => Exchange> {
  const { default: undici } = await import("undici");

  return (credentials, signal) => {
    let response: Dispatcher.ResponseData | undefined;
    let stage: "unsent" | "unauthorized" | "sent" | "dropped" = "unsent";
    let proof: Record<string, string> = {};
    let text = "";
    const size = new SizeLimit();

    // Not by `fetch`, whose layers of streams cost more than all the rest of a call.
    async function send(address: string | URL | Request, init: RequestInit = {}): Promise<AsyncIterable<Uint8Array>> {
      signal.throwIfAborted();
      close();
      response = undefined;
      text = "";
      const url = new URL(String(address));
      for (const [name, value] of credentials.query) url.searchParams.set(name, value);
      const upload = init.body instanceof NodeStream ? Readable.fromWeb(init.body) : undefined;
      const isKept = (name: string): boolean => SDK_HEADERS.includes(name) || (name === "content-length" && !!upload);
      const kept = [...new undici.Headers(init.headers as never)].filter(([name]) => isKept(name));
      const { method = "GET" } = init;
      const sent = init.body && !upload ? unmarkIntegers(init.body as string) : undefined;
      stage = "unauthorized";
      if (credentials.authorize) proof = await credentials.authorize({ method, url, body: sent });
      stage = "sent";
      // It follows no redirect, which would carry the prompt, and some vendors' keys, to a host that nobody chose.
      response = await undici
        .request(url, {
          method: method as Dispatcher.HttpMethod,
          body: upload ?? sent,
          headers: { ...OWN_HEADERS, ...Object.fromEntries(kept), ...credentials.headers, ...proof },
          // By default it gives up after 300 silent seconds, which a model on a CPU can spend on the prompt alone.
          headersTimeout: 0,
          bodyTimeout: 0,
          signal,
        })
        .catch((error: unknown) => {
          if (wasDropped(error)) stage = "dropped";
          throw error;
        });
      // Whoever reads the body gets its errors. One that comes while nobody does must not end the process.
      const body = decoded(response).on("error", () => {});
      if (isOk(response)) return markedLines(keepingTail(body));

      const decoder = new TextDecoder();
      for await (const bytes of body) {
        text += decoder.decode(bytes, { stream: true });
        if (text.length > KEPT_CHARACTERS) break;
      }
      throw new Error(`HTTP ${response.statusCode}`);
    }

    async function* keepingTail(body: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
      const decoder = new TextDecoder();
      for await (const bytes of body) {
        const piece = decoder.decode(bytes, { stream: true });
        size.read(piece);
        text += piece;
        if (text.length > 2 * KEPT_CHARACTERS) text = text.slice(-KEPT_CHARACTERS);
        yield bytes;
      }
    }

    function close(): void {
      response?.body.destroy(CLOSED);
    }

    function apiError(): ApiError | undefined {
      if (!response) return undefined;
      const head = { status: response.statusCode, headers: headersOf(response) };
      return isOk(response) ? errorInStream(head, text) : errorInResponse(head, text);
    }

    return {
      send,
      fetch: async (address, init) =>
        new Response(streamOf(await send(address, init)), { headers: headersOf(response) }),
      stage: () => (response ? "answered" : stage),
      wasRefused: () => response !== undefined && !isOk(response),
      tail: () => text,
      apiError,
      secrets: () => [
        ...credentials.secrets,
        ...[proof.authorization?.replace(/^Bearer /, ""), proof["x-amz-security-token"]].flatMap((text) => text || []),
      ],
      size,
      close,
    };
  };
}

/** It reads nothing ahead, so that what came before an error is not lost with it. */
export function streamOf(chunks: AsyncIterable<Uint8Array>): ReadableStream<Uint8Array> {
  return NodeStream.from(chunks) as ReadableStream<Uint8Array>;
}

/** A gateway may compress though it was asked not to, and by then the answer is paid for. */
function decoded({ body, headers }: Dispatcher.ResponseData): Readable {
  const encoding = String(headers["content-encoding"]).toLowerCase();
  if (encoding === "br") return pipeline(body, createBrotliDecompress(), () => {});
  return encoding === "gzip" || encoding === "deflate" ? pipeline(body, createUnzip(), () => {}) : body;
}

const isOk = ({ statusCode }: Dispatcher.ResponseData): boolean => statusCode >= 200 && statusCode < 300;

function headersOf(response: Dispatcher.ResponseData | undefined): Headers {
  // What is not Latin-1 is in no header that we read, and `Headers` would throw on it.
  const ascii = (value: unknown): string =>
    [value]
      .flat()
      .join(", ")
      .replaceAll(/[^ -~]/g, "?");
  return new Headers(Object.entries(response?.headers ?? {}).map(([name, value]) => [name, ascii(value)]));
}

/** The connection was made and then lost, so the server may have done the work and billed it. */
function wasDropped(error: unknown): boolean {
  const { code = "", message = "" } = error as Partial<NodeJS.ErrnoException>;
  // Node also reports a failed TLS handshake as a reset.
  return ["UND_ERR_SOCKET", "ECONNRESET", "EPIPE"].includes(code) && !message.includes("before secure TLS");
}
