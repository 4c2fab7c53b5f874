import { ensemble, memoryJournal, OrchestraError, tool } from "@orchestra/core";
import { scriptedModel } from "@orchestra/core/testing";
import { expect, test } from "vitest";
import { z } from "zod";

/** Its answer to a prompt that ends in a number needs that many tokens. */
const needing = (whole = "whole", cut = "cut") =>
  scriptedModel(({ prompt, maxTokens = 1e6 }) =>
    maxTokens >= Number(prompt.match(/\d+/)[0]) ? whole : { text: cut, finish: "length" },
  );

test("after the limit is raised, only the answers that were cut are asked for again", async () => {
  const [model, journal] = [needing(), memoryJournal()];
  const callsAt = async (maxTokens) => {
    const { usage, agents } = await ensemble("e")
      .step("sizes", () => [5, 50, 8, 500])
      .agent("a", { model, maxTokens, dependsOn: ["sizes"], fanOut: true, prompt: ({ input }) => `${input}` })
      .run("", { journal }).result;
    return [usage.calls, agents.a.instances.map(({ value }) => value).join()];
  };
  expect(await callsAt(10)).toEqual([4, "whole,cut,whole,cut"]);
  expect(await callsAt(10)).toEqual([0, "whole,cut,whole,cut"]);
  expect(await callsAt(100)).toEqual([2, "whole,whole,whole,cut"]);
  expect(await callsAt(undefined)).toEqual([1, "whole,whole,whole,whole"]);
  expect(await callsAt(1)).toEqual([0, "whole,whole,whole,whole"]);
});

test.each([
  ["half of its JSON", '{"a":'],
  ["nothing", ""],
])("a tier's reply that was cut to %s is kept only under the same limit", async (_what, cut) => {
  const [small, large, journal] = [needing('{"a":1}', cut), scriptedModel('{"a":2}'), memoryJournal()];
  const at = async (maxTokens) => {
    const tiers = [{ models: [{ model: small, maxTokens }] }, { models: [large] }];
    const { outputs, usage } = await ensemble("e").cascade("c", { tiers, output: "json" }).run("50", { journal })
      .result;
    return [usage.calls, outputs.c.a];
  };
  expect([await at(10), await at(10), await at(100), await at(20)]).toEqual([
    [2, 2],
    [0, 2],
    [1, 1],
    [0, 1],
  ]);
});

test("an agent with tools repeats only the turn that was cut", async () => {
  let effects = 0;
  const model = scriptedModel(({ messages, maxTokens }) => {
    if (messages.length === 1) return { toolCalls: [{ name: "act" }] };
    return maxTokens < 50 ? { text: "cut", finish: "length" } : "whole";
  });
  const tools = { act: tool({ description: "Acts.", run: () => ++effects }) };
  const journal = memoryJournal();
  const at = (maxTokens) => ensemble("e").agent("a", { model, tools, maxTokens }).run("go", { journal }).result;
  await at(10);
  const { usage, outputs } = await at(100);
  expect([usage.calls, outputs.a, effects]).toEqual([1, "whole", 1]);
});

test("a call that is recalled is whole, or was cut at the same limit", async () => {
  const journal = memoryJournal();
  const model = needing('"2020-01-02"', '"2020');
  // A date is no JSON, so the result is rebuilt from the call's answer.
  const output = z.string().transform((text) => new Date(text));
  const at = (maxTokens) => ensemble("e").agent("a", { model, output, maxTokens }).run("50", { journal }).result;
  expect((await at(10)).agents.a.error).toBeInstanceOf(OrchestraError);
  expect((await at(100)).usage.calls).toBe(1);
  expect(await at(200)).toMatchObject({ usage: { calls: 0 }, outputs: { a: new Date("2020-01-02") } });
});

test("a run killed after a cut answer came does not take it for whole", async () => {
  const records = [];
  const model = needing();
  const at = (maxTokens, journal) => ensemble("e").agent("a", { model, maxTokens }).run("50", { journal }).result;
  await at(10, { append: (record) => void records.push(record) });
  const killed = records.slice(0, records.findIndex(({ type }) => type === "call-end") + 1);
  const journal = { read: () => killed, append() {} };
  expect(await at(10, journal)).toMatchObject({ usage: { calls: 0 }, agents: { a: { truncated: true } } });
  expect(await at(100, journal)).toMatchObject({ usage: { calls: 1 }, outputs: { a: "whole" } });
});
