import { createMcpHandler, isLegacyRequest, type ServerContext } from "@modelcontextprotocol/server";
import { type Caller, type Listening, type ListenOptions, listen, type ServerOptions } from "@orchestra/server";
import { Calls } from "../calls.ts";
import { Session } from "../session.ts";
import { createServer, type McpOptions } from "./create-server.ts";
import { ANY_SIZE, HttpSessions, rpcError } from "./http-sessions.ts";

const PATH = "/mcp";

const callerOf = ({ http }: ServerContext): Caller => http?.authInfo?.extra?.caller as Caller;

/** Serves Streamable HTTP. Without a `token`, nobody may use the tools that write or run new code. */
export async function serveHttp(options: McpOptions & ServerOptions): Promise<Listening> {
  const calls = new Calls();
  const sessions = new HttpSessions((onCancelled) =>
    createServer(options, { session: new Session(options), calls, callerOf, onCancelled }),
  );
  // From revision 2026-07-28 of the protocol, each request stands alone.
  const sessionless = createMcpHandler(
    () => createServer(options, { session: new Session(options, false), calls, callerOf }),
    { legacy: "reject", maxRequestBodySize: ANY_SIZE },
  );

  const handle = async (request: Request, caller: Caller): Promise<Response> => {
    if (new URL(request.url).pathname.replace(/\/$/, "") !== PATH) {
      return Response.json(rpcError(`This server speaks Streamable HTTP, at ${PATH}.`), { status: 404 });
    }
    const authInfo = { token: "", clientId: "", scopes: [], extra: { caller } };
    const hasSession = await isLegacyRequest(request, undefined, { maxRequestBodySize: ANY_SIZE });
    return (hasSession ? sessions : sessionless).fetch(request, { authInfo });
  };
  const refusalBody: ListenOptions["refusalBody"] = ({ message }) => rpcError(message);
  const server = await listen(handle, { ...options, tokenOptional: true, refusalBody });
  return {
    ...server,
    url: server.url + PATH,
    async close() {
      const closed = server.close();
      await calls.close();
      await Promise.all([sessions.close(), sessionless.close(), closed]);
    },
  };
}
