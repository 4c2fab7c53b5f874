import { copyFileSync, mkdtempSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { beforeAll, expect, test, vi } from "vitest";
import { DEFAULT_MODEL } from "../src/fetch/default-models.ts";
import { local } from "../src/index.ts";
import { historyOf } from "../src/inference/conversation.ts";
import { load } from "../src/inference/load.ts";
import { askerOf, quiet, request, runProgram, say } from "./ask.ts";
import { writeQwen } from "./qwen.ts";

// What needs no sense from a model is tested here, on minute weights of the default model's architecture.

vi.mock("../src/inference/capacity.ts", () => ({ THREADS: 1, SEQUENCES: 4 }));

const newPath = () => join(mkdtempSync(join(process.env.HOME, "model-")), basename(DEFAULT_MODEL));
const path = newPath();
const contextSize = 512;
const model = local(path, { contextSize, seed: 1 });
const ask = askerOf(model);
const STORY = "Write a long story about a lighthouse.";

beforeAll(() => writeQwen(path));

test("writes the prompt as Qwen3.5 expects it, with an empty thought before the answer", async () => {
  const { template } = await load(path, contextSize, quiet);
  const chatHistory = historyOf({ system: "Be brief.", messages: [say("user", "Hi")] });
  expect(String(template.generateContextState({ chatHistory }).contextText)).toBe(
    "<|im_start|>system\nBe brief.<|im_end|>\n<|im_start|>user\nHi<|im_end|>\n<|im_start|>assistant\n<think>\n\n</think>\n\n",
  );
});

test("gives the answer without the empty thought, and stops at the end of the turn", async () => {
  const greeter = newPath();
  await writeQwen(greeter, { ĊĊ: "H", H: "i", i: "<|im_end|>" });
  const { events } = await ask("Hello", {}, local(greeter, { contextSize }));
  expect(events).toMatchObject([{ type: "text", delta: "H" }, { type: "text", delta: "i" }, {}, { reason: "stop" }]);
});

test("holds an answer to a schema from its first token", async () => {
  const schema = { type: "object", properties: { a: { enum: ["yes"] } } };
  expect(JSON.parse((await ask("Hi", { json: { schema }, maxTokens: 200 })).text)).toEqual({ a: "yes" });
});

test("goes back to a shared start although its state is recurrent, and answers as it would have", async () => {
  const notes = "Ada keeps a log of the ships that pass. ".repeat(4);
  const answers = [];
  for (const word of ["Who? ", "zzzzz", "How? ", "Who? ", "Who? "]) answers.push(await ask(notes + word.repeat(20)));
  // The second call shows where the prompts part. The last finds all the whole pieces of the one before.
  expect(answers.map(({ usage }) => usage.cacheReadTokens)).toEqual([0, 0, 128, 128, 256]);
  const [cold, other, , warm, warmer] = answers.map(({ text }) => text);
  expect([warm, warmer]).toEqual([cold, cold]);
  expect(other).not.toBe(cold);
});

test("finishes with length at maxTokens", async () => {
  expect(await ask(STORY, { maxTokens: 5 })).toMatchObject({
    usage: { outputTokens: 5 },
    finish: { type: "finish", reason: "length", detail: "max_tokens" },
  });
});

test("warns when a schema makes no grammar", async () => {
  const { events } = await ask("Say yes.", { json: { schema: { anyOf: [{ $ref: "#" }, { type: "null" }] } } });
  expect(events[0]).toEqual({ type: "warning", message: expect.stringContaining("only to JSON") });
});

test("repeats a sampled answer only under a seed", async () => {
  const sample = async (asked) => (await ask(STORY, { temperature: 2 }, asked)).text;
  expect(await sample(model)).toBe(await sample(model));
  const unseeded = local(path, { contextSize });
  expect(await sample(unseeded)).not.toBe(await sample(unseeded));
});

test("refuses a prompt beyond the context, and stops an answer at its edge", async () => {
  const narrow = local(path, { contextSize: 256 });
  await expect(ask("word ".repeat(300), {}, narrow)).rejects.toMatchObject({
    code: "context_overflow",
    message: expect.stringContaining("context_size"),
  });
  const json = { schema: { type: "string", minLength: 500 } };
  const { usage, finish } = await ask("word ".repeat(42), { json, maxTokens: 500 }, narrow);
  expect(finish).toMatchObject({ reason: "length", detail: "context_size" });
  expect(usage.inputTokens + usage.outputTokens).toBe(254);
});

test("refuses an image, and settings that make no sense", async () => {
  const messages = [{ role: "user", parts: [{ type: "image", mediaType: "image/png", data: "" }] }];
  await expect(ask("", { messages })).rejects.toMatchObject({ code: "bad_request" });
  expect(() => local(path, { contextSize: 0 })).toThrow(/context_size/);
  expect(() => local(path, { seed: 0.5 })).toThrow(/seed/);
});

test("frees every sequence after cancellations and abandoned streams", async () => {
  const controller = new AbortController();
  const cancelled = Array.from({ length: 6 }, async () => {
    for await (const _ of model.stream(request(STORY, { maxTokens: 400, signal: controller.signal }))) {
      controller.abort(new Error("enough"));
    }
  });
  await Promise.all(cancelled.map((call) => expect(call).rejects.toThrow(/^enough$/)));
  for await (const _ of model.stream(request(STORY, { maxTokens: 400 }))) break;
  const { context } = await load(path, contextSize, quiet);
  await vi.waitFor(() => expect(context.sequencesLeft).toBe(model.maxConcurrent), 30_000);
  expect((await ask("Hello")).usage.outputTokens).toBe(16);
});

test("loads a file's weights once, whatever the context size", async () => {
  const [a, b] = await Promise.all([load(path, 64, quiet), load(path, 128, quiet)]);
  expect(a.context.model === b.context.model).toBe(true);
});

test("does not remember a failed load", async () => {
  const file = newPath();
  const mine = local(file, { contextSize });
  writeFileSync(file, "not a model");
  await expect(mine.prepare(quiet)).rejects.toThrow(`Cannot load ${file}`);
  copyFileSync(path, file);
  expect((await ask("Hello", {}, mine)).usage.outputTokens).toBe(16);
});

test("a program ends cleanly and prints nothing of its own, after an answer or a cancellation", async () => {
  const ways = ["finish", "cancel"];
  const outputs = await Promise.all(ways.map((how) => runProgram(path, how)));
  expect(outputs).toEqual(ways.map((how) => ({ stdout: `${how}\n`, stderr: "" })));
});
