import { ensemble } from "@orchestra/core";
import { expect, it } from "vitest";
import { ollama, openai, openaiCompatible } from "../src/index.ts";
import { ask, runAlone } from "./ask.ts";
import { data, event, fake, WIRES } from "./fakes/wires.ts";

const TOKENS = { inputTokens: 1000, outputTokens: 100 };

async function priceOf(model, tokens = TOKENS) {
  await model.prepare();
  return model.price(tokens);
}

it("takes Gemini's counts as totals, however many chunks repeat them", async () => {
  const chunk = (index) =>
    data({
      candidates: [{ content: { parts: [{ text: "a" }] }, finishReason: index === 49 ? "STOP" : undefined }],
      usageMetadata: { promptTokenCount: 10, candidatesTokenCount: index + 1 },
    });
  const frames = Array.from({ length: 50 }, (_, index) => chunk(index));
  const { model } = await fake(WIRES.gemini, { frames }, { costPerToken: { input: 2, output: 1 } });
  expect((await runAlone(model).result).usage).toMatchObject({ inputTokens: 10, outputTokens: 50, costUsd: 70 });
});

it("counts Anthropic's cached tokens once, as input, at the cache's price", async () => {
  const wire = WIRES.anthropic;
  const counts = { input_tokens: 10, cache_read_input_tokens: 100 };
  const frames = [
    event("message_start", { message: { usage: counts } }),
    wire.text("a"),
    ...wire.end("end_turn", counts),
  ];
  const { usage } = await runAlone((await fake(wire, { frames }, { id: "claude-sonnet-4-6" })).model).result;
  expect(usage).toMatchObject({ inputTokens: 110, cacheReadTokens: 100, outputTokens: 7 });
  expect(usage.costUsd).toBeCloseTo((10 * 3 + 100 * 0.3 + 7 * 15) / 1e6, 12);
});

it("counts the prompt of a call that broke off", async () => {
  const { model } = await fake(WIRES.anthropic, { frames: WIRES.anthropic.start });
  expect((await runAlone(model, { maxAttempts: 2 }).result).usage).toMatchObject({ calls: 2, inputTokens: 22 });
});

it("uses OpenRouter's own figure, and takes a missing or negative one as unknown", async () => {
  const wire = WIRES.openrouter;
  const costing = async (cost) =>
    (await fake(wire, { frames: [wire.text("a"), ...wire.end("stop", { cost })] }, { id: "openrouter/auto" })).model;
  const { agents, usage } = await ensemble("routed")
    .agent("known", { model: await costing(0.002) })
    .agent("missing", { model: await costing(undefined) })
    .agent("negative", { model: await costing(-1) })
    .run("Hi").result;
  expect([agents.known, agents.missing, agents.negative].map(({ usage }) => usage.costUsd)).toEqual([
    0.002,
    null,
    null,
  ]);
  expect(usage).toMatchObject({ costUsd: 0.002, unpricedCalls: 2 });
});

it("adds the provider's bill to OpenRouter's fee when the user brings a key", async () => {
  const wire = WIRES.openrouter;
  const usage = { cost: 0.25, is_byok: true, cost_details: { upstream_inference_cost: 5 } };
  const { model } = await fake(wire, { frames: [wire.text("a"), ...wire.end("stop", usage)] });
  expect((await ask(model)).usage.costUsd).toBe(5.25);
});

it("prices local models at nothing and others as unknown", async () => {
  expect(await priceOf(ollama("qwen3:4b"))).toBe(0);
  expect(await priceOf(openaiCompatible("small", { baseUrl: "http://localhost:8080/v1" }))).toBe(0);
  expect(await priceOf(ollama("gpt-oss:120b-cloud"))).toBeNull();
  expect(await priceOf(openaiCompatible("small", { baseUrl: "https://models.example/v1" }))).toBeNull();
  expect(await priceOf(openai("unheard-of", { apiKey: null }))).toBeNull();
});

it("prices an OpenAI model by its id at any address, unless the counts make no sense", async () => {
  const model = openai("gpt-5.2", { baseUrl: "http://localhost:8080/v1" });
  expect(await priceOf(model)).toBeCloseTo(0.00315, 12);
  expect(await priceOf(model, { ...TOKENS, cacheReadTokens: 5000 })).toBeNull();
});

it("refuses a negative price", async () => {
  const model = ollama("qwen3:4b", { costPerToken: { input: -1, output: 0 } });
  await expect(model.prepare()).rejects.toMatchObject({ code: "invalid_configuration" });
});

it("knows a free or given price before the model is prepared", () => {
  expect(ollama("qwen3:4b").price(TOKENS)).toBe(0);
  expect(openai("gpt-5.2", { costPerToken: { input: 2, output: 3 } }).price(TOKENS)).toBe(2300);
  expect(openaiCompatible("small", { baseUrl: "not an address" }).price(TOKENS)).toBeNull();
});

it("loads the catalogue's price without a key", async () => {
  const model = openai("gpt-5.2", { env: {} });
  await model.loadPrice();
  expect(model.price(TOKENS)).toBeCloseTo(0.00315, 12);
  await expect(model.prepare()).rejects.toMatchObject({ code: "missing_key" });
});
