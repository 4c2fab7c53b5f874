import { randomUUID } from "node:crypto";
import {
  type McpHandlerRequestOptions,
  type McpServer,
  type RequestId,
  WebStandardStreamableHTTPServerTransport as Transport,
} from "@modelcontextprotocol/server";

/** Most clients leave without ending their session. */
const MOST_SESSIONS = 256;

/** The guards have limited the body already. */
export const ANY_SIZE = Number.MAX_SAFE_INTEGER;

export const rpcError = (message: string, code = -32000): unknown => ({
  jsonrpc: "2.0",
  id: null,
  error: { code, message },
});

/** The clients that open with `initialize`, each with a server of its own. */
export class HttpSessions {
  /** The one that was used longest ago comes first. */
  readonly #open = new Map<string, Transport>();

  constructor(private readonly createServer: (onCancelled: (id: RequestId) => void) => McpServer) {}

  async fetch(request: Request, options: McpHandlerRequestOptions): Promise<Response> {
    const id = request.headers.get("mcp-session-id");
    const transport = id === null ? await this.#start() : this.#open.get(id);
    if (!transport) return Response.json(rpcError("The session has ended. Connect again.", -32001), { status: 404 });
    if (id !== null && this.#open.delete(id)) this.#open.set(id, transport);
    return transport.handleRequest(request, options);
  }

  async close(): Promise<void> {
    await Promise.all([...this.#open.values()].map((transport) => transport.close()));
  }

  /** It is kept only if its first request is an `initialize`. */
  async #start(): Promise<Transport> {
    const transport: Transport = new Transport({
      maxRequestBodySize: ANY_SIZE,
      sessionIdGenerator: randomUUID,
      onsessioninitialized: async (id) => {
        const [oldest] = this.#open.values();
        this.#open.set(id, transport);
        if (this.#open.size > MOST_SESSIONS) await oldest?.close();
      },
    });
    transport.onclose = () => this.#open.delete(transport.sessionId ?? "");
    await this.createServer((id) => transport.closeSSEStream(id)).connect(transport);
    return transport;
  }
}
