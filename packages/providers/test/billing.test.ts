import { afterEach, describe, expect, it, vi } from "vitest";
import { anthropic, gemini, openai, openaiCompatible, openrouter } from "../src/index.ts";
import { ask, runAlone } from "./ask.ts";
import { serve } from "./fakes/server.ts";
import { choice, data, event, fake, KEY, WIRES } from "./fakes/wires.ts";

const MILLION_OUT = { inputTokens: 0, outputTokens: 1e6 };
const SEARCH = { tools: [{ type: "web_search_20260318", name: "web_search", max_uses: 3 }] };

afterEach(() => vi.useRealTimers());

async function priced(model) {
  await model.loadPrice();
  return model;
}

/** What each of two calls under a cap reserved, and what the last one cost. */
async function underCap(model) {
  const reserved = [];
  const run = () => runAlone(model, { maxCost: 100 }).on("call-start", (call) => reserved.push(call.reserved.costUsd));
  await run().result;
  return { costUsd: (await run().result).usage.costUsd, reserved };
}

describe("Anthropic", () => {
  const wire = WIRES.anthropic;
  const start = (usage) => event("message_start", { message: { usage: { input_tokens: 0, ...usage } } });
  const block = (index, content_block) => event("content_block_start", { index, content_block });
  const searching = (stop) => ({
    frames: [
      start({ input_tokens: 1000 }),
      block(0, { type: "server_tool_use", id: "s", name: "web_search", input: {} }),
      event("content_block_delta", { index: 0, delta: { type: "input_json_delta", partial_json: '{"query":"q"}' } }),
      block(1, { type: "web_search_tool_result", tool_use_id: "s", content: [] }),
      wire.text("Found. "),
      ...wire.end(stop, { server_tool_use: { web_search_requests: 2 } }),
    ],
  });

  it("continues a paused turn, and counts every request and search", async () => {
    const reply = (_, index) => searching(index === 0 ? "pause_turn" : "end_turn");
    const { model, requests } = await fake(wire, reply, { options: SEARCH });
    const { status, usage } = await runAlone(model).result;
    expect([status, usage.inputTokens, usage.outputTokens]).toEqual(["success", 2000, 14]);
    expect(usage.costUsd).toBeCloseTo((2000 * 2 + 14 * 10) / 1e6 + 4 * 0.01, 12);
    expect(requests[1].body.max_tokens).toBe(requests[0].body.max_tokens - 7);
    expect(requests[1].body.messages[1]).toEqual({
      role: "assistant",
      content: [
        { type: "server_tool_use", id: "s", name: "web_search", input: { query: "q" } },
        { type: "web_search_tool_result", tool_use_id: "s", content: [] },
      ],
    });
  });

  it("gives up on a turn that stays paused, and continues none that a cap could have let through", async () => {
    for (const [options, count] of [
      [SEARCH, 10],
      [{}, 1],
    ]) {
      const { model, requests } = await fake(wire, searching("pause_turn"), { options });
      const { agents, usage } = await runAlone(model).result;
      expect([agents.a.status, requests.length, usage.inputTokens]).toEqual(["partial", count, count * 1000]);
    }
  });

  it("does not take a price for tokens as the whole cost of a search", async () => {
    const { model } = await fake(wire, searching("end_turn"), {
      options: SEARCH,
      costPerToken: { input: 1, output: 1 },
    });
    expect((await runAlone(model).result).usage).toMatchObject({ costUsd: null, unpricedCalls: 1 });
  });

  it("counts and reserves a one-hour cache write at twice the input's price", async () => {
    const usage = { cache_creation_input_tokens: 1000, cache_creation: { ephemeral_1h_input_tokens: 600 } };
    const options = { cache_control: { type: "ephemeral", ttl: "1h" } };
    const { model } = await fake(wire, { frames: [start(usage), wire.text("a"), ...wire.end()] }, { options });
    expect((await runAlone(model).result).usage.costUsd).toBeCloseTo((600 * 4 + 400 * 2.5 + 7 * 10) / 1e6, 12);
    expect(model.worstPrice({ inputTokens: 1e6, outputTokens: 0, cacheWriteTokens: 1e6 })).toBe(4);
  });

  it("adds a tenth for inference in the US alone", async () => {
    const model = await priced(anthropic("claude-sonnet-5-5", { options: { inference_geo: "us" } }));
    expect([model.price(MILLION_OUT), model.worstPrice(MILLION_OUT)]).toEqual([11, 11]);
  });
});

