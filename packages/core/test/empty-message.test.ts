import { ensemble, memoryJournal, tool } from "@orchestra/core";
import { scriptedModel } from "@orchestra/core/testing";
import { expect, test } from "vitest";
import * as z from "zod";

function counting() {
  const sent = [];
  const model = scriptedModel((request) => {
    sent.push(request);
    return "fine";
  });
  return { sent, model };
}

const system = "You review code.";
const look = tool({ description: "Looks", input: z.object({}), run: () => "seen" });

test.each([
  ["a model", (model) => ensemble("e").agent("a", { model, system })],
  ["a prompt that is only the input", (model) => ensemble("e").agent("a", { model, prompt: ({ input }) => input })],
  [
    "a prompt around the input",
    (model) => ensemble("e").agent("a", { model, prompt: ({ input }) => `Sum up: ${input}` }),
  ],
  ["a model with tools", (model) => ensemble("e").agent("a", { model, system, tools: { look } })],
  ["a vote", (model) => ensemble("e").vote("a", { models: [model], samples: 3, system })],
  ["a nested model", (model) => ensemble("e").ensemble("a", ensemble("inner").agent("b", { model, system }))],
])("with no input, %s stops the whole run before it starts", async (_, build) => {
  const { sent, model } = counting();
  let steps = 0;
  const whole = build(model)
    .agent("beside", { model, prompt: () => "Tell a joke." })
    .step("act", () => steps++);
  await expect(whole.run(" \n", { journal: memoryJournal() }).result).rejects.toThrow(/The input is empty, so "a/);
  expect([sent, steps]).toEqual([[], 0]);
});

test("a full prompt, an earlier agent or an attachment needs no input", async () => {
  const { model } = counting();
  const needless = ensemble("e")
    .agent("joke", { model, prompt: () => "Tell a joke." })
    .agent("either", { model, prompt: ({ input }) => `Write about ${input || "anything"}.` })
    .agent("review", { model, system, dependsOn: ["joke"] });
  expect((await needless.run("").result).status).toBe("success");
  const attachments = [{ type: "text", text: "A contract" }];
  const reader = ensemble("e").agent("a", { model, system });
  expect((await reader.run("", { attachments }).result).status).toBe("success");
});

test.each([{}, { tools: { look } }])("a message that turns out empty later fails, and is not sent", async (more) => {
  const { sent, model } = counting();
  const { agents } = await ensemble("e")
    .step("find", () => "")
    .agent("a", { model, system, dependsOn: ["find"], prompt: ({ dependencies }) => dependencies.find, ...more })
    .run("Hi").result;
  expect([agents.a.error.message, sent]).toEqual([expect.stringContaining("its message is empty"), []]);
});
