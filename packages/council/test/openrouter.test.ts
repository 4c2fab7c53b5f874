import { ollama } from "@orchestra/providers";
import { successorOf } from "@orchestra/providers/internal";
import { describe, expect, it, vi } from "vitest";
import { z } from "zod";
import { modelServer } from "../../runtime/test/support/model-server.ts";
import {
  askModel,
  DEFAULT_MEMBERS,
  discoverModels,
  displayName,
  fetchPrices,
  KNOWN_MODELS,
  runCouncil,
} from "../src/index.ts";
import { councilServer, refusal } from "./council-server.ts";
import { priceServer } from "./price-server.ts";

const at = ({ url }) => ({ apiKey: "given-key", baseUrl: url, retryDelayMs: 0 });

it("mixes OpenRouter's models with Ollama's, and gives a typed result", async () => {
  const server = await councilServer();
  vi.stubEnv("OPENROUTER_API_KEY", "env-key")
    .stubEnv("OPENROUTER_BASE_URL", server.url)
    .stubEnv("OLLAMA_HOST", server.url);
  const [system, prompt, Verdict] = ["Judge.", "Is it so?", z.object({ quality: z.number() })];
  const { finalResult, assessments, peerReviews, meta } = await runCouncil({
    system,
    prompt,
    output: Verdict,
    members: ["anthropic/claude-sonnet-4.6", "openai/gpt-5.2", ollama("qwen3:4b")],
    chairman: "anthropic/claude-sonnet-4.6",
  }).finally(vi.unstubAllEnvs);
  expect([finalResult, peerReviews.length, meta.degraded]).toEqual([{ quality: 100 }, 3, false]);
  expect(assessments.map(({ model, modelName }) => [model, modelName])).toEqual([
    ["anthropic/claude-sonnet-4.6", "Claude Sonnet 4.6"],
    ["openai/gpt-5.2", "GPT-5.2"],
    ["ollama:qwen3:4b", "qwen3:4b"],
  ]);
  expect(meta.usage.total.costUsd).toBeGreaterThan(0);
  const keys = server.requests.map(({ model, headers }) => `${model} ${headers.authorization}`);
  expect(new Set(keys)).toEqual(
    new Set(["anthropic/claude-sonnet-4.6 Bearer env-key", "openai/gpt-5.2 Bearer env-key", "qwen3:4b undefined"]),
  );
});

it("sends a given key to the given address, and each vendor its own key and plain id", async () => {
  const server = await councilServer();
  const env = { OPENROUTER_API_KEY: "env-key", OPENAI_API_KEY: "openai-key", OPENAI_BASE_URL: server.url };
  await runCouncil({ prompt: "Why?", members: ["x/y:free", "openai:gpt-5.2"], env, ...at(server) });
  expect(new Set(server.requests.map(({ model, headers }) => `${model} ${headers.authorization}`))).toEqual(
    new Set(["x/y:free Bearer given-key", "gpt-5.2 Bearer openai-key"]),
  );
});

it.each([
  [401, "authentication", "Check that the API key"],
  [402, "payment_required", "https://openrouter.ai/settings/credits"],
  [404, "model_not_found", "google/gemini-3.8-flash"],
])("tells a chairman's %i from other failures", async (status, code, remedy) => {
  const server = await councilServer(({ duty }) => (duty === "chair" ? refusal(status) : undefined));
  const chairman = "google/gemini-2.5-pro";
  const { finalResult, meta } = await runCouncil({
    prompt: "Why?",
    members: ["a/b", "a/bcd"],
    chairman,
    ...at(server),
  });
  expect([finalResult, meta.stage3Fallback]).toEqual([{ quality: 5 }, true]);
  expect(meta.failures).toMatchObject([{ stage: 3, model: chairman, code, status }]);
  for (const part of [`openrouter ${chairman}`, `HTTP ${status}`, remedy])
    expect(meta.failures[0].message).toContain(part);
});

it("takes a reported cost, and calls a missing one unknown", async () => {
  const server = await modelServer(({ model }) => {
    const usage = { prompt_tokens: 1, completion_tokens: 1, ...(model === "a/priced" && { cost: 0.002 }) };
    const chunk = { choices: [{ index: 0, delta: { content: "Yes." }, finish_reason: "stop" }], usage };
    return {
      status: 200,
      headers: { "content-type": "text/event-stream" },
      body: `data: ${JSON.stringify(chunk)}\n\n`,
    };
  });
  const members = ["a/priced", "openrouter/auto"];
  const { meta } = await runCouncil({ prompt: "Why?", members, output: "text", stopOnAgreement: true, ...at(server) });
  expect(meta.usage.bySeat.slice(0, 2).map(({ total }) => total.costUsd)).toEqual([0.002, null]);
  expect(meta.usage.total).toMatchObject({ costUsd: 0.002, unpricedCalls: 1 });
});