describe("a service tier", () => {
  const servedAt = (service_tier, options) => {
    const usage = { prompt_tokens: 0, completion_tokens: 100 };
    const frames = [choice({ content: "a" }, "stop"), data({ choices: [], service_tier, usage })];
    return fake(WIRES.openai, { frames }, { id: "gpt-5.2", options: { max_completion_tokens: 1000, ...options } });
  };

  it("is reserved as asked, and counted as served", async () => {
    const ordinary = await underCap((await servedAt("default")).model);
    const priority = await underCap((await servedAt("priority", { service_tier: "priority" })).model);
    const demoted = await underCap((await servedAt("default", { service_tier: "priority" })).model);
    const flex = await underCap((await servedAt("flex", { service_tier: "flex" })).model);
    expect([priority, demoted, flex].map(({ costUsd }) => costUsd / ordinary.costUsd)).toEqual([2, 1, 0.5]);
    expect(priority.reserved[0] / ordinary.reserved[0]).toBeCloseTo(2, 9);
  });

  it("that the account's settings chose is reserved once an answer has shown it", async () => {
    const { reserved } = await underCap((await servedAt("priority")).model);
    expect(reserved[1] / reserved[0]).toBeCloseTo(2, 9);
  });

  it.each([
    [anthropic, "claude-opus-5-5", { speed: "fast" }],
    [gemini, "gemini-3.8-flash", { serviceTier: "priority" }],
    [openai, "gpt-5.2", { service_tier: "scale" }],
  ])("with no known price is refused under a cost cap (%#)", async (vendor, id, options) => {
    const { url } = await serve(() => ({ status: 500, body: {} }));
    const model = vendor(id, { baseUrl: url, apiKey: KEY, options });
    await expect(runAlone(model, { maxCost: 1 }).result).rejects.toThrow("no known price");
  });
});

it("counts Gemini's searches", async () => {
  const grounded = data({ candidates: [{ groundingMetadata: { webSearchQueries: ["a", "b", "a"] } }] });
  const { model } = await fake(WIRES.gemini, { frames: [WIRES.gemini.text("a"), ...WIRES.gemini.end(), grounded] });
  const { usage } = await ask(model);
  expect(model.price(usage) - model.price({ ...usage, searches: 0 })).toBeCloseTo(2 * 0.014, 12);
});

it("counts reasoning that is reported outside completion_tokens, and only once where it is inside", async () => {
  const outputOf = async (total_tokens) => {
    const usage = { total_tokens, completion_tokens_details: { reasoning_tokens: 5 } };
    return (await ask((await fake(WIRES.compatible, { frames: WIRES.compatible.end("stop", usage) })).model)).usage;
  };
  expect([(await outputOf(23)).outputTokens, (await outputOf(18)).outputTokens]).toEqual([12, 7]);
});

it.each([
  [anthropic, "claude-sonnet-5-5", SEARCH],
  [gemini, "gemini-3.8-flash", { tools: [{ googleSearch: {} }] }],
  [openai, "gpt-5.2", { web_search_options: {} }],
  [openrouter, "openai/gpt-5.2:online", {}],
  [openrouter, "openai/gpt-5.2", { plugins: [{ id: "web" }] }],
  [openaiCompatible, "grok-4.6", {}],
])("refuses under either cap, before any request, a call that has no bound (%#)", async (vendor, id, options) => {
  const { url, requests } = await serve(() => ({ status: 500, body: {} }));
  const model = vendor(id, { baseUrl: url, apiKey: KEY, options, costPerToken: { input: 1e-6, output: 1e-6 } });
  for (const caps of [{ maxCost: 100 }, { maxTokensTotal: 1e9 }])
    await expect(runAlone(model, caps).result).rejects.toThrow(`A cap cannot hold for ${model.provider}/${id}, as its`);
  expect(requests).toEqual([]);
});

it.each([
  ["2026-12-31T22:59Z", 3.75, 3.75],
  ["2026-12-31T23:59Z", 3.75, 7.5],
  ["2027-01-01T00:00Z", 7.5, 7.5],
])("at %s counts the day's price, and reserves one that starts within the hour", async (now, price, worst) => {
  const model = await priced(gemini("gemini-3.8-flash"));
  vi.setSystemTime(now);
  expect([model.price(MILLION_OUT), model.worstPrice(MILLION_OUT)]).toEqual([price, worst]);
});

it.each([
  ["https://api.groq.com/openai/v1", "openai/gpt-oss-120b", 0.6, 0.6],
  ["https://api.deepseek.com", "deepseek-flash", 0.6, 1.2],
])("knows the prices of a compatible server at %s, by the hour", async (baseUrl, id, price, worst) => {
  const model = await priced(openaiCompatible(id, { baseUrl }));
  vi.setSystemTime("2026-12-31T00:30Z");
  expect([model.price(MILLION_OUT), model.worstPrice(MILLION_OUT)]).toEqual([price, worst]);
});
