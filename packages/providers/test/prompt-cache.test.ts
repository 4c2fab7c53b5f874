import { ensemble } from "@orchestra/core";
import { expect, test } from "vitest";
import { anthropic } from "../src/index.ts";
import { serve } from "./fakes/server.ts";

const LONG = "A line of the report that every instance is sent.\n".repeat(100);
const MARK = { cache_control: { type: "ephemeral" } };

const frames = [
  { type: "message_start", message: { usage: { input_tokens: 1 } } },
  { type: "content_block_delta", index: 0, delta: { type: "text_delta", text: "ok" } },
  { type: "message_delta", delta: { stop_reason: "end_turn" }, usage: { output_tokens: 1 } },
].map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`);

const STALL = { frames: [": waiting\n\n"], end: "hang" };

async function send(pieces, input, settings = {}, { options, reply = () => ({ frames }) } = {}) {
  const { url, requests } = await serve((_, index) => reply(index));
  const model = anthropic("claude-sonnet-4-6", { baseUrl: url, apiKey: "key", options });
  const { agents } = await ensemble("e")
    .step("split", () => pieces)
    .agent("each", {
      model,
      dependsOn: ["split"],
      fanOut: true,
      ...(!settings.prompt && { inputScope: "full" }),
      ...settings,
    })
    .run(input).result;
  return { status: agents.each.status, bodies: requests.map(({ body }) => body) };
}

test("marks what the instances of a fan-out share, at the same place in each", async () => {
  const { bodies } = await send(["one", "two", "three"], LONG);
  const shared = {
    type: "text",
    text: `<original_input>\n${LONG}\n</original_input>\n\nWork on this piece alone:\n\n<piece>\n`,
    ...MARK,
  };
  expect(bodies.map(({ messages }) => messages[0].content)).toEqual(
    Array(3).fill([shared, { type: "text", text: expect.stringMatching(/^\w+\n<\/piece>$/) }]),
  );
});

test("finds the shared start of an agent's own prompt, and changes none of its text", async () => {
  const { bodies } = await send(["item 1", "item 2"], LONG, { prompt: ({ baseInput, input }) => baseInput + input });
  const texts = bodies.map(({ messages }) => messages[0].content.map(({ text }) => text));
  expect(texts.sort()).toEqual([
    [LONG, "item 1"],
    [LONG, "item 2"],
  ]);
});

test("marks a long system prompt when the messages share nothing", async () => {
  const { bodies } = await send(["one", "two"], "", { system: LONG, prompt: ({ input }) => input });
  expect(bodies.map(({ system }) => system)).toEqual(Array(2).fill([{ type: "text", text: LONG, ...MARK }]));
  expect(JSON.stringify(bodies.map(({ messages }) => messages))).not.toContain("cache_control");
});

test.each([
  ["a call that no other follows", ["one"], LONG, {}],
  ["a start that is too short to be cached", ["one", "two"], "Short", {}],
  ["long prompts that begin differently", ["one", "two"], LONG, { prompt: ({ input }) => `${input}\n${LONG}` }],
])("does not mark %s", async (_, pieces, input, settings) => {
  const { bodies } = await send(pieces, input, settings);
  expect(bodies).toHaveLength(pieces.length);
  expect(JSON.stringify(bodies)).not.toContain("cache_control");
});

test("leaves caching to a profile that sets cache_control", async () => {
  const { bodies } = await send(["one", "two"], LONG, {}, { options: { cache_control: null } });
  expect(bodies.map(({ messages }) => messages[0].content.length)).toEqual([1, 1]);
});

test.each([
  ["the first answer has begun", []],
  ["an answer has begun, when the first call fails", [{ status: 400, body: { error: { message: "no" } } }]],
])("holds the others until %s, so that only one call pays to write", async (_, failures) => {
  const { url, requests } = await serve((_, index) => failures[index] ?? STALL);
  const model = anthropic("claude-sonnet-4-6", { baseUrl: url, apiKey: "key" });
  const controller = new AbortController();
  const run = ensemble("e")
    .step("split", () => ["one", "two", "three"])
    .agent("each", { model, dependsOn: ["split"], fanOut: true, inputScope: "full" })
    .run(LONG, { signal: controller.signal });
  await expect.poll(() => requests.length, { timeout: 9000 }).toBeGreaterThan(failures.length);
  await new Promise((resolve) => setTimeout(resolve, 200));
  controller.abort();
  expect([(await run.result).status, requests.length]).toEqual(["cancelled", failures.length + 1]);
});

test("a first call that stalls costs the others one short wait, and not their timeout", async () => {
  const { url } = await serve((_, index) => (index === 0 ? STALL : { frames }));
  const model = anthropic("claude-sonnet-4-6", { baseUrl: url, apiKey: "key" });
  const controller = new AbortController();
  const run = ensemble("e")
    .step("split", () => Array.from({ length: 16 }, (_, at) => `piece ${at}`))
    .agent("each", { model, dependsOn: ["split"], fanOut: true, timeoutMs: 9000 })
    .run(LONG, { signal: controller.signal, slots: { anthropic: 2 } });
  let answers = 0;
  run.on("call-end", ({ error }) => !error && ++answers === 15 && controller.abort());
  const { agents } = await run.result;
  // The first is still waiting when all the others are done.
  expect(agents.each.instances.map(({ status }) => status)).toEqual(["cancelled", ...Array(15).fill("success")]);
});

test("sends the others when the first call fails", async () => {
  const reply = (index) => (index === 0 ? { status: 400, body: { error: { message: "no" } } } : { frames });
  const { status, bodies } = await send(["one", "two", "three"], LONG, {}, { reply });
  expect([status, bodies.length]).toEqual(["partial", 3]);
});
