import { lookup } from "node:dns/promises";
import { once, setMaxListeners } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { getRequestListener, type HttpBindings } from "@hono/node-server";
import { OrchestraError } from "@orchestra/core";
import { messageOf } from "@orchestra/core/report";
import { Hono } from "hono";
import { bracketed, readHost, unbracketed } from "./addresses.ts";
import { type Guarded, guards } from "./guards.ts";
import { type GuardOptions, type Rules, rulesFor } from "./rules.ts";

/** How long responses get to finish once the server closes. */
const GRACE_MS = 2000;

/** Where a server listens, and whom it lets in. */
export interface ListenOptions extends GuardOptions {
  /** Default: 127.0.0.1. Anything but loopback needs a token. */
  readonly host?: string;
  /** 0 takes a free one. */
  readonly port: number;
  /** Hears what a handler throws. The client gets a 500 without the details. Default: `console.error`. */
  readonly onError?: (error: unknown) => void;
}

/** The options that every server takes from its user. */
export type ServerOptions = Omit<ListenOptions, "tokenOptional" | "browser" | "refusalBody">;

/** Who sent a request. */
export interface Caller {
  /** The request carried the token. Never true on a server that has none. */
  readonly hasToken: boolean;
  /** Aborts if the client leaves before the response ends, or when the server begins to close. */
  readonly signal: AbortSignal;
}

/** A Hono app's `fetch` is one, and finds the caller in `c.env`. */
export type Handler = (request: Request, caller: Caller) => Response | Promise<Response>;

/** A server that is running. */
export interface Listening {
  /** Where this machine reaches it, with no final slash. */
  readonly url: string;
  /** The one that it took. */
  readonly port: number;
  /** Other machines can reach it, directly or through a proxy. */
  readonly exposed: boolean;
  /** Takes no more requests, aborts every caller's signal, and cuts the connections that outlast two seconds. */
  close(): Promise<void>;
}

/** Serves a handler, with every guard before every route. */
export async function listen(handler: Handler, options: ListenOptions): Promise<Listening> {
  const { host = "127.0.0.1", port } = options;
  const name = readHost(host);
  const cannotListen = (error: unknown): never => {
    throw listenError(error, host, port);
  };
  // The address decides whether a token is needed, as a name can stand for anything.
  const { address } = await lookup(unbracketed(host)).catch(cannotListen);
  const rules = rulesFor(name, address, options);
  const closing = new AbortController();
  setMaxListeners(0, closing.signal);

  const app = guarded(handler, rules, closing.signal, options.onError ?? console.error);
  const server = createServer(
    getRequestListener((request, bindings) => app.fetch(realRequest(request), bindings), {
      // The vendors' SDKs share this process, and need the real Request and Response.
      overrideGlobalObjects: false,
      errorHandler: () => rules.refuse({ status: 400, code: "bad_request", message: "Check the URL and the Host." }),
    }),
  );
  await once(server.listen(port, address), "listening").catch(cannotListen);
  const bound = (server.address() as AddressInfo).port;
  const reachable = address === "0.0.0.0" || address === "::" ? "127.0.0.1" : bracketed(address);
  let closed: Promise<void> | undefined;
  return {
    url: `http://${reachable}:${bound}`,
    port: bound,
    exposed: rules.exposed,
    close: () => (closed ??= shutDown(server, closing)),
  };
}

/** The adapter's own is a look-alike, which `new Request(request)` cannot copy. */
function realRequest({ url, method, headers, body, signal }: Request): Request {
  return new Request(url, { method, headers: [...headers], body, signal, duplex: "half" } as RequestInit);
}

type App = Hono<Guarded & { Bindings: HttpBindings }>;

function guarded(handler: Handler, rules: Rules, closing: AbortSignal, onError: ListenOptions["onError"]): App {
  const app: App = new Hono();
  app.use(...guards(rules));
  app.use(async (c) => {
    const signal = whileWanted(c.env, closing);
    return handler(c.req.raw, { hasToken: c.get("hasToken") ?? false, signal });
  });
  app.onError((error, c) => {
    if (!c.env.outgoing.destroyed) onError?.(error);
    return rules.refuse({ status: 500, code: "internal", message: "The server failed. Its log says why." });
  });
  return app;
}

/** On Node 20, `AbortSignal.any` would keep something of every request for as long as the server lives. */
function whileWanted({ outgoing }: HttpBindings, closing: AbortSignal): AbortSignal {
  if (closing.aborted || outgoing.destroyed) return AbortSignal.abort();
  const wanted = new AbortController();
  const abort = (): void => wanted.abort();
  closing.addEventListener("abort", abort);
  outgoing.once("close", () => {
    closing.removeEventListener("abort", abort);
    if (!outgoing.writableFinished) abort();
  });
  return wanted.signal;
}

async function shutDown(server: Server, closing: AbortController): Promise<void> {
  const closed = once(server.close(), "close");
  closing.abort();
  // A connection that is kept alive falls idle only once its response has ended.
  const sweep = setInterval(() => server.closeIdleConnections(), 20);
  const cut = setTimeout(() => server.closeAllConnections(), GRACE_MS);
  await closed;
  clearInterval(sweep);
  clearTimeout(cut);
}

function listenError(cause: unknown, host: string, port: number): OrchestraError {
  const notHere = `"${host}" is not an address of this machine. Check --host, and give a port with --port.`;
  const known: Record<string, string> = {
    EADDRINUSE: `Port ${port} of ${host} is in use. Stop what is using it, or choose another with --port.`,
    EACCES: `This user may not listen on port ${port}. Choose one above 1023 with --port.`,
    EADDRNOTAVAIL: notHere,
    ENOTFOUND: notHere,
    EAI_AGAIN: notHere,
  };
  const message = known[(cause as NodeJS.ErrnoException).code ?? ""];
  return new OrchestraError("invalid_configuration", message ?? `Cannot listen on ${host}: ${messageOf(cause)}`, {
    cause,
  });
}
