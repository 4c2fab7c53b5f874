import { ensemble } from "@orchestra/core";
import { describe, expect, it } from "vitest";
import { ollama, openai, openaiCompatible } from "../src/index.ts";
import { runAlone } from "./ask.ts";
import { serve } from "./fakes/server.ts";
import { answer, choice, fake, WIRES } from "./fakes/wires.ts";

const LOOPBACK = { baseUrl: "http://localhost:4000/v1" };

async function priceOf(model) {
  await model.loadPrice();
  return model.price({ inputTokens: 1000, outputTokens: 0 });
}

describe("behind a gateway", () => {
  it.each([
    ["gpt-5.2", 0.00175],
    ["openai/gpt-5.2", 0.00175],
    ["azure/GPT-5.2", 0.00175],
    ["anthropic/claude-sonnet-4.6", 0.003],
    ["bedrock/us.anthropic.claude-sonnet-4-6-v1:0", 0.003],
    ["models/gemini-3.8-flash", 0.00075],
  ])("%s has its vendor's price", async (id, price) => {
    const models = [
      openaiCompatible(id, LOOPBACK),
      openaiCompatible(id, { baseUrl: "https://llm.example/v1" }),
      openai(id, LOOPBACK),
      ollama(id),
    ];
    for (const model of models) expect(await priceOf(model)).toBeCloseTo(price, 9);
  });

  it.each(["openai/gpt-oss-20b", "gemma3:4b", "gpt-2", "gpt4all", "olmo2", "x/claude-3.7-sonnet-reasoning-gemma3-12B"])(
    "%s is free on loopback and on Ollama",
    async (id) => expect([await priceOf(openaiCompatible(id, LOOPBACK)), await priceOf(ollama(id))]).toEqual([0, 0]),
  );

  it("a closed model that the catalogue lacks has no price, and a given price holds", async () => {
    expect(await priceOf(openaiCompatible("claude-unheard-of", LOOPBACK))).toBeNull();
    expect(await priceOf(openaiCompatible("gpt-5.2", { ...LOOPBACK, costPerToken: { input: 0, output: 0 } }))).toBe(0);
  });

  async function reporting(cost, options) {
    const wire = WIRES.compatible;
    const { url, requests } = await serve(() => ({ frames: [wire.text("Hello"), ...wire.end("stop", { cost })] }));
    return { requests, model: openaiCompatible("alias", { baseUrl: url, ...options }) };
  }

  it("that reports a cost, an alias on loopback is not free, and a cap stops the calls after it", async () => {
    const { model, requests } = await reporting(0.25);
    const chain = ensemble("chain")
      .agent("a", { model })
      .agent("b", { model, dependsOn: ["a"] });
    const { usage, agents } = await chain.run("Hi", { maxCost: 0.1 }).result;
    expect([usage.costUsd, requests.length]).toEqual([0.25, 1]);
    expect(agents.b.error.message).toContain("no known price");
  });

  it("that reports a cost of 0, a given price holds", async () => {
    const { model } = await reporting(0, { costPerToken: { input: 1, output: 1 } });
    const { usage } = await runAlone(model).result;
    expect(usage.costUsd).toBe(usage.inputTokens + usage.outputTokens);
  });

  const refusing = (objection, id = "gpt-5.2") =>
    serve(({ body }) => {
      const message = objection(body);
      return message
        ? { status: 400, body: { error: { message } } }
        : { frames: [choice({ content: "Hello" }, "stop")] };
    }).then(({ url, requests }) => ({ requests, model: openaiCompatible(id, { baseUrl: url }) }));

  it("that refuses stream_options, the call works and its usage is estimated", async () => {
    const { model, requests } = await refusing((body) => "stream_options" in body && "Unknown field: stream_options");
    for (const _ of [1, 2]) {
      const { outputs, usage } = await runAlone(model).result;
      expect([outputs.a, usage.calls, usage.estimatedCalls, usage.costUsd > 0]).toEqual(["Hello", 1, 1, true]);
    }
    expect(requests).toHaveLength(3);
  });

  it("that refuses a cap's limit as too high, the model's own holds; a user's limit is not dropped", async () => {
    const { model } = await refusing(({ max_tokens }) => max_tokens > 8192 && "max_tokens must be at most 8192");
    expect((await runAlone(model, { maxCost: 5 }).result).outputs.a).toBe("Hello");
    const { agents } = await ensemble("e").agent("a", { model, maxTokens: 9000 }).run("Hi", { maxCost: 5 }).result;
    expect(agents.a.error.code).toBe("bad_request");
  });

  it("that wants max_completion_tokens, the limit goes under that name", async () => {
    const said =
      "Unsupported parameter: 'max_tokens' is not supported with this model. Use 'max_completion_tokens' instead.";
    const { model, requests } = await refusing(({ max_tokens }) => max_tokens && said);
    expect((await runAlone(model, { maxCost: 50 }).result).outputs.a).toBe("Hello");
    expect(requests.at(-1).body.max_completion_tokens).toBe(128_000);
  });
});

describe("under a cap", () => {
  const sent = async (wire, options, caps) => {
    const { model, requests } = await fake(wire, answer(wire, "Hello"), { options });
    const reserved = [];
    const run = runAlone(model, caps).on("call-start", (event) => reserved.push(event.reserved.tokens));
    const { status } = await run.result;
    return { status, body: requests[0]?.body, reserved: reserved[0] };
  };

  it.each([
    ["anthropic", "max_tokens"],
    ["gemini", "maxOutputTokens"],
    ["ollama", "num_predict"],
    ["openai", "max_completion_tokens"],
    ["openrouter", "max_tokens"],
    ["compatible", "max_tokens"],
  ])("%s keeps the limit in its options, which is reserved", async (name, option) => {
    const { body, reserved } = await sent(WIRES[name], { [option]: 9000 }, { maxTokensTotal: 1e6 });
    expect([WIRES[name].limitOf(body), Math.floor(reserved / 1000)]).toEqual([9000, 9]);
  });

  it.each([
    ["anthropic", { thinking: { type: "enabled", budget_tokens: 10_000 } }],
    ["gemini", { thinkingConfig: { thinkingBudget: 10_000 } }],
    ["openrouter", { reasoning: { max_tokens: 10_000 } }],
  ])("%s is sent a limit above its thinking budget, or no request", async (name, options) => {
    const { body } = await sent(WIRES[name], options, { maxTokensTotal: 12_000 });
    expect(WIRES[name].limitOf(body)).toBeGreaterThan(10_000);
    expect(JSON.stringify(body)).toContain(JSON.stringify(Object.values(options)[0]));
    expect(await sent(WIRES[name], options, { maxTokensTotal: 9000 })).toEqual({ status: "stopped" });
  });

  it("Ollama's context is no larger than without one", async () => {
    expect((await sent(WIRES.ollama, {}, { maxTokensTotal: 1e6 })).body.options.num_ctx).toBe(8192);
  });
});
