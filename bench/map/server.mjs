import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";

export const SYSTEM =
  "Which team should take this ticket: billing, delivery, account or product? Answer with one word.";

const TEAMS = ["billing", "delivery", "account", "product"];
const WORDS = "my order was charged twice and the parcel has not arrived so please tell me how to reset it".split(" ");

/** About 200 characters, and no two alike. */
export const ticket = (index) =>
  `Ticket ${index}: ${Array.from({ length: 40 }, (_, at) => WORDS[(index + at * at) % WORDS.length]).join(" ")}`;

export const answerTo = (index) => TEAMS[index % TEAMS.length];

/** OpenAI's chat route on loopback. It answers at once, streamed or not, with text or with a call of the first tool. */
export async function startServer() {
  const fake = { calls: 0 };
  const server = createServer(async (request, response) => {
    const { model, messages, stream, tools, response_format: format } = await json(request).catch(() => ({}));
    if (!messages) return response.writeHead(404).end();
    fake.calls++;
    const team = answerTo(Number(/Ticket (\d+)/.exec(JSON.stringify(messages.at(-1)))?.[1] ?? 0));
    const call = tools && { name: tools[0].function.name, arguments: JSON.stringify({ team }) };
    const message = call
      ? { role: "assistant", content: null, tool_calls: [{ id: "call", type: "function", function: call }] }
      : { role: "assistant", content: format ? JSON.stringify({ team }) : team };
    const choice = { index: 0, [stream ? "delta" : "message"]: message, finish_reason: "stop" };
    const usage = { prompt_tokens: 80, completion_tokens: 1, total_tokens: 81 };
    const body = JSON.stringify({ id: "1", object: "chat.completion", created: 0, model, choices: [choice], usage });
    response.writeHead(200, {
      "content-type": stream ? "text/event-stream" : "application/json",
      "x-ratelimit-limit-requests": 1e8,
      "x-ratelimit-limit-tokens": 1e11,
    });
    response.end(stream ? `data: ${body}\n\ndata: [DONE]\n\n` : body);
  });
  await once(server.listen({ port: 0, host: "127.0.0.1", backlog: 4096 }), "listening");
  const close = () => server.close().closeAllConnections();
  return Object.assign(fake, { url: `http://127.0.0.1:${server.address().port}/v1`, close });
}
