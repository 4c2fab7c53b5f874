import { type ModelEvent, type ModelRequest, parseJson, stringifyJson } from "@orchestra/core";
import { markIntegers, unmarkIntegers } from "@orchestra/core/internal";

// The SDKs would round a long integer in a tool's arguments, so all that they handle has such integers marked.

/** The body in whole lines, each with its long integers marked. */
export async function* markedLines(body: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  let pending: Uint8Array[] = [];
  for await (const bytes of body) {
    const end = Math.max(bytes.lastIndexOf(0x0a), bytes.lastIndexOf(0x0d)) + 1;
    if (end > 0) {
      yield marked([...pending, bytes.subarray(0, end)]);
      pending = [];
    }
    if (end < bytes.length) pending.push(bytes.subarray(end));
  }
  if (pending.length > 0) yield marked(pending);
}

// Latin-1 gives back every byte as it came.
function marked(chunks: readonly Uint8Array[]): Uint8Array {
  return Buffer.from(Buffer.concat(chunks).toString("latin1").split("\n").map(markIntegers).join("\n"), "latin1");
}

/** The request as an adapter takes it. */
export function withMarks(request: ModelRequest): ModelRequest {
  const messages = request.messages.map((message) =>
    message.echo ? { ...message, echo: JSON.parse(markIntegers(stringifyJson(message.echo))) } : message,
  );
  return { ...request, messages };
}

/** An adapter's event as a run takes it. */
export function withoutMarks(event: ModelEvent): ModelEvent {
  if (event.type === "tool-call") return { ...event, arguments: unmarkIntegers(event.arguments) };
  return event.type === "echo" ? { ...event, data: parseJson(unmarkIntegers(JSON.stringify(event.data))) } : event;
}
