import { once } from "node:events";
import { createServer } from "node:http";

const sse = (events) =>
  events.map((each) => `${each.type ? `event: ${each.type}\n` : ""}data: ${JSON.stringify(each)}\n\n`).join("");
const jsonl = (lines) => lines.map((line) => `${JSON.stringify(line)}\n`).join("");
const lastText = (content) => (typeof content === "string" ? content : (content.at(-1).text ?? content.at(-1).content));

/** Every answer takes 12 tokens in and 6 out. An answer is a text, `{ text, isCut }`, `{ tool }`, `{ status }` or `{ unrun }`. */
const anthropicMessage = ({ text, tool, isCut }) => ({
  type: "message",
  role: "assistant",
  content: [tool ? { type: "tool_use", id: "toolu_1", name: tool, input: { n: 1 } } : { type: "text", text }],
  stop_reason: tool ? "tool_use" : isCut ? "max_tokens" : "end_turn",
  usage: { input_tokens: 12, output_tokens: isCut ?? 6 },
});
const anthropicError = (status) => ({
  type: "error",
  error: { type: status === 400 ? "invalid_request_error" : "api_error", message: "no good" },
});
const chatCompletion = ({ text = null, tool }, field) => ({
  choices: [
    {
      index: 0,
      [field]: {
        content: text,
        ...(tool && {
          tool_calls: [{ id: "call_1", type: "function", function: { name: tool, arguments: '{"n":1}' } }],
        }),
      },
      finish_reason: tool ? "tool_calls" : "stop",
    },
  ],
  usage: { prompt_tokens: 12, completion_tokens: 6, total_tokens: 18 },
});
const response = ({ text }) => ({
  status: "completed",
  output: [{ type: "message", content: [{ type: "output_text", text }] }],
  usage: { input_tokens: 12, output_tokens: 6 },
});
const geminiResponse = ({ text, tool }) => ({
  candidates: [
    { content: { parts: [tool ? { functionCall: { name: tool, args: { n: 1 } } } : { text }] }, finishReason: "STOP" },
  ],
  usageMetadata: { promptTokenCount: 12, candidatesTokenCount: 6 },
});

function userIn(body) {
  if (!body.contents) return lastText((body.messages ?? body.input).at(-1).content);
  const part = body.contents.at(-1).parts.at(-1);
  return part.text ?? Object.values(part.functionResponse.response)[0];
}

/**
 * Anthropic, OpenAI and Gemini on one loopback server, with their batch APIs. A batch ends when it is first polled,
 * unless `isHeld` is set, and gives its results last first. `intercept` may answer a request in the server's place.
 */
