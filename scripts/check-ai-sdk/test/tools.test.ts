import { ensemble, memoryJournal } from "@orchestra/core";
import { council } from "@orchestra/council";
import { fromAiSdk } from "@orchestra/providers";
import { toStandardJsonSchema } from "@valibot/to-json-schema";
import { type } from "arktype";
import * as v from "valibot";
import { describe, expect, test, vi } from "vitest";
import * as z from "zod";
import { choice } from "../../../packages/providers/test/fakes/wires.ts";
import { end, SDKS, says, served } from "./sdks.ts";

const inputSchema = z.object({ n: z.number() });

describe.each(SDKS)("a tool of the AI SDK $version", ({ ai, provider }) => {
  /** The model calls the tool once, and answers with its result. */
  async function using(definition, written = '{"n": 2}') {
    const call = { index: 0, id: "c1", type: "function", function: { name: "use", arguments: written } };
    const signed = { ...call, extra_content: { google: { thought_signature: "signed" } } };
    const turn = [choice({ reasoning_content: "Hm" }), choice({ tool_calls: [signed] }), ...end("tool_calls")];
    const reply = ({ body }) =>
      body.messages.at(-1).role === "tool" ? says(body.messages.at(-1).content) : { frames: turn };
    const { models, requests } = await served(provider, reply, { name: "google" });
    const agent = ensemble("e").agent("reply", { model: fromAiSdk(models("m")), tools: { use: ai.tool(definition) } });
    return { requests, agent, answer: async (options) => (await agent.run("Hi", options).result).outputs.reply };
  }

  test("is called once with the SDK's arguments, and the model gets its own turn back", async () => {
    const execute = vi.fn(async ({ n }) => ({ twice: 2 * n }));
    const { answer, requests } = await using({ description: "Doubles", inputSchema, execute });
    const journal = memoryJournal();
    expect(JSON.parse(await answer({ journal }))).toEqual({ twice: 4 });
    await answer({ journal });

    const messages = [{ role: "user", content: [{ type: "text", text: "Hi" }] }];
    expect(execute.mock.calls).toMatchObject([
      [{ n: 2 }, { toolCallId: "c1", messages, abortSignal: expect.any(AbortSignal) }],
    ]);
    expect(requests).toHaveLength(2);
    expect(requests[0].body.tools[0].function).toMatchObject({
      name: "use",
      description: "Doubles",
      parameters: { required: ["n"] },
    });
    expect(requests[1].body.messages[1]).toMatchObject({
      reasoning_content: "Hm",
      tool_calls: [{ id: "c1", extra_content: { google: { thought_signature: "signed" } } }],
    });
  });

  test.each([
    [
      "jsonSchema()",
      () => ai.jsonSchema({ type: "object" }, { validate: () => ({ success: false, error: new Error("no") }) }),
    ],
    ["zodSchema()", () => ai.zodSchema(inputSchema)],
    ["arktype", () => type({ n: "number" })],
  ])("is not run on arguments that its %s refuses", async (_, schema) => {
    const execute = vi.fn();
    const { answer } = await using({ inputSchema: schema(), execute }, '{"n": "x"}');
    expect([await answer(), execute.mock.calls]).toEqual([expect.stringContaining("not valid"), []]);
  });

  test("gives its last value, as toModelOutput words it", async () => {
    async function* execute() {
      yield { state: "working" };
      yield { state: "done", secret: "s" };
    }
    const toModelOutput = ({ output }) => ({ type: "text", value: output.state });
    expect(await (await using({ inputSchema, execute, toModelOutput })).answer()).toBe("done");
  });

  test.each([
    [{ needsApproval: true }, "needs approval"],
    [{ execute: undefined }, "has no execute"],
    [{ type: "provider" }, "defined by its provider"],
    [{ inputSchema: ai.jsonSchema(Promise.resolve({})) }, "is a promise"],
  ])("is refused with %j before anything runs", async (fields, words) => {
    await expect(using({ inputSchema, execute() {}, ...fields })).rejects.toThrow(words);
  });

  test.each([
    [async ({ n }) => n > 1, "needs a person's approval"],
    [() => Promise.reject(new Error("unsure")), "unsure"],
    [({ n }) => n > 5, "ran"],
  ])("is run only if its needsApproval says no (%#)", async (needsApproval, words) => {
    const execute = vi.fn(() => "ran");
    expect(await (await using({ inputSchema, execute, needsApproval })).answer()).toContain(words);
    expect(execute).toHaveBeenCalledTimes(words === "ran" ? 1 : 0);
  });
});

test.each([
  ["arktype", type({ n: "number" })],
  ["valibot", toStandardJsonSchema(v.object({ n: v.number() }))],
])("a schema of %s is an output, which is sent, checked and repaired", async (_, output) => {
  const reply = (_request, index) => says(index === 0 ? '{"n": "one"}' : '{"n": 1}');
  const { models, requests } = await served(SDKS[0].provider, reply, { supportsStructuredOutputs: true });
  const [model, other] = [fromAiSdk(models("a")), fromAiSdk(models("b"))];
  const { outputs } = await ensemble("e")
    .agent("one", { model, output })
    .vote("many", { models: [model, other], output, dependsOn: ["one"] })
    .use("all", council({ members: [model, other], output }), { dependsOn: ["one"] })
    .run("Hi").result;
  expect([outputs.one, outputs.many, outputs.all]).toEqual([{ n: 1 }, { n: 1 }, { n: 1 }]);
  expect(requests[0].body.response_format.json_schema.schema.properties).toEqual({ n: { type: "number" } });
});

test("a bare schema of valibot is refused with the remedy", async () => {
  const model = fromAiSdk((await served(SDKS[0].provider, () => says(""))).models("m"));
  expect(() => ensemble("e").agent("a", { model, output: v.object({}) })).toThrow("toStandardJsonSchema()");
});
