import { SentText } from "@orchestra/core/report";
import { ApiError } from "./api-error.ts";
import { completionOf, headOf, runHeader } from "./completion.ts";
import type { ChatRequest } from "./request.ts";
import type { ChatRun } from "./runs.ts";
import { ServerEvents } from "./server-events.ts";

/** The headers wait this long for the first text, so that a quick failure still gets a status of its own. */
const HOLD_HEADERS_MS = 1000;

const HEADERS = { "Content-Type": "text/event-stream", "Cache-Control": "no-cache", "X-Accel-Buffering": "no" };

/**
 * Passes on the tokens of `streamingAgent`. Without one, the answer is sent at the end.
 * Rejects if the run fails before the headers are sent. A later failure is the stream's last event.
 */
export function streamedResponse(
  run: ChatRun,
  request: ChatRequest,
  streamingAgent: string | undefined,
  explain: (error: unknown) => ApiError,
): Promise<Response> {
  return new Promise((respond, refuse) => {
    const events = new ServerEvents();
    const head = { ...headOf(request, "chat.completion.chunk"), ...(request.includeUsage && { usage: null }) };
    const chunk = (delta: object, finish_reason: string | null = null): object => ({
      ...head,
      choices: [{ index: 0, delta, logprobs: null, finish_reason }],
    });
    let isOpen = false;
    const open = (): void => {
      isOpen = true;
      respond(new Response(events.body, { headers: { ...HEADERS, ...runHeader(run) } }));
    };
    const say = (content: string): void => {
      if (!content) return;
      events.send(chunk({ content }));
      if (!isOpen) open();
    };
    const held = setTimeout(() => isOpen || open(), HOLD_HEADERS_MS);
    events.send(chunk({ role: "assistant", content: "" }));

    const sent = new SentText(run.run, streamingAgent, say);

    const finish = async (): Promise<void> => {
      const { content, finishReason, usage, orchestra } = await completionOf(run, request);
      const rest = sent.restOf(content);
      if (rest === undefined) throw replaced(run.id);
      say(rest);
      events.send({ ...chunk({}, finishReason), orchestra });
      if (request.includeUsage) events.send({ ...head, choices: [], usage });
      events.send("[DONE]");
      if (!isOpen) open();
    };
    finish()
      .catch((error: unknown) => (isOpen ? events.send(explain(error).body) : refuse(error)))
      .finally(() => {
        clearTimeout(held);
        events.end();
      });
  });
}

function replaced(id: string): ApiError {
  const message = `Discard the text so far: it was not the model's final answer. The whole answer is stored in the run ${id}.`;
  return new ApiError(424, "answer_replaced", message);
}
