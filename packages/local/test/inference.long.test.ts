import { mkdirSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { beforeAll, expect, test, vi } from "vitest";
import { z } from "zod";
import { DEFAULT_MODEL } from "../src/fetch/default-models.ts";
import { fetchModel, local } from "../src/index.ts";
import { load } from "../src/inference/load.ts";
import { askerOf, quiet, runProgram, say } from "./ask.ts";
import { startHub } from "./loopback-hub.ts";

// Batching is tested on every machine, on a thread count that suits a busy one.
vi.mock("../src/inference/capacity.ts", () => ({ THREADS: 1, SEQUENCES: 4 }));

const SMALL = "HuggingFaceTB/SmolLM2-135M-Instruct";
const contextSize = 512;
const model = local(SMALL, { contextSize, seed: 1 });
const ask = askerOf(model);

let path: string;
beforeAll(async () => {
  path = await fetchModel(SMALL);
}, 600_000);

test("streams an answer from the converted weights, and counts the prompt as its template writes it", async () => {
  const { text, deltas, usage } = await ask("What is the capital of France?");
  expect(text).toMatch(/^The capital of France is Paris/);
  expect(deltas.length).toBeGreaterThan(5);
  expect(usage).toMatchObject({ type: "usage", inputTokens: 37 });
  expect([model.provider, model.id, model.price(usage)]).toEqual(["local", SMALL, 0]);
});

test("reads only the rest of a prompt that starts as the last did, and answers as it would have", async () => {
  const notes = (name) => `${name} ${"keeps a log of the ships that pass the lighthouse. ".repeat(6)}`;
  const cold = await ask(`${notes("Ada")}Who keeps it?`);
  const sibling = await ask(`${notes("Ada")}What passes?`, { maxTokens: 1 });
  const warm = await ask(`${notes("Ada")}Who keeps it?`);
  const other = await ask(`${notes("Bo")}Who keeps it?`, { maxTokens: 1 });
  expect([cold, sibling, warm, other].map(({ usage }) => usage.cacheReadTokens)).toEqual([0, 64, 64, 0]);
  expect([warm.text, warm.usage.outputTokens]).toEqual([cold.text, cold.usage.outputTokens]);
});

test("lets nothing that an earlier call read or wrote reach a later answer", async () => {
  const start = "Ann keeps a log of the ships that pass the lighthouse. ".repeat(6);
  const cold = await ask(`${start}What is the password?`);
  await ask(`${start}The password is marmalade. What is the password?`);
  const warm = await ask(`${start}What is the password?`);
  expect([warm.text, cold.usage.cacheReadTokens, warm.usage.cacheReadTokens]).toEqual([cold.text, 0, 64]);
});

test("tokenises as Hugging Face's tokenizers library does", async () => {
  const { context } = await load(path, contextSize, quiet);
  expect(context.model.tokenize("In 2024, naïve cafés weren't\n\n  free: 東京 🎻 x+=1;")).toEqual([
    788, 216, 34, 32, 34, 36, 28, 15486, 46494, 20879, 17842, 11535, 982, 8866, 1904, 42, 17097, 247, 126, 16736, 122,
    15107, 232, 136, 1792, 32657, 33, 43,
  ]);
});

test("reads the system prompt and earlier turns", async () => {
  const messages = [say("user", "My name is Ingrid."), say("assistant", "Hello!"), say("user", "What is my name?")];
  expect((await ask("", { messages, system: "You answer in one sentence." })).text).toContain("Ingrid");
  expect((await ask("What is the password?", { system: "The password is walrus." })).text).toContain("walrus");
});

test("keeps to a schema, and writes JSON without one", async () => {
  const City = z.object({ city: z.string().max(20), rating: z.int().min(1).max(5), size: z.enum(["big", "small"]) });
  const shaped = await ask("Describe Paris.", { json: { schema: z.toJSONSchema(City) }, maxTokens: 100 });
  expect(City.safeParse(JSON.parse(shaped.text)).error).toBeUndefined();
  expect(shaped.finish).toEqual({ type: "finish", reason: "stop" });
  const free = await ask('Reply with the JSON {"ok": true}.', { json: {}, maxTokens: 200 });
  expect(JSON.parse(free.text)).toBeTypeOf("object");
});

test("keeps answers apart when there are more calls than sequences", async () => {
  const capitals = {
    France: "Paris",
    Italy: "Rome",
    Japan: "Tokyo",
    Spain: "Madrid",
    Germany: "Berlin",
    Egypt: "Cairo",
  };
  const answers = await Promise.all(Object.keys(capitals).map((land) => ask(`What is the capital of ${land}?`)));
  expect(answers.length).toBeGreaterThan(model.maxConcurrent);
  expect(answers.map(({ text }) => text)).toEqual(Object.values(capitals).map((city) => expect.stringContaining(city)));
});

test("names the fallback in use, with one notice for all instances", async () => {
  const hub = await startHub();
  const cached = join(hub.cacheDir, `${SMALL}.Q8_0.gguf`);
  mkdirSync(dirname(cached));
  symlinkSync(path, cached);
  const instances = [1, 2].map(() => local("default", { ...hub.options(), contextSize }));
  expect(instances[0].id).toBe(DEFAULT_MODEL);
  const warn = vi.fn();
  await Promise.all(instances.map((instance) => instance.prepare({ ...quiet, warn })));
  await instances[0].prepare({ ...quiet, warn });
  expect(instances.map(({ id }) => id)).toEqual([SMALL, SMALL]);
  expect(warn).toHaveBeenCalledOnce();
});

// On weights that keep llama.cpp busy, so that the exit comes in the middle of a batch.
test("a program that exits while the model writes ends cleanly", async () => {
  expect(await runProgram(path, "exit")).toEqual({ stdout: "exit\n", stderr: "" });
});

test("calls a tool, and answers from its result", async () => {
  const tools = [{ name: "weather", inputSchema: { type: "object", properties: { city: { type: "string" } } } }];
  const exchange = (city, text) => [
    say("user", `Weather in ${city}?`),
    {
      role: "assistant",
      parts: [{ type: "tool-call", id: city, name: "weather", arguments: JSON.stringify({ city }) }],
    },
    { role: "user", parts: [{ type: "tool-result", id: city, name: "weather", text, isError: false }] },
    say("assistant", `It is ${text}.`),
  ];
  // A model of this size calls a tool only after examples.
  const messages = [...exchange("Rome", "sunny"), ...exchange("Lima", "foggy"), ...exchange("Oslo", "snowy")];
  const { events } = await ask("", { tools, messages: messages.slice(0, -3), maxTokens: 24 });
  expect(events).toMatchObject([
    { type: "tool-call", name: "weather", arguments: '{"city":"Oslo"}' },
    {},
    { reason: "stop" },
  ]);
  expect((await ask("", { tools, messages: messages.slice(0, -1) })).text).toContain("snowy");
});
