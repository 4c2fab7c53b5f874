import { ReadBuffer, serializeMessage, type Transport } from "@modelcontextprotocol/client";
import { unmarkIntegers } from "@orchestra/core/internal";
import type { RunningProcess } from "@orchestra/scripts/internal";

/**
 * MCP on the standard streams of a process of ours. The SDK's own transport ends only the process that it started, and
 * behind `npx` or `uvx` that is not the server.
 */
export function processTransport(server: RunningProcess, maxBytes: number, onOverflow: () => void): Transport {
  const buffer = new ReadBuffer({ maxBufferSize: maxBytes });

  function receive(chunk: Buffer): void {
    try {
      buffer.append(chunk);
    } catch {
      onOverflow();
      void server.stop();
    }
    for (;;) {
      try {
        const message = buffer.readMessage();
        if (!message) return;
        transport.onmessage?.(message);
      } catch (error) {
        // A line of JSON that is no message, such as a log's.
        transport.onerror?.(error as Error);
      }
    }
  }

  const transport: Transport = {
    async start() {
      server.stdout.on("data", receive);
      void server.ended.then(() => transport.onclose?.());
    },
    async send(message) {
      server.stdin.write(unmarkIntegers(serializeMessage(message)));
    },
    close: () => server.stop(),
  };
  return transport;
}
