import { describe, expect, it } from "vitest";
import { gemini, openai, openaiCompatible, openrouter } from "../src/index.ts";
import { ask, runAlone } from "./ask.ts";
import { serve } from "./fakes/server.ts";
import { answer, choice, data, event, fake, KEY, WIRES } from "./fakes/wires.ts";

const json = { schema: { type: "object", properties: { a: { type: "string" } }, required: ["a"] } };
const refuse = (status, message, fields = {}) => ({ status, body: { error: { message, ...fields } } });
const HELLO = answer(WIRES.compatible, "Hello");

/** A model on a server that answers "Hello" unless `reply` gives something else. */
async function on(vendor, reply, id = "m", options = {}) {
  const { url, requests } = await serve((request) => reply(request.body, request) || HELLO);
  return { model: vendor(id, { baseUrl: url, apiKey: KEY, ...options }), sent: () => requests.map(({ body }) => body) };
}

describe("OpenAI", () => {
  const NOT_CHAT = refuse(404, "This is not a chat model and thus not supported in the v1/chat/completions endpoint.");
  const viaResponses = (...frames) => on(openai, (_, { url }) => (url.endsWith("/responses") ? { frames } : NOT_CHAT));

  it("moves to the Responses API for what is not a chat model", async () => {
    const { model } = await viaResponses(
      event("response.output_text.delta", { delta: "Hi" }),
      event("response.completed", { response: {} }),
    );
    expect(await ask(model)).toMatchObject({ text: "Hi", finish: { reason: "stop" } });
  });

  it.each([
    ["bio_policy", "refused", false],
    ["invalid_prompt", "bad_request", false],
    ["image_too_large", "bad_request", false],
    ["server_error", "server_error", true],
  ])("takes a response that failed with %s as %s", async (label, code, retryable) => {
    const { model } = await viaResponses(
      event("response.failed", { response: { error: { code: label, message: "No" } } }),
    );
    expect((await ask(model)).error).toMatchObject({ code, retryable });
  });
});

describe("a compatible server", () => {
  it.each([
    "Unsupported parameter: 'max_tokens' is not supported with this model.",
    "Unrecognized request argument supplied: max_tokens",
  ])("that says %j is sent the same limit as max_completion_tokens", async (said) => {
    const { model, sent } = await on(openaiCompatible, (body) => body.max_tokens && refuse(400, said));
    expect((await ask(model, { maxTokens: 77, limitedByCap: true })).text).toBe("Hello");
    expect(sent().map((body) => [body.max_tokens, body.max_completion_tokens])).toEqual([
      [77, undefined],
      [undefined, 77],
    ]);
  });

  it("that takes a limit under neither name is never asked without one", async () => {
    const { model, sent } = await on(openaiCompatible, (body) =>
      refuse(400, `Unsupported parameter: ${body.max_tokens ? "max_tokens" : "max_completion_tokens"}`),
    );
    expect((await ask(model, { maxTokens: 77, limitedByCap: true })).error.code).toBe("bad_request");
    expect(sent().map((body) => body.max_tokens ?? body.max_completion_tokens)).toEqual([77, 77]);
  });

  it("that calls the temperature deprecated is asked without it, but not one that finds it out of range", async () => {
    const saying = async (said) => {
      const { model } = await on(openaiCompatible, (body) => "temperature" in body && refuse(400, said));
      return ask(model, { temperature: 3 });
    };
    expect(await saying("`temperature` is deprecated for this model.")).toMatchObject({
      text: "Hello",
      warnings: [expect.stringContaining("takes no temperature")],
    });
    expect((await saying("temperature must be at most 2")).error.code).toBe("bad_request");
  });

  it("that refuses a schema gets JSON mode, and plain text only if it refuses that too", async () => {
    const formats = async (refused) => {
      const { model, sent } = await on(
        openaiCompatible,
        (body) =>
          refused.includes(body.response_format?.type) && refuse(400, "This response_format type is unavailable now"),
      );
      await ask(model, { json });
      expect(await ask(model, { json })).toMatchObject({ text: "Hello", warnings: [expect.any(String)] });
      return sent().map((body) => body.response_format?.type);
    };
    expect(await formats(["json_schema"])).toEqual(["json_schema", "json_object", "json_object"]);
    expect(await formats(["json_schema", "json_object"])).toEqual(["json_schema", "json_object", undefined]);
  });

  const overRate = ({ max_tokens = 0 }, prompt) =>
    prompt + max_tokens > 8000 &&
    refuse(
      413,
      `Request too large for model \`m\` on tokens per minute (TPM): Limit 8000, Requested ${prompt + max_tokens}`,
    );

  it("that takes fewer tokens a minute than one request holds says so, once", async () => {
    const { model, sent } = await on(openaiCompatible, (body) => overRate(body, 9000));
    const { error } = (await runAlone(model).result).agents.a;
    expect([error.code, sent().length]).toEqual(["rate_limited", 1]);
    expect(error.message).toContain("raise the account's limit");
  });

  it("that counts a cap's limit towards its rate is sent a limit that fits", async () => {
    const { model, sent } = await on(openaiCompatible, (body) => overRate(body, 100));
    expect((await runAlone(model, { maxTokensTotal: 1e6 }).result).outputs.a).toBe("Hello");
    expect(sent().at(-1).max_tokens).toBe(7900);
  });

  const thought = (text) => ({ type: "thinking", thinking: [{ type: "text", text }] });
  it.each([
    [
      "Mistral",
      [{ content: [thought("Hm")] }, { content: [thought("m"), { type: "text", text: "He" }] }, { content: "llo" }],
    ],
    [
      "DeepSeek, llama.cpp",
      [
        { content: null, reasoning_content: "Hmm" },
        { content: "Hello", reasoning_content: null },
      ],
    ],
    [
      "vLLM, LM Studio",
      [{ role: "assistant", content: "" }, { reasoning: "Hmm" }, { content: "Hello", tool_calls: null }],
    ],
    ["vLLM, under both names", [{ reasoning: "Hmm", reasoning_content: "Hmm" }, { content: "Hello" }]],
  ])("is read as %s streams", async (_, deltas) => {
    const frames = [": keep-alive\n\n", ...deltas.map((delta) => choice(delta)), choice({}, "stop")];
    const { model } = await on(openaiCompatible, () => ({ frames }));
    expect(await ask(model)).toMatchObject({ thinking: "Hmm", text: "Hello", finish: { reason: "stop" } });
  });

  it("is read where Groq, DeepSeek and Mistral put their counts and endings", async () => {
    const counts = { prompt_tokens: 10, completion_tokens: 2 };
    const ending = async (finish_reason, fields) => {
      const frames = [choice({ content: "a" }), data({ choices: [{ delta: {}, finish_reason }], ...fields })];
      return ask((await on(openaiCompatible, () => ({ frames }))).model);
    };
    expect((await ending("stop", { x_groq: { usage: counts } })).usage).toMatchObject({ inputTokens: 10 });
    expect((await ending("stop", { usage: { ...counts, prompt_cache_hit_tokens: 8 } })).usage.cacheReadTokens).toBe(8);
    expect((await ending("model_length")).finish.reason).toBe("length");
    expect((await ending("stop", { x_groq: { error: "over_capacity" } })).error.code).toBe("incomplete");
  });
});

