import { ensemble, OrchestraError } from "@orchestra/core";
import { scriptedModel } from "@orchestra/core/testing";
import fc from "fast-check";
import { afterEach, describe, expect, test, vi } from "vitest";
import { z } from "zod";

async function ask(settings, options = {}) {
  const run = ensemble("one")
    .agent("a", settings)
    .run("the question", { retryDelayMs: 0, ...options });
  const events = [];
  run.on("*", (event) => events.push(event));
  const result = await run.result;
  return { ...result.agents.a, events: (type) => events.filter((event) => event.type === type) };
}

const streaming = (...attempts) => ({
  provider: "custom",
  id: "m",
  async *stream() {
    yield* attempts.shift();
  },
});
const text = (delta) => ({ type: "text", delta });
const finish = (reason = "stop") => ({ type: "finish", reason });
const busy = (details) => new OrchestraError("rate_limited", "busy", { retryable: true, ...details });

afterEach(() => vi.useRealTimers());

describe("retries", () => {
  test("try again only what can succeed, and at most maxAttempts times", async () => {
    expect((await ask({ model: scriptedModel([busy(), busy(), "ok"]) })).value).toBe("ok");
    const always = scriptedModel(busy());
    expect((await ask({ model: always })).error.code).toBe("rate_limited");
    expect(always.requests).toHaveLength(3);
    const broke = scriptedModel(new OrchestraError("quota_exhausted", "no credit"));
    expect((await ask({ model: broke })).error.code).toBe("quota_exhausted");
    expect(broke.requests).toHaveLength(1);
  });

  test("wait at least as long as the server asks", async () => {
    vi.useFakeTimers();
    const model = scriptedModel([busy({ retryAfterMs: 5000 }), "ok"]);
    const asking = ask({ model });
    await vi.advanceTimersByTimeAsync(4999);
    expect(model.requests).toHaveLength(1);
    await vi.advanceTimersByTimeAsync(2000);
    expect((await asking).value).toBe("ok");
  });

  test("give up when the server asks for an hour", async () => {
    const { error } = await ask({ model: scriptedModel(busy({ retryAfterMs: 3_600_000 })) });
    expect(error.message).toContain("3600 s");
  });

  test("cancelling ends the wait", async () => {
    const controller = new AbortController();
    const model = scriptedModel(busy({ retryAfterMs: 100_000 }));
    const run = ensemble("one").agent("a", { model }).run("q", { signal: controller.signal });
    run.on("retry", () => controller.abort());
    expect((await run.result).agents.a.status).toBe("cancelled");
  });

  test("a stream that ends early is incomplete, and its text is not repeated in the result", async () => {
    const outcome = await ask({ model: streaming([text("half")], [text("whole"), finish()]) });
    expect(outcome.value).toBe("whole");
    expect(outcome.events("retry")[0].error.code).toBe("incomplete");
    expect(outcome.usage).toMatchObject({ calls: 2, costUsd: null, unpricedCalls: 2 });
  });
});

