import { ensemble } from "@orchestra/core";
import { expect, it } from "vitest";
import { claudeCli, openai } from "../src/index.ts";
import { PROVIDERS } from "../src/internal.ts";
import { ask, runAlone } from "./ask.ts";
import { standInClaude } from "./fakes/claude.ts";
import { serve } from "./fakes/server.ts";
import { answer, KEY, WIRES } from "./fakes/wires.ts";

const refuse = (message, status = 400) => ({ status, body: { error: { message } } });

async function on(provider, id, settings, reply = () => undefined) {
  const wire = WIRES[provider] ?? WIRES.compatible;
  const thinking = settings.reasoning === "off" ? [] : [wire.thinking("Hmm")];
  const usual = { frames: [...wire.start, ...thinking, wire.text("Hello"), ...wire.end()] };
  const { url, requests } = await serve(({ body }) => reply(body) || usual);
  const model = PROVIDERS[provider].create(id, { baseUrl: url, apiKey: KEY, ...settings });
  return { model, sent: () => requests.map(({ body }) => body) };
}

const adaptive = (effort) => ({ thinking: { type: "adaptive" }, output_config: { effort } });
const geminiAt = (thinkingLevel) => ({ generationConfig: { thinkingConfig: { thinkingLevel } } });

it.each([
  ["anthropic", "claude-sonnet-5-5", "medium", adaptive("medium")],
  ["anthropic", "claude-sonnet-4-6", "low", adaptive("low")],
  ["anthropic", "claude-haiku-4-5", "high", { thinking: { type: "enabled", budget_tokens: 16_384 } }],
  ["anthropic", "claude-haiku-5-5", "off", { thinking: { type: "disabled" } }],
  ["anthropic", "claude-sonnet-5-5", "off", { thinking: { type: "between_tools" } }],
  ["anthropic", "claude-opus-5-5", "off", adaptive("low"), "cannot stop thinking"],
  ["gemini", "gemini-3.8-flash", "high", geminiAt("HIGH")],
  ["gemini", "gemini-3.5-flash-lite", "off", geminiAt("MINIMAL"), "cannot stop thinking"],
  ["openai", "gpt-6-luna", "off", { reasoning_effort: "none" }],
  ["openai", "gpt-6-luna", "low", { reasoning_effort: "low" }],
  ["openrouter", "openai/gpt-5.2", "high", { reasoning: { effort: "high" } }],
  ["openai-compatible", "qwen", "off", { reasoning_effort: "none", chat_template_kwargs: { enable_thinking: false } }],
  ["groq", "openai/gpt-oss-120b", "low", { reasoning_effort: "low" }],
  ["deepseek", "deepseek-flash", "off", { thinking: { type: "disabled" } }],
  [
    "deepseek",
    "deepseek-flash",
    "medium",
    { thinking: { type: "enabled" }, reasoning_effort: "high" },
    "no such level",
  ],
  ["mistral", "mistral-small-2603", "low", { reasoning_effort: "high" }, "no such level"],
  ["together", "m", "off", { reasoning: { enabled: false } }],
  ["xai", "grok-4.3", "off", { reasoning_effort: "none" }],
  ["ollama", "gpt-oss:20b", "medium", { think: "medium" }],
  ["ollama", "qwen3:8b", "off", { think: false }],
  ["ollama", "qwen3:8b", "high", { think: true }, "is given no level"],
])("%s %s is asked for %s in its own words", async (provider, id, reasoning, fields, warning) => {
  const { model, sent } = await on(provider, id, { reasoning });
  const { text, warnings } = await ask(model);
  expect(sent()).toMatchObject([fields]);
  expect([text, warnings]).toEqual(["Hello", warning ? [expect.stringContaining(warning)] : []]);
});

it("asks for the next closest level when one is refused, says so, and remembers", async () => {
  const said = "Unsupported value: 'reasoning_effort' does not support 'none' with this model.";
  const { model, sent } = await on(
    "openai",
    "m",
    { reasoning: "off" },
    (body) => body.reasoning_effort === "none" && refuse(said),
  );
  for (const _ of [1, 2])
    expect((await ask(model)).warnings).toEqual([expect.stringContaining("cannot stop thinking")]);
  expect(sent().map((body) => body.reasoning_effort)).toEqual(["none", "low", "low"]);
});

it.each([
  ["the effort none", (body) => body.reasoning_effort === "none"],
  ["any effort", (body) => body.reasoning_effort],
])("still switches thinking off in the chat template at a server that refuses %s", async (_, isRefused) => {
  const reply = (body) => isRefused(body) && refuse("reasoning_effort is not valid");
  const { model, sent } = await on("openai-compatible", "m", { reasoning: "off" }, reply);
  expect(await ask(model)).toMatchObject({ text: "Hello", warnings: [] });
  expect(sent().at(-1).chat_template_kwargs).toEqual({ enable_thinking: false });
});

