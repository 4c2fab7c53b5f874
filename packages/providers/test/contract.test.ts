import { brotliCompressSync, gzipSync } from "node:zlib";
import { describe, expect, it, vi } from "vitest";
import { z } from "zod";
import { ask, requestOf, runAlone, user } from "./ask.ts";
import { answer, fake, KEY, WIRES } from "./fakes/wires.ts";

const Tree = z.object({
  get children() {
    return z.array(Tree);
  },
});
const SCHEMAS = {
  bounds: z.object({ score: z.int().min(1).max(5), by: z.email(), tags: z.array(z.string().max(9)).min(2).max(4) }),
  "optional fields": z.object({ note: z.string().optional(), line: z.int().nullable() }),
  "a union": z.object({
    it: z.discriminatedUnion("kind", [z.object({ kind: z.literal("a") }), z.object({ kind: z.literal("b") })]),
  }),
  "an enum of several types": z.object({ grade: z.literal(["a", 1, null]) }),
  "an array root": z.array(z.object({ file: z.string() })),
  "a map": z.record(z.string(), z.number()),
  recursion: Tree,
};

it("says so, and does not try again, when a server answers without streaming", async () => {
  const body = { choices: [{ message: { content: "Hello" }, finish_reason: "stop" }] };
  const { error } = await ask((await fake(WIRES.compatible, { body })).model);
  expect(error).toMatchObject({ retryable: false, message: expect.stringContaining("Turn on streaming") });
});