describe("askModel", () => {
  const ask = async (replies, options = {}) => {
    const server = await modelServer(() => (replies.length > 1 ? replies.shift() : replies[0]));
    return askModel({ model: "openai/o3", system: "Be brief.", prompt: "Why?", ...at(server), ...options });
  };

  it("gives text by default", async () => {
    expect(await ask(["Because."])).toMatchObject({ value: "Because.", truncated: false, usage: { calls: 1 } });
  });

  it("asks again for unreadable JSON, and then gives a format error", async () => {
    expect(await ask(["Sure!", '```json\n{"a": 1}\n```'], { output: "json" })).toMatchObject({
      value: { a: 1 },
      usage: { calls: 2 },
    });
    await expect(ask(["Sure!"], { output: "json", maxRepairs: 1 })).rejects.toMatchObject({
      code: "invalid_output",
      message: expect.stringContaining("in 2 tries"),
    });
  });

  it.each([
    [401, "authentication", "did not accept the credentials"],
    [402, "payment_required", "Add credit at https://openrouter.ai/settings/credits"],
    [404, "model_not_found", "openai/gpt-5.2"],
    [429, "rate_limited", "is rate limited"],
    [503, "model_unavailable", "unavailable"],
  ])("turns HTTP %i into the error %s", async (status, code, words) => {
    await expect(ask([refusal(status)])).rejects.toMatchObject({
      code,
      status,
      message: expect.stringContaining(words),
    });
  });
});

describe("the registry", () => {
  it("defaults to current models, and suggests only those", () => {
    const suggested = [...DEFAULT_MEMBERS, ...KNOWN_MODELS.flatMap(({ successor }) => successor ?? [])];
    const current = KNOWN_MODELS.filter(({ successor }) => !successor).map(({ id }) => id);
    expect(suggested.filter((id) => !current.includes(id))).toEqual([]);
  });

  it.each([
    ["openai", "gpt-5-mini", "gpt-6-luna"],
    ["openai", "o4-mini", "gpt-6-luna"],
    ["openai", "o3", "gpt-5.2"],
    ["google", "gemini-2.5-flash", "gemini-3.5-flash-lite"],
    ["google", "gemini-2.5-pro", "gemini-3.8-flash"],
  ])("names one successor for %s's %s, in a council and in a profile at either provider", (vendor, id, successor) => {
    expect(KNOWN_MODELS.find((model) => model.id === `${vendor}/${id}`).successor).toBe(`${vendor}/${successor}`);
    expect(successorOf(`${vendor}/${id}`)).toBe(`${vendor}/${successor}`);
    expect(successorOf(id)).toBe(successor);
  });

  it("names a model that it does not know by the end of its id", () => {
    expect(["google/gemini-3-pro-preview", "meta/llama"].map(displayName)).toEqual(["Gemini 3 Pro", "llama"]);
  });

  it("gives prices per million tokens, and none for one that varies or is not listed", async () => {
    const models = ["openai/gpt-5.2", "openrouter/auto", "a/absent"].map((id) => ({ id, name: id, tier: "" }));
    const priced = await fetchPrices(models, { baseUrl: await priceServer() });
    expect(priced.map(({ inputPrice, outputPrice }) => [inputPrice, outputPrice])).toEqual([
      [1.75, 14],
      [null, null],
      [null, null],
    ]);
  });

  it("discovers the three vendors' models, and tiers new ones by price", async () => {
    const found = await discoverModels({ env: { OPENROUTER_BASE_URL: await priceServer() } });
    expect(found.map(({ name, tier }) => `${name}: ${tier}`)).toEqual([
      "Dear: most capable",
      "GPT-5.2: most capable",
      "Middling: balanced",
      "Free: fast, cheap",
      "google/unpriced: unknown",
    ]);
  });

  it("says so when the address gives no list", async () => {
    await expect(fetchPrices(undefined, { baseUrl: await priceServer("<html>") })).rejects.toThrow(
      "not a list of models",
    );
  });
});