it("answers with a warning on a model that cannot think, and fails on any other refusal", async () => {
  const refusing = async (said) =>
    ask((await on("ollama", "m", { reasoning: "high" }, (body) => body.think && refuse(said))).model);
  expect(await refusing('"m" does not support thinking')).toMatchObject({
    text: "Hello",
    warnings: ['ollama m was set to reasoning "high", but takes no such setting, so none is sent.'],
  });
  expect((await refusing("invalid options")).error.code).toBe("bad_request");
});

it("warns when the answer shows that a server ignored the setting", async () => {
  const warningsOf = async (reasoning, reply) =>
    (await ask((await on("openai-compatible", "m", { reasoning }, () => reply)).model)).warnings;
  const wire = WIRES.compatible;
  const hidden = {
    frames: [wire.text("a"), ...wire.end("stop", { completion_tokens_details: { reasoning_tokens: 5 } })],
  };
  expect(await warningsOf("off", answer(wire, "<think>", "Hmm</think>a"))).toEqual([
    expect.stringContaining("all the same"),
  ]);
  expect(await warningsOf("off", answer(wire, "<think>\n\n</think>a"))).toEqual([]);
  expect(await warningsOf("high", answer(wire, "a"))).toEqual([expect.stringContaining("showed no thinking")]);
  expect(await warningsOf("high", hidden)).toEqual([]);
});

it("keeps OpenRouter's schema and temperature for a model that cannot reason", async () => {
  const noRoute = refuse("No endpoints found that can handle the requested parameters.", 404);
  const { model, sent } = await on("openrouter", "a/b", { reasoning: "low" }, (body) => body.reasoning && noRoute);
  const json = { schema: { type: "object", properties: { a: { type: "string" } }, required: ["a"] } };
  expect((await ask(model, { json, temperature: 0 })).warnings).toEqual([expect.stringContaining("reasoning")]);
  expect(sent().at(-1)).toMatchObject({ temperature: 0, response_format: { type: "json_schema" } });
});

it("lets options that set the thinking win, with a warning, and keeps the others", async () => {
  const own = await on("ollama", "m", { reasoning: "high", options: { think: false } });
  expect((await ask(own.model)).warnings).toEqual([expect.stringContaining("they win")]);
  expect(own.sent()[0].think).toBe(false);
  const shown = await on("gemini", "m", { reasoning: "low", options: { thinkingConfig: { includeThoughts: true } } });
  await ask(shown.model);
  expect(shown.sent()[0].generationConfig.thinkingConfig).toEqual({ includeThoughts: true, thinkingLevel: "LOW" });
});

it("reserves a thinking budget, on top of a limit that it would not fit in", async () => {
  const { model, sent } = await on("anthropic", "claude-haiku-4-5", { reasoning: "medium" });
  expect((await runAlone(model, { maxTokensTotal: 4000 }).result).status).toBe("stopped");
  let reserved = 0;
  const run = ensemble("e").agent("a", { model, maxTokens: 100 }).run("Hi", { maxTokensTotal: 5000 });
  await run.on("call-start", (call) => (reserved = call.reserved.tokens)).result;
  expect(sent().map((body) => body.max_tokens)).toEqual([4196]);
  expect(reserved).toBeGreaterThan(4196);
});

it("runs Grok under a cap only with its reasoning off, and never turns it back on there", async () => {
  const capped = async (reasoning, reply) => {
    const { model, sent } = await on("xai", "grok-4.3", { reasoning }, reply);
    return [(await runAlone(model, { maxCost: 5 }).result).agents.a.status, sent().length];
  };
  expect(await capped("off")).toEqual(["success", 1]);
  expect(await capped("off", () => refuse("Invalid reasoning_effort"))).toEqual(["failed", 1]);
  await expect(capped("low")).rejects.toThrow("does not apply to its reasoning");
});

it("gives the claude program its flags", async () => {
  for (const [reasoning, flag] of [
    ["off", "--thinking=disabled"],
    ["low", "--effort=low"],
  ]) {
    const { folder, call } = standInClaude();
    await ask(claudeCli("sonnet", { reasoning, env: { PATH: folder } }));
    expect(call().args).toContain(flag);
  }
});

it("refuses a level that does not exist", () => {
  expect(() => openai("m", { reasoning: "max" })).toThrow(/reasoning.*"off"/);
});
