import { ensemble } from "@orchestra/core";
import { describe, expect, it } from "vitest";
import { z } from "zod";
import { ollama, openaiCompatible } from "../src/index.ts";
import { ask, user } from "./ask.ts";

const { ORCHESTRA_TEST_OLLAMA_URL: ollamaUrl, ORCHESTRA_TEST_LLAMA_SERVER_URL: llamaUrl } = process.env;
const onOllama = (id, options) => ollama(id, { baseUrl: ollamaUrl, options: { num_thread: 1, ...options } });

const SERVERS = [
  { name: "Ollama", url: ollamaUrl, create: () => onOllama("smollm2"), remedy: "options.num_ctx" },
  {
    name: "llama-server",
    url: llamaUrl,
    create: () => openaiCompatible("smollm2", { baseUrl: llamaUrl }),
    remedy: "longer context",
  },
];

for (const { name, url, create, remedy } of SERVERS) {
  if (!url) process.stderr.write(`Skipping the tests on a real ${name}: source .ci/model-servers.sh to start one.\n`);

  describe.skipIf(!url)(`a real ${name}`, { timeout: 300_000 }, () => {
    it("runs an ensemble with streamed text, schemas and usage", async () => {
      const model = create();
      const Verdict = z.object({ mood: z.enum(["happy", "sad"]), score: z.int().min(1).max(5) });
      const Colours = z.array(z.enum(["red", "blue"])).length(2);
      const run = ensemble("real")
        .agent("draft", { model, system: "Be brief.", temperature: 0, maxTokens: 12 })
        .agent("verdict", { model, dependsOn: ["draft"], output: Verdict, temperature: 0, maxTokens: 60 })
        .agent("colours", { model, output: Colours, temperature: 0, maxTokens: 60 })
        .run("Describe a sunny day.", { maxRepairs: 0 });
      const deltas = [];
      run.on("text", ({ agent, delta }) => agent === "draft" && deltas.push(delta));
      const { agents, outputs, usage } = await run.result;

      expect(Object.values(agents).map(({ error, status }) => error?.message ?? status)).toEqual([
        "partial",
        "partial",
        "success",
      ]);
      expect(deltas.length).toBeGreaterThan(1);
      expect(deltas.join("").trim()).toBe(outputs.draft.trim());
      expect(usage).toMatchObject({ calls: 3, costUsd: 0, unpricedCalls: 0 });
      expect(Math.min(usage.inputTokens, usage.outputTokens)).toBeGreaterThan(10);
    });

    it("refuses a prompt that is too long for the model, and does not cut it", async () => {
      const { error, text } = await ask(create(), { messages: [user("one two three ".repeat(4000))], maxTokens: 1 });
      expect(error).toMatchObject({
        code: "context_overflow",
        retryable: false,
        message: expect.stringContaining(remedy),
      });
      expect(text).toBe("");
    });

    it("accepts a schema with patterns, long bounds, maps and untyped values", async () => {
      const Awkward = z.object({
        by: z.email(),
        note: z.string().max(50_000).optional(),
        counts: z.record(z.string(), z.int()),
        rest: z.array(z.unknown()).max(5000),
      });
      const reply = await ask(create(), { json: { schema: z.toJSONSchema(Awkward) }, temperature: 0, maxTokens: 12 });
      expect(reply).toMatchObject({ error: undefined, warnings: [], text: expect.stringMatching(/^\s*\{\s*"by"/) });
    });
  });
}

it.skipIf(!ollamaUrl)("says how to fetch a model that a real Ollama lacks", async () => {
  const { error } = await ask(onOllama("absent"));
  expect(error).toMatchObject({ code: "model_not_found", message: expect.stringContaining("ollama pull absent") });
});
