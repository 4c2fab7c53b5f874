import { ensemble, memoryJournal } from "@orchestra/core";
import { scriptedModel } from "@orchestra/core/testing";
import { expect, test } from "vitest";

const lines = (count) => Array.from({ length: count }, (_, at) => `line ${at} ${"x".repeat(90)}`).join("\n");
const reading = (model, options) =>
  ensemble("e")
    .step("split", ({ input }) => input.split("\n"))
    .agent("read", { model, dependsOn: ["split"], fanOut: true, ...options });

async function sent(input, options) {
  const [model, warnings] = [scriptedModel("ok"), []];
  await reading(model, options)
    .run(input)
    .on("warning", ({ message }) => warnings.push(message)).result;
  return { prompts: model.requests.map(({ prompt }) => prompt), warnings };
}

test("instances are sent a long input once between them, and the run and its plan say how to send it to each", async () => {
  const input = lines(200);
  const { prompts, warnings } = await sent(input);
  expect(prompts.join("").length).toBeLessThan(1.5 * input.length);
  expect(warnings).toEqual([expect.stringContaining("${base_input}")]);
  const plan = await reading(scriptedModel("ok"), { maxItems: 200, maxTokens: 10 }).plan(input);
  expect(plan.assumptions).toContain(warnings[0]);
  expect(plan.firstTry.tokens).toBeLessThan((200 * input.length) / 4);
});

test.each([
  ["of 2,000 characters", lines(30).slice(0, 2000), {}],
  ["that the prompt asks for", lines(30), { prompt: ({ baseInput }) => baseInput }],
  ["that the scope asks for", lines(30), { inputScope: "full" }],
])("each instance is sent an input %s", async (_, input, options) => {
  const { prompts, warnings } = await sent(input, options);
  expect([prompts.every((prompt) => prompt.includes(input)), warnings]).toEqual([true, []]);
});

test("a longer array asks only about the new items", async () => {
  const [model, journal] = [scriptedModel("ok"), memoryJournal()];
  for (const count of [50, 52]) await reading(model).run(lines(count), { journal }).result;
  expect(model.requests).toHaveLength(52);
});

test("gathered answers are labelled by the first 80 characters of their item, through a second fan-out too", async () => {
  const lead = scriptedModel("ok");
  await reading(scriptedModel("note"))
    .agent("check", { model: scriptedModel("fine"), dependsOn: ["read"], fanOut: true })
    .agent("lead", { model: lead, dependsOn: ["check"], inputScope: "dependencies" })
    .run(`${"😀".repeat(100)}\nsay "hi"`).result;
  expect(lead.requests[0].prompt).toBe(
    `<answer from="check[0]" item="${"😀".repeat(80)}">\nfine\n</answer>\n\n<answer from="check[1]" item="say \\"hi\\"">\nfine\n</answer>`,
  );
});