describe("answers", () => {
  test("a leading think block never reaches the answer, however it is cut into chunks", async () => {
    const whole = " <think>a <b> draft</think>\n\nThe answer has <think>tags</think>.";
    await fc.assert(
      fc.asyncProperty(fc.uniqueArray(fc.nat(whole.length)), async (cuts) => {
        const edges = [0, ...cuts.sort((a, b) => a - b)];
        const chunks = edges.map((start, i) => text(whole.slice(start, edges[i + 1])));
        const { value, events } = await ask({ model: streaming([...chunks, finish()]) });
        const joined = (type) =>
          events(type)
            .map(({ delta }) => delta)
            .join("");
        expect(value).toBe("The answer has <think>tags</think>.");
        expect([joined("text"), joined("thinking")]).toEqual([value, "a <b> draft"]);
      }),
      { seed: 1 },
    );
  });

  test.each([
    [[text("<think>on and on"), finish("length")], "truncated", /on thinking.*max_tokens/],
    [[text(" \n"), finish()], "empty_answer", /empty/],
    [[{ ...finish("refused"), detail: "SAFETY" }], "refused", /SAFETY/],
  ])("an empty answer names its cause, and its usage counts: %j", async (events, code, message) => {
    const usage = { type: "usage", inputTokens: 7, outputTokens: 9 };
    const outcome = await ask({ model: streaming([usage, ...events]) });
    expect(outcome.error).toMatchObject({ code, message: expect.stringMatching(message) });
    expect(outcome.usage).toMatchObject({ calls: 1, inputTokens: 7, outputTokens: 9 });
  });

  test("text that stops at the token limit is kept, and marked", async () => {
    const outcome = await ask({ model: scriptedModel({ text: "Once upon", finish: "length" }) });
    expect(outcome).toMatchObject({ status: "partial", value: "Once upon", truncated: true });
    expect(outcome.events("warning")[0].message).toContain("max_tokens");
  });

  test("an unknown or negative price makes the total incomplete, never 0 or negative", async () => {
    const costing = (costUsd) =>
      scriptedModel({ text: "x", usage: { inputTokens: 1, outputTokens: 1, costUsd } }, { price: () => null });
    const { agents, usage } = await ensemble("e")
      .agent("known", { model: costing(0.002) })
      .agent("varies", { model: costing(-1) })
      .run("q").result;
    expect(agents.varies.usage.costUsd).toBeNull();
    expect(usage).toMatchObject({ costUsd: 0.002, unpricedCalls: 1 });
  });

  test("attachments go to every model that does not decline them", async () => {
    const image = { type: "image", mediaType: "image/png", data: "AAAA" };
    const [seeing, blind] = [scriptedModel("x"), scriptedModel("x")];
    await ask({ model: seeing }, { attachments: [image] });
    await ask({ model: blind, attachments: false }, { attachments: [image] });
    expect(seeing.requests[0].messages[0].parts).toContainEqual(image);
    expect(blind.requests[0].messages[0].parts).not.toContainEqual(image);
  });
});

describe("structured output", () => {
  const Score = z.object({ score: z.number().max(10) });

  test("asks again with the question and the fault", async () => {
    const model = scriptedModel([{ json: { score: 11 } }, '```json\n{"score": 9}\n```']);
    expect((await ask({ model, output: Score })).value).toEqual({ score: 9 });
    expect(model.requests[0].json.schema.properties.score).toEqual({ type: "number", maximum: 10 });
    expect(model.requests[1].prompt).toMatch(/the question.*\{"score":11\}.*score: Too big/s);
  });

  test("fails after the last repair, and keeps the answer", async () => {
    const model = scriptedModel("no JSON from me");
    const outcome = await ask({ model, output: "json" });
    expect(outcome).toMatchObject({ status: "failed", error: { code: "invalid_output" }, value: "no JSON from me" });
    expect(model.requests).toHaveLength(3);
  });

  test("does not pay again for JSON that the token limit cut off", async () => {
    const model = scriptedModel({ text: '{"score": 1', finish: "length" });
    expect((await ask({ model, output: Score })).error.code).toBe("truncated");
    expect(model.requests).toHaveLength(1);
  });

  test("a schema that JSON cannot express is refused when the agent is added", () => {
    expect(() => ensemble("e").agent("a", { model: scriptedModel(""), output: z.date() })).toThrow("JSON Schema");
  });
});

describe("fallback", () => {
  const down = (id) => scriptedModel(new OrchestraError("model_not_found", `${id} is gone`), { id });

  test("goes down the chain with each choice's own settings, and says so", async () => {
    const spare = scriptedModel("from the spare", { id: "spare" });
    const outcome = await ask({
      model: down("first"),
      system: "the role",
      temperature: 1,
      fallback: [down("second"), { model: spare, maxTokens: 5 }],
    });
    expect(outcome).toMatchObject({ value: "from the spare", model: { id: "spare" } });
    expect(outcome.fellBackFrom.map(({ model }) => model.id)).toEqual(["first", "second"]);
    expect(outcome.events("fallback")).toHaveLength(2);
    expect(spare.requests[0]).toMatchObject({ system: "the role", maxTokens: 5, temperature: undefined });
  });

  test("keeps every cause when all fail", async () => {
    const { error } = await ask({ model: down("first"), fallback: [down("second")] });
    expect(error.message).toMatch(/second is gone.*first is gone/s);
  });

  test("follows a timeout, which is not retried", async () => {
    const stalled = scriptedModel(() => new Promise(() => {}));
    const outcome = await ask({ model: stalled, timeoutMs: 5, fallback: [{ model: scriptedModel("ok") }] });
    expect(outcome.fellBackFrom[0].error.code).toBe("timeout");
    expect(stalled.requests).toHaveLength(1);
    expect(stalled.requests[0].signal.aborted).toBe(true);
  });
});
