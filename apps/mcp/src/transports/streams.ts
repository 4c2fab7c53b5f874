import { finished, PassThrough, type Readable, type Writable } from "node:stream";
import { StdioServerTransport, serveStdio } from "@modelcontextprotocol/server/stdio";
import { Calls } from "../calls.ts";
import { Session } from "../session.ts";
import { createServer, type McpOptions } from "./create-server.ts";

/** Room for the largest input that a run takes by default, escaped as JSON. */
const MAX_MESSAGE_BYTES = 160 * 1024 * 1024;

export interface StreamServer {
  /** The client has gone. */
  readonly abandoned: Promise<void>;
  /** Stops the runs, and waits until they are saved and every request has its answer. */
  close(): Promise<void>;
}

/** Serves one client, a line of JSON for each message. */
export function serveStreams(input: Readable, output: Writable, options: McpOptions): StreamServer {
  const connection = { session: new Session(options), calls: new Calls() };
  // The transport would drop the answers that are due when its input ends, so it is not told.
  const endless = input.pipe(new PassThrough(), { end: false });
  const transport = new StdioServerTransport(endless, output, { maxBufferSize: MAX_MESSAGE_BYTES });
  const handle = serveStdio(() => createServer(options, connection), { transport, onerror: options.onError });
  const abandoned = new Promise<void>((resolve) => {
    const { onclose } = transport;
    transport.onclose = () => {
      onclose?.();
      resolve();
    };
    finished(input, { writable: false }, () => resolve());
  });
  return {
    abandoned,
    async close() {
      await connection.calls.close();
      await handle.close();
    },
  };
}