export async function batchServer(answer = ({ user }) => user.toUpperCase()) {
  const [files, jobs, ordinary, requests] = [new Map(), [], [], []];
  const ask = (body, isBatched) => {
    const given = answer({ user: userIn(body), body, isBatched });
    return typeof given === "string" ? { text: given } : given;
  };
  const create = (fields, entries) => {
    if (
      new Set(entries.map(({ id }) => id)).size < entries.length ||
      !entries.every(({ id }) => /^[\w-]{1,64}$/.test(id))
    )
      throw new Error("a bad custom_id");
    if (entries.some(({ body }) => body.stream || body.stream_options)) throw new Error("a batch cannot stream");
    const job = {
      id: `job${jobs.length}`,
      at: new Date(),
      ...fields,
      entries,
      users: entries.map(({ body }) => userIn(body)),
    };
    jobs.push(job);
    return job;
  };
  const end = (job, answered = Infinity) => {
    job.results ??= job.entries
      .map(({ id, body }, at) => ({ id, ...(at < answered ? ask(body, true) : { unrun: true }) }))
      .reverse();
    return job;
  };
  const named = (id) => jobs.find((job) => job.id === id);
  const polled = (id) => (state.isHeld ? named(id) : end(named(id)));
  const cancel = (id) => Object.assign(end(named(id), 1), { isCancelled: true });

  const asAnthropic = ({ id, at, entries, results }) => ({
    id,
    created_at: at,
    processing_status: results ? "ended" : "in_progress",
    request_counts: {
      processing: results ? 0 : entries.length,
      succeeded: results?.length ?? 0,
      errored: 0,
      canceled: 0,
      expired: 0,
    },
    results_url: results ? `${state.resultsHost ?? state.url}/v1/messages/batches/${id}/results` : null,
  });
  const anthropicLine = ({ id, ...result }) => {
    if (result.unrun) return { custom_id: id, result: { type: "expired" } };
    if (result.status) return { custom_id: id, result: { type: "errored", error: anthropicError(result.status) } };
    return { custom_id: id, result: { type: "succeeded", message: anthropicMessage(result) } };
  };
  const asOpenAi = ({ id, at, metadata, endpoint, results }) => {
    const batch = { id, created_at: Math.floor(at / 1000), metadata, status: "in_progress" };
    if (!results) return batch;
    const lineOf = ({ id: custom_id, ...result }) => {
      if (result.unrun) return { custom_id, response: null, error: { code: "batch_expired", message: "too late" } };
      const whole = endpoint === "/v1/responses" ? response(result) : chatCompletion(result, "message");
      return {
        custom_id,
        response: {
          status_code: result.status ?? 200,
          body: result.status ? { error: { message: "no good" } } : whole,
        },
      };
    };
    const isBad = ({ status, unrun }) => status || unrun;
    files.set(`${id}-out`, jsonl(results.filter((each) => !isBad(each)).map(lineOf)));
    files.set(`${id}-err`, jsonl(results.filter(isBad).map(lineOf)));
    const status = results.some(({ unrun }) => unrun) ? "expired" : "completed";
    return { ...batch, status, output_file_id: `${id}-out`, error_file_id: results.some(isBad) ? `${id}-err` : null };
  };
  const asGemini = ({ id, at, displayName, results }) => {
    const isExpired = results?.some(({ unrun }) => unrun);
    const inlinedResponses = results?.map(({ id: key, status, ...result }) => ({
      metadata: { key },
      ...(status
        ? { error: { code: status === 400 ? 3 : 13, message: "no good" } }
        : { response: geminiResponse(result) }),
    }));
    const state = `BATCH_STATE_${!results ? "RUNNING" : isExpired ? "EXPIRED" : "SUCCEEDED"}`;
    const output = results && !isExpired ? { inlinedResponses: { inlinedResponses } } : undefined;
    return { name: `batches/${id}`, metadata: { displayName, createTime: at, state, output } };
  };
  const direct = (text, stream) => {
    const body = JSON.parse(text);
    ordinary.push(userIn(body));
    const result = ask(body, false);
    return result.status
      ? { code: result.status, body: result.body ?? anthropicError(result.status) }
      : { events: stream(result) };
  };
  const list = (shape) => jobs.map(shape).reverse();

  const routes = {
    "POST /v1/messages": (text) =>
      direct(text, (result) => {
        const { content, stop_reason, ...message } = anthropicMessage(result);
        return [
          { type: "message_start", message: { ...message, content: [] } },
          {
            type: "content_block_start",
            index: 0,
            content_block: result.tool ? content[0] : { type: "text", text: "" },
          },
          ...(result.tool
            ? []
            : [{ type: "content_block_delta", index: 0, delta: { type: "text_delta", text: result.text } }]),
          { type: "message_delta", delta: { stop_reason }, usage: message.usage },
        ];
      }),
    "POST /v1/messages/batches": (text) =>
      asAnthropic(
        create(
          {},
          JSON.parse(text).requests.map(({ custom_id, params }) => ({ id: custom_id, body: params })),
        ),
      ),
    "GET /v1/messages/batches": () => ({ data: list((job) => asAnthropic(polled(job.id))), has_more: false }),
    "GET /v1/messages/batches/ID": (_, id) => asAnthropic(polled(id)),
    "GET /v1/messages/batches/ID/results": (_, id) => jsonl(named(id).results.map(anthropicLine)),
    "POST /v1/messages/batches/ID/cancel": (_, id) => asAnthropic(cancel(id)),

    "POST /v1/chat/completions": (text) => direct(text, (result) => [chatCompletion(result, "delta")]),
    "POST /v1/responses": (text) =>
      direct(text, (result) => [
        { type: "response.output_text.delta", delta: result.text },
        { type: "response.completed", response: response(result) },
      ]),
    async "POST /v1/files"(text, _, headers) {
      const form = await new Response(text, { headers }).formData();
      if (form.get("purpose") !== "batch") throw new Error("a file with no purpose");
      const id = `file${files.size}`;
      files.set(id, await form.get("file").text());
      return { id };
    },
    "POST /v1/batches"(text) {
      const { input_file_id: file, endpoint, metadata } = JSON.parse(text);
      const lines = files.get(file).trimEnd().split("\n").map(JSON.parse);
      if (lines.some(({ url, body }) => url !== endpoint || body.model !== lines[0].body.model))
        throw new Error("a mixed batch");
      return asOpenAi(
        create(
          { endpoint, metadata },
          lines.map(({ custom_id, body }) => ({ id: custom_id, body })),
        ),
      );
    },
    "GET /v1/batches": () => ({ data: list(asOpenAi), has_more: false }),
    "GET /v1/batches/ID": (_, id) => asOpenAi(polled(id)),
    "GET /v1/files/ID/content": (_, id) => files.get(id),
    "POST /v1/batches/ID/cancel": (_, id) => asOpenAi(cancel(id)),

    "POST /v1beta/models/M:streamGenerateContent": (text) => direct(text, (result) => [geminiResponse(result)]),
    "POST /v1beta/models/M:batchGenerateContent"(text) {
      if (Buffer.byteLength(text) > 20_000_000) throw new Error("over 20 MB");
      const { displayName, inputConfig } = JSON.parse(text).batch;
      return asGemini(
        create(
          { displayName },
          inputConfig.requests.requests.map(({ metadata, request }) => ({ id: metadata.key, body: request })),
        ),
      );
    },
    "GET /v1beta/batches": () => ({ operations: list(asGemini) }),
    "GET /v1beta/batches/ID": (_, id) => asGemini(polled(id)),
    "POST /v1beta/batches/ID:cancel": (_, id) => cancel(id) && {},
  };

  const server = createServer(async (incoming, outgoing) => {
    const chunks = await incoming.toArray().catch(() => undefined);
    if (!chunks) return;
    const { pathname } = new URL(incoming.url, state.url);
    const [id] = /job\d+(-\w+)?/.exec(pathname) ?? [];
    const route = `${incoming.method} ${pathname.replace(id, "ID").replace(/models\/[^:]+/, "models/M")}`;
    requests.push({ route, headers: incoming.headers });
    const handle = () => routes[route](Buffer.concat(chunks).toString(), id, incoming.headers);
    const isCreation = /^POST .*(batches|batchGenerateContent)$/.test(route);
    const reply = await (async () => (await state.intercept?.({ route, isCreation, handle })) ?? handle())().catch(
      ({ message }) => ({ code: 400, body: { error: { message } } }),
    );
    if (reply === "cut") return void outgoing.socket.destroy();
    outgoing.writeHead(reply.code ?? 200, { "content-type": reply.events ? "text/event-stream" : "application/json" });
    outgoing.end(
      reply.events ? sse(reply.events) : typeof reply === "string" ? reply : JSON.stringify(reply.body ?? reply),
    );
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const stop = () => void server.close().closeAllConnections();
  const state = {
    url: `http://127.0.0.1:${server.address().port}`,
    jobs,
    ordinary,
    requests,
    create,
    stop,
    isHeld: false,
  };
  return state;
}

export const KEYS = { ANTHROPIC_API_KEY: "key-a", OPENAI_API_KEY: "key-o", GEMINI_API_KEY: "key-g" };

export const addressesOf = ({ url }) => ({
  ANTHROPIC_BASE_URL: url,
  OPENAI_BASE_URL: `${url}/v1`,
  GOOGLE_GEMINI_BASE_URL: url,
});

/** An ordinary call costs $0.018, and one in a batch half of that. */
export const batchConfig = ({ url }) => `model_profiles:
  anthropic: { provider: anthropic, model: claude-haiku-5-5, max_tokens: 10, cost_per_token: 0.001 }
  unlimited: { provider: anthropic, model: claude-sonnet-5-5, cost_per_token: 0.001 }
  openai: { provider: openai, model: gpt-6-luna, max_tokens: 10, cost_per_token: 0.001 }
  gemini: { provider: gemini, model: gemini-3.8-flash, max_tokens: 10, cost_per_token: 0.001 }
  plain: { provider: openai-compatible, model: tiny, base_url: "${url}/v1", max_tokens: 10, cost_per_token: 0.001 }
`;