describe.each(Object.values(WIRES))("$name", (wire) => {
  const begun = [...wire.start, wire.text("Hel"), wire.text("lo")];
  const failing = (status, message = "No.", headers = {}) => ({ status, headers, body: wire.error(status, message) });

  it("streams text apart from thinking, and ends with usage and then the finish", async () => {
    const { model, requests } = await fake(wire, {
      frames: [...wire.start, wire.thinking("Hm"), wire.text("Hé"), wire.text("llo"), ...wire.end()],
    });
    const reply = await ask(model);
    expect(reply).toMatchObject({
      text: "Héllo",
      thinking: "Hm",
      warnings: [],
      usage: { inputTokens: 11, outputTokens: 7 },
    });
    expect(reply.events.at(-1)).toMatchObject({ type: "finish", reason: "stop" });
    expect(requests).toHaveLength(1);
    expect(JSON.stringify(requests[0].headers)).toContain(KEY);
    expect(JSON.stringify(requests[0].body)).not.toContain("temperature");
  });

  it("sends the system prompt, every turn, images, the limit and extra options", async () => {
    const { model, requests } = await fake(wire, undefined, { options: { seed: 4242 } });
    const picture = { role: "user", parts: [{ type: "image", mediaType: "image/png", data: "aW1hZ2U=" }] };
    const messages = [user("First"), { ...user("Second"), role: "assistant" }, picture];
    const { warnings } = await ask(model, { system: "Be brief", messages, maxTokens: 99, temperature: 0 });

    const sent = JSON.stringify(requests[0].body);
    for (const part of ["Be brief", "First", "Second", "aW1hZ2U=", '"seed":4242']) expect(sent).toContain(part);
    expect(wire.limitOf(requests[0].body)).toBe(99);
    const takesTemperature = !["anthropic", "gemini"].includes(wire.name);
    expect(sent.includes('"temperature":0')).toBe(takesTemperature);
    expect(warnings).toHaveLength(takesTemperature ? 0 : 1);
  });

  it("sends a PDF, or says that it cannot before any request", async () => {
    const { model, requests } = await fake(wire);
    const { error } = await ask(model, {
      messages: [{ role: "user", parts: [{ type: "pdf", name: "a.pdf", data: "cGRm", pages: 1 }] }],
    });
    if (["anthropic", "openai", "gemini", "openrouter"].includes(model.provider)) {
      expect(error).toBeUndefined();
      expect(JSON.stringify(requests[0].body)).toMatch(/application\/pdf.{0,12}cGRm|cGRm.{0,20}application\/pdf/);
    } else {
      expect(error.message).toContain("cannot be sent the PDF a.pdf");
      expect(requests).toEqual([]);
    }
  });

  // Ollama has neither a second name for its limit nor several answers.
  it.skipIf(wire.name === "ollama")("lets no option raise the limit, or ask for several answers", async () => {
    const chat = { max_tokens: 9000, max_completion_tokens: 9000, n_predict: 9000, n: 9000 };
    const options =
      { anthropic: { max_tokens: 9000 }, gemini: { maxOutputTokens: 9000, candidateCount: 9000 } }[wire.name] ?? chat;
    const { model, requests } = await fake(wire, undefined, { options });
    await ask(model, { maxTokens: 99 });
    expect(wire.limitOf(requests[0].body)).toBe(99);
    expect(JSON.stringify(requests[0].body)).not.toContain("9000");
  });

  it("constrains the answer to a plain schema", async () => {
    const { model, requests } = await fake(wire);
    const { warnings } = await ask(model, {
      json: { schema: z.toJSONSchema(z.object({ verdict: z.enum(["yes", "no"]) })) },
    });
    expect(wire.schemaOf(requests[0].body)).toMatchObject({ properties: { verdict: { enum: ["yes", "no"] } } });
    expect(warnings).toEqual([]);
  });

  it.each(Object.keys(SCHEMAS))(
    "is not rejected for a schema with %s, and says if it cannot enforce it",
    async (name) => {
      const { model, requests } = await fake(wire);
      const { error, warnings } = await ask(model, { json: { schema: z.toJSONSchema(SCHEMAS[name]) } });
      expect(error).toBeUndefined();
      expect(warnings).toHaveLength(wire.schemaOf(requests[0].body) ? 0 : 1);
    },
  );

  it("leaves a schema out of the next attempt once the server has refused it", async () => {
    const { model } = await fake(wire, ({ body }) =>
      wire.schemaOf(body) ? failing(400, "Schema is too complex") : answer(wire, "{}"),
    );
    const json = { schema: z.toJSONSchema(SCHEMAS.bounds) };
    // The chat API has a JSON mode to turn to within the attempt.
    if (!wire.path.endsWith("/chat/completions"))
      expect((await ask(model, { json })).error).toMatchObject({ code: "bad_request", retryable: true });
    expect(await ask(model, { json })).toMatchObject({ text: "{}", warnings: [expect.stringContaining("refused")] });
  });

  it.each([
    [400, "bad_request", false, /settings/],
    [401, "authentication", false, /API key/],
    [402, "payment_required", false, /Add credit/],
    [404, "model_not_found", false, /model's id|ollama pull/],
    [429, "rate_limited", true, /max_concurrent/],
    [500, "server_error", true, /again later/],
    [503, "model_unavailable", true, /again later/],
  ])("explains a %i as %s after one request", async (status, code, retryable, remedy) => {
    const { model, requests } = await fake(wire, failing(status, `Not for ${KEY}`));
    const { error } = await ask(model);
    expect(error).toMatchObject({ code, status, retryable, message: expect.stringMatching(remedy) });
    for (const part of [wire.name, wire.id, `HTTP ${status}`, "Not for [hidden]"])
      expect(error.message).toContain(part);
    expect(requests).toHaveLength(1);
  });

  it("cuts a huge error page short", async () => {
    const { model } = await fake(wire, {
      status: 502,
      body: `<html><h1>Bad gateway</h1>${"<p>Sorry</p>".repeat(1e5)}`,
    });
    const { error } = await ask(model);
    expect(error).toMatchObject({ code: "server_error", message: expect.stringMatching(/^[^<]*Bad gateway[^<]*$/) });
    expect(error.message.length).toBeLessThan(500);
  });

  it("reports an error that comes inside the stream, or in place of it", async () => {
    const body = wire.error(503, "Too busy");
    for (const reply of [{ frames: [...begun, wire.errorFrame(body)] }, { body }]) {
      const { error } = await ask((await fake(wire, reply)).model);
      expect(error).toMatchObject({ retryable: true, message: expect.stringContaining("Too busy") });
      expect(error.code).toBe(wire.name === "ollama" ? "server_error" : "model_unavailable");
    }
  });

  it.each([
    ["gzip", gzipSync],
    ["br", brotliCompressSync],
  ])("reads an answer that a gateway compressed with %s, unless it is cut", async (encoding, compress) => {
    const headers = { "content-encoding": encoding };
    const bytes = compress([...begun, ...wire.end()].join(""));
    const whole = await ask((await fake(wire, { headers, frames: [bytes] })).model);
    expect([whole.text, whole.error]).toEqual(["Hello", undefined]);
    for (const end of ["close", "cut"]) {
      const { error } = await ask((await fake(wire, { headers, frames: [bytes.subarray(0, 40)], end })).model);
      expect(error).toMatchObject({ code: "incomplete", retryable: true });
    }
  });

  it("takes a web page or a redirect for a wrong address, and follows nothing", async () => {
    const elsewhere = await fake(wire);
    const redirect = { status: 307, headers: { location: elsewhere.url + wire.path }, body: "" };
    for (const reply of [{ body: "<html><title>Welcome</title></html>" }, redirect]) {
      const { error } = await ask((await fake(wire, reply)).model);
      expect(error).toMatchObject({ code: "invalid_configuration", retryable: false });
    }
    expect(elsewhere.requests).toEqual([]);
  });

  it("takes a connection that drops before any response for an incomplete answer, which may be billed", async () => {
    const { error } = await ask((await fake(wire, { end: "cut" })).model);
    expect(error).toMatchObject({ code: "incomplete", retryable: true });
  });

  it("names the address when nothing listens there", async () => {
    const { model, url, stop } = await fake(wire);
    await stop();
    const { error } = await ask(model);
    expect(error).toMatchObject({ code: "connection", retryable: true, message: expect.stringContaining(url) });
  });

  it.each([
    ["closes early", { frames: begun }],
    ["is cut", { frames: begun, end: "cut" }],
    ["holds a broken event", { frames: [...begun, wire.text("!").replace('"!"', '"!'), ...wire.end()] }],
    ["holds something else in place of text", { frames: [...begun, wire.text({ not: "text" }), ...wire.end()] }],
    ...["-1000000", '"many"', "{}"].map((count) => [
      `counts ${count} tokens`,
      { frames: [...begun, ...wire.end()].map((frame) => frame.replace(/:11\b/, `:${count}`)) },
    ]),
    ["ends for an unknown reason", { frames: [...begun, ...wire.end("abort")] }],
  ])("is incomplete when the stream %s", async (_how, reply) => {
    const { error, finish } = await ask((await fake(wire, reply)).model);
    expect(error).toMatchObject({ code: "incomplete", retryable: true });
    expect(finish).toBeUndefined();
  });

  it("closes the socket when its reader leaves", async () => {
    const { model, requests } = await fake(wire, { frames: begun, end: "hang" });
    for await (const event of model.stream(requestOf())) if (event.type === "text") break;
    await expect(requests[0].closed).resolves.toEqual([]);
  });

  it("is cancelled while it waits for headers, and sends nothing once cancelled", async () => {
    const controller = new AbortController();
    const { model, requests } = await fake(wire, () => {
      controller.abort();
      return { frames: [], end: "hang" };
    });
    expect((await ask(model, { signal: controller.signal })).error).toMatchObject({ code: "cancelled" });
    expect((await ask(model, { signal: controller.signal })).error).toMatchObject({ code: "cancelled" });
    expect(requests).toHaveLength(1);
  });

  describe("in an ensemble", () => {
    it("makes exactly three requests for three attempts, as far apart as the server asks", async () => {
      const { model, requests } = await fake(wire, failing(429, "Slow down", { "retry-after": "0.05" }));
      const run = runAlone(model, { maxAttempts: 3 });
      const delays = [];
      run.on("retry", ({ delayMs }) => delays.push(delayMs));
      const { agents } = await run.result;
      expect(agents.a.error.code).toBe("rate_limited");
      expect(requests).toHaveLength(3);
      const gaps = [requests[1].at - requests[0].at, requests[2].at - requests[1].at];
      expect(Math.min(delays[0], delays[1], ...gaps)).toBeGreaterThanOrEqual(50);
    });

    it("stops waiting to retry when cancelled", async () => {
      const controller = new AbortController();
      const { model, requests } = await fake(wire, failing(429, "Slow down", { "retry-after": "90" }));
      const run = runAlone(model, { signal: controller.signal });
      run.on("retry", () => controller.abort());
      expect((await run.result).agents.a.status).toBe("cancelled");
      expect(requests).toHaveLength(1);
    });

    it("does not repeat the partial text after a retry", async () => {
      const { model } = await fake(wire, (_request, index) =>
        index === 0 ? { frames: begun } : answer(wire, "Hello"),
      );
      expect((await runAlone(model).result).outputs.a).toBe("Hello");
    });

    it("is cancelled mid-stream, and closes the socket", async () => {
      const controller = new AbortController();
      const { model, requests } = await fake(wire, { frames: begun, end: "hang" });
      const run = runAlone(model, { signal: controller.signal });
      run.on("text", () => controller.abort());
      expect((await run.result).agents.a.status).toBe("cancelled");
      await requests[0].closed;
    });

    it("says that thinking used up the limit, and counts the tokens", async () => {
      const { model } = await fake(wire, { frames: [...wire.start, wire.thinking("Hm"), ...wire.end(wire.length)] });
      const { agents, usage } = await runAlone(model).result;
      expect(agents.a.error).toMatchObject({ code: "truncated", message: expect.stringContaining("thinking") });
      expect(usage).toMatchObject({ calls: 1, inputTokens: 11, outputTokens: 7 });
    });
  });

  it("prints nothing, whatever the SDK's log variable says and however the server fails", async ({
    onTestFinished,
  }) => {
    vi.stubEnv("ANTHROPIC_LOG", "debug").stubEnv("OPENAI_LOG", "debug");
    const printers = ["log", "info", "debug", "warn", "error"].map((level) => vi.spyOn(console, level));
    onTestFinished(() => void vi.unstubAllEnvs().restoreAllMocks());

    const { model } = await fake(wire, (_request, index) =>
      index ? answer(wire, "Hello") : { status: 502, body: "<html>" },
    );
    expect((await runAlone(model).result).outputs.a).toBe("Hello");
    expect(printers.flatMap((printer) => printer.mock.calls)).toEqual([]);
  });
});
