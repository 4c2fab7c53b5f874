import { expect, it } from "vitest";
import { azure, deepseek, groq, mistral, together, xai } from "../src/index.ts";
import { ask, runAlone } from "./ask.ts";
import { serve } from "./fakes/server.ts";
import { answer, KEY, WIRES } from "./fakes/wires.ts";

const wire = WIRES.compatible;

it.each([
  ["GROQ", groq, "openai/gpt-oss-120b", "/openai/v1", "max_completion_tokens"],
  ["DEEPSEEK", deepseek, "deepseek-flash", "", "max_tokens"],
  ["MISTRAL", mistral, "mistral-large-4", "", "max_tokens"],
  ["XAI", xai, "grok-4.3", "", "max_completion_tokens"],
  ["TOGETHER", together, "meta-llama/Llama-3.3-70B-Instruct-Turbo", "", "max_tokens"],
])("%s answers under a cost cap, with its own key and price", async (prefix, vendor, id, path, limit) => {
  const { url, requests } = await serve(() => answer(wire, "Hello"));
  const env = { [`${prefix}_BASE_URL`]: url, [`${prefix}_API_KEY`]: KEY, OPENAI_API_KEY: "another" };
  const { outputs, usage } = await runAlone(vendor(id, { env, reasoning: "off" }), { maxCost: 1 }).result;
  expect([outputs.a, usage.costUsd > 0]).toEqual(["Hello", true]);
  expect(requests).toMatchObject([
    {
      url: `${path}/chat/completions`,
      headers: { authorization: `Bearer ${KEY}` },
      body: { [limit]: expect.any(Number) },
    },
  ]);
  await expect(vendor(id, { env: {} }).prepare()).rejects.toThrow(`Set ${prefix}_API_KEY`);
});

it("takes xAI's own figure for the cost", async () => {
  const { url } = await serve(() => ({ frames: wire.end("stop", { cost_in_usd_ticks: 25_000_000 }) }));
  expect((await ask(xai("grok-4.6", { baseUrl: url, apiKey: KEY }))).usage.costUsd).toBe(0.0025);
});

it.each([
  ["AZURE_OPENAI_API_KEY", KEY, { "api-key": KEY }],
  ["AZURE_OPENAI_AD_TOKEN", "eyJhbGc.fake.token", { authorization: "Bearer eyJhbGc.fake.token" }],
])("Azure is sent %s at the resource's v1 API", async (variable, secret, headers) => {
  const { url, requests } = await serve(() => answer(wire, "Hello"));
  const model = azure("gpt-5.2", { env: { AZURE_OPENAI_ENDPOINT: `${url}/`, [variable]: secret } });
  expect((await runAlone(model, { maxCost: 1 }).result).usage.costUsd).toBeCloseTo((11 * 1.75 + 7 * 14) / 1e6, 12);
  const { authorization, "api-key": key } = requests[0].headers;
  expect([requests[0].url, { authorization, "api-key": key }]).toEqual(["/openai/v1/chat/completions", headers]);
});

it("does not ask Azure again for what its filter blocked", async () => {
  const { url, requests } = await serve(() => ({
    status: 400,
    body: { error: { code: "content_filter", message: "Filtered" } },
  }));
  const { agents } = await runAlone(azure("d", { baseUrl: url, apiKey: KEY })).result;
  expect([agents.a.error.code, requests.length]).toEqual(["refused", 1]);
});
