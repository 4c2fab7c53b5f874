import { ensemble, memoryJournal } from "@orchestra/core";
import { fromAiSdk } from "@orchestra/providers";
import { describe, expect, test } from "vitest";
import * as z from "zod";
import { projectWith } from "../../../packages/project/test/support/project.ts";
import { choice, data, KEY } from "../../../packages/providers/test/fakes/wires.ts";
import { end, refuses, SDKS, says, served } from "./sdks.ts";

const asking = (model, settings) => ensemble("e").agent("reply", { model, ...settings });
const ONCE = { maxAttempts: 1 };

describe.each(SDKS)("a model of the AI SDK $version", ({ version, ai, provider }) => {
  test("streams, with the agent's settings, an image, its usage and the catalogue's price", async () => {
    const reply = { frames: [choice({ reasoning_content: "Hm" }), ...says("Hel", "lo").frames] };
    const { models, requests } = await served(provider, () => reply, { name: "groq" });
    const model = fromAiSdk(models("llama-3.3-70b-versatile"), { options: { seed: 5, temperature: 1 } });
    const attachments = [{ type: "image", mediaType: "image/png", data: "AAAA" }];
    const run = asking(model, { system: "Be kind.", temperature: 0, maxTokens: 50 }).run("Hi", {
      attachments,
      maxCost: 1,
    });
    const deltas = [];
    run.on("*", ({ type, delta }) => delta && deltas.push(`${type} ${delta}`));
    const { outputs, usage } = await run.result;

    expect([outputs.reply, deltas]).toEqual(["Hello", ["thinking Hm", "text Hel", "text lo"]]);
    expect(usage).toMatchObject({
      inputTokens: 11,
      outputTokens: 7,
      costUsd: expect.closeTo(11 * 0.59e-6 + 7 * 0.79e-6, 12),
    });
    expect(requests[0].body).toMatchObject({
      seed: 5,
      temperature: 0,
      max_tokens: 50,
      messages: [{ content: "Be kind." }, {}],
    });
    expect(requests[0].text).toContain("data:image/png;base64,AAAA");
  });

  test("is refused under a cost cap until it has a price, and then keeps to the cap", async () => {
    const { models, requests } = await served(provider, () => says("Hi"));
    await expect(asking(fromAiSdk(models("m"))).run("Hi", { maxCost: 1 }).result).rejects.toThrow(
      "no known price for acme/m",
    );
    const priced = asking(fromAiSdk(models("m"), { costPerToken: { input: 1, output: 1 } }));
    expect([(await priced.run("Hi", { maxCost: 1 }).result).status, requests.length]).toEqual(["stopped", 0]);
    expect((await priced.run("Hi").result).usage.costUsd).toBe(18);
  });

  test("is refused under a cap if its options have the server search", async () => {
    const { models } = await served(provider, () => says("Hi"));
    const options = { providerOptions: { acme: { searchParameters: { mode: "on" } } } };
    const model = fromAiSdk(models("m"), { options, costPerToken: { input: 1e-6, output: 1e-6 } });
    await expect(asking(model).run("Hi", { maxCost: 1 }).result).rejects.toThrow("its server searches");
  });

  test.each([
    ["rate_limited", 3, refuses(429, "Slow down")],
    ["context_overflow", 1, refuses(400, "This model's maximum context length is 8 tokens")],
    ["authentication", 1, refuses(401, `Bad key ${KEY}`)],
    ["bad_request", 1, refuses(400, `Bad request with ${KEY}`)],
    ["refused", 1, { frames: end("content_filter") }],
  ])("fails with %s after %i requests, and never shows the key", async (code, count, reply) => {
    const { models, requests } = await served(provider, () => reply);
    const { error } = (await asking(fromAiSdk(models("m"))).run("Hi").result).agents.reply;
    expect([error.code, requests.length]).toEqual([code, count]);
    expect(error.message).not.toContain(KEY);
  });

  test("does not show the key of a model behind middleware", async () => {
    const { models } = await served(provider, () => refuses(401, `Bad key ${KEY}`));
    const model = fromAiSdk(ai.wrapLanguageModel({ model: models("m"), middleware: {} }));
    expect((await asking(model).run("Hi").result).agents.reply.error.message).toBe(
      "acme m failed (HTTP 401): Check its key.",
    );
  });

  test.each([
    ["incomplete", { frames: [choice({ content: "Half" })] }],
    ["incomplete", { frames: [choice({ content: "Half" })], end: "cut" }],
    ["incomplete", { end: "cut" }],
    ["server_error", { frames: [choice({ content: "Half" }), data({ error: { message: "Boom" } })] }],
  ])("takes a broken stream for %s, which may be tried again (%#)", async (code, reply) => {
    const { models } = await served(provider, () => reply);
    const { error } = (await asking(fromAiSdk(models("m"))).run("Hi", ONCE).result).agents.reply;
    expect(error).toMatchObject({ code, retryable: true });
  });

  test("says when its server cannot be reached", async () => {
    const { models, stop } = await served(provider, () => says("Hi"));
    await stop();
    expect((await asking(fromAiSdk(models("m"))).run("Hi", ONCE).result).agents.reply.error.code).toBe("connection");
  });

  test("marks a cut answer, and estimates what the server did not count", async () => {
    const { models } = await served(provider, () => ({ frames: [choice({ content: "Half" }, "length")] }));
    const { status, usage } = await asking(fromAiSdk(models("m"))).run("Hi").result;
    expect([status, usage.estimatedCalls]).toEqual(["partial", 1]);
  });

  test("closes its connection when the run is cancelled", async () => {
    const { models, requests } = await served(provider, () => ({ frames: [choice({ content: "Hi" })], end: "hang" }));
    const stop = new AbortController();
    const run = asking(fromAiSdk(models("m"))).run("Hi", { signal: stop.signal });
    run.on("text", () => stop.abort());
    expect((await run.result).status).toBe("cancelled");
    await requests[0].closed;
  });

  test("sends a strict schema, and goes without one that the server refuses", async () => {
    const reply = ({ body }) => (body.response_format ? refuses(400, "response_format is unknown") : says('{"n": 1}'));
    const { models, requests } = await served(provider, reply, { supportsStructuredOutputs: true });
    const { outputs } = await asking(fromAiSdk(models("m")), { output: z.object({ n: z.number() }) }).run("Hi").result;
    expect(outputs.reply).toEqual({ n: 1 });
    expect(requests[0].body.response_format.json_schema.schema).toMatchObject({ additionalProperties: false });
  });

  test("resumes, and reuses a stored answer only for the same model", async () => {
    const { models, requests, url } = await served(provider, () => says("Hi"));
    const at = (settings) => provider.createOpenAICompatible({ name: "acme", baseURL: `${url}/v1`, ...settings })("m");
    const wrapped = () => ai.wrapLanguageModel({ model: models("m"), middleware: {} });
    const [answerStore, journal] = [new Map(), memoryJournal()];
    const calls = async (model, options, runOptions = { answerStore }) => {
      const before = requests.length;
      await asking(fromAiSdk(model, options)).run("Hi", runOptions).result;
      return requests.length - before;
    };
    expect([await calls(at()), await calls(at()), await calls(at({ apiKey: "another" }))]).toEqual([1, 0, 0]);
    expect(await calls(at(), { options: { seed: 1 } })).toBe(1);
    expect(await calls(at({ baseURL: `${url}/other` }))).toBe(1);
    expect(await calls(at({ queryParams: { deployment: "b" } }))).toBe(1);
    expect([await calls(at({ fetch })), await calls(at({ fetch }))]).toEqual([1, 1]);
    expect([await calls(wrapped()), await calls(wrapped())]).toEqual([1, 1]);
    expect([await calls(wrapped(), { version: "1" }), await calls(wrapped(), { version: "1" })]).toEqual([1, 0]);
    expect([await calls(wrapped(), {}, { journal }), await calls(wrapped(), {}, { journal })]).toEqual([1, 0]);
  });

  test("is a profile's model through a provider's module", async () => {
    const { url } = await served(provider, () => says("Hello"));
    const project = projectWith({
      ".orchestra/config.yaml": `providers: { acme: { module: acme.mjs } }
model_profiles: { p: { provider: acme, model: gpt-4o, base_url: "${url}" } }`,
      ".orchestra/acme.mjs": `import { createOpenAICompatible } from "${import.meta.resolve(`compatible-${version}`)}";
export default (id, { baseUrl }) => createOpenAICompatible({ name: "acme", baseURL: baseUrl })(id);`,
      "e.yaml": "agents: [{ name: reply, model_profile: p }]",
    });
    const { outputs, usage } = await (await project.load("e.yaml")).run("Hi", { maxCost: 1 }).result;
    expect([outputs.reply, usage.costUsd > 0]).toEqual(["Hello", true]);
  });
});

test.each(["openai/gpt-5", { specificationVersion: "v2", doStream() {} }])("%j is no model that it takes", (model) => {
  expect(() => fromAiSdk(model)).toThrow("AI SDK 6 or 7");
});