describe("OpenRouter", () => {
  const NO_ROUTE = refuse(404, "No endpoints found that can handle the requested parameters.");
  const lastSent = async (lacks) => {
    const { model, sent } = await on(
      openrouter,
      (body) => body.provider?.require_parameters && lacks(body) && NO_ROUTE,
    );
    expect(await ask(model, { json, temperature: 0 })).toMatchObject({ text: "Hello", warnings: [expect.any(String)] });
    return [sent().at(-1).response_format.type, sent().at(-1).temperature];
  };

  it("keeps the schema for a model that takes no temperature", async () => {
    expect(await lastSent((body) => "temperature" in body)).toEqual(["json_schema", undefined]);
  });

  it("keeps the temperature for a model that takes no schema", async () => {
    expect(await lastSent(() => true)).toEqual(["json_object", 0]);
  });
});

it("passes on why Claude refused", async () => {
  const delta = { stop_reason: "refusal", stop_details: { category: "cyber", explanation: "It could enable harm." } };
  const { model } = await fake(WIRES.anthropic, {
    frames: [...WIRES.anthropic.start, event("message_delta", { delta })],
  });
  const { error } = (await runAlone(model).result).agents.a;
  expect(error).toMatchObject({ code: "refused", message: expect.stringContaining("(cyber: It could enable harm)") });
});

describe("Gemini", () => {
  const wire = WIRES.gemini;

  it("names an option that its SDK would drop", async () => {
    const { model } = await fake(wire, undefined, { options: { top_k: 3, seed: 1 } });
    expect((await ask(model)).warnings).toEqual([expect.stringMatching(/"top_k".*did you mean "topK"/)]);
  });

  it("sends a temperature to a model that heeds one", async () => {
    const { model, sent } = await on(gemini, () => answer(wire, "Hello"), "gemini-3.1-pro-preview");
    expect((await ask(model, { temperature: 0 })).warnings).toEqual([]);
    expect(sent()[0].generationConfig.temperature).toBe(0);
  });

  it.each(["BLOCK_REASON_UNSPECIFIED", "BLOCKED_REASON_UNSPECIFIED"])("takes %s for no block", async (blockReason) => {
    const { model } = await fake(wire, {
      frames: [wire.text("a"), ...wire.end(), data({ promptFeedback: { blockReason } })],
    });
    expect((await ask(model)).finish.reason).toBe("stop");
  });
});

describe("Ollama", () => {
  const wire = WIRES.ollama;
  const FULL = wire.end("length", { prompt_eval_count: 192, eval_count: 8000 });

  it("says to raise num_ctx when the context cut the answer, or the thinking before it", async () => {
    const cut = await ask((await fake(wire, { frames: [wire.text("a"), ...FULL] })).model);
    expect(cut).toMatchObject({ finish: { reason: "length" }, warnings: [expect.stringContaining("options.num_ctx")] });
    const { agents, usage } = await runAlone((await fake(wire, { frames: [wire.thinking("a"), ...FULL] })).model)
      .result;
    expect(agents.a.error).toMatchObject({ code: "truncated", message: expect.stringContaining("options.num_ctx") });
    expect(usage).toMatchObject({ calls: 1, outputTokens: 8000 });
  });

  it("says that its cloud enforces no schema", async () => {
    const { model, requests } = await fake(wire, undefined, { id: "gpt-oss:120b-cloud" });
    expect((await ask(model, { json })).warnings).toEqual([expect.stringContaining("cannot be constrained")]);
    expect(requests[0].body.format).toBeUndefined();
  });
});
