import { expect, it } from "vitest";
import { ensemble, memoryJournal } from "../src/index.ts";
import { fileJournal } from "../src/node.ts";
import { scriptedModel } from "../src/testing.ts";

const model = scriptedModel("yes");
const one = ensemble("e").agent("a", { model });

it.each([
  [() => one.agent("b", { model, dependsOn: "a" }), 'Agent "b": dependsOn must be a list of names'],
  [() => one.agent("b", { model, depends_on: ["a"] }), 'no option "depends_on"; did you mean "dependsOn"?'],
  [() => one.agent("b"), "the options must be an object, but is missing"],
  [() => one.agent({ model }), "agent(): the agent's name must be a string, but is an object"],
  [() => one.agent("b", { model: "gpt-5.2" }), "model must be an object with a stream method"],
  [() => one.agent("b", { model: { doStream() {} } }), "for a model of the AI SDK, fromAiSdk(model)"],
  [() => one.agent("b", { model, prompt: "Hello" }), "prompt must be a function, but is a string"],
  [() => one.agent("b", { model, output: { type: "object" } }), 'output must be "json", "text" or a zod 4 schema'],
  [() => one.agent("b", { model, fallback: [{ model, maxToken: 1 }] }), 'no option "fallback[0].maxToken"'],
  [() => one.agent("b", { model, tools: { t: { inputSchema: {}, run() {} } } }), 'no option "tools.t.inputSchema"'],
  [() => one.step("b", { dependsOn: ["a"] }), "the last argument must be a function, but is missing"],
  [() => one.step("b", { fanout: true }, () => 1), 'did you mean "fanOut"?'],
  [() => one.ensemble("b", "child"), "the child must be what ensemble() gives"],
  [() => one.cascade("b", { tiers: [{ model }] }), "tiers[0].models must be a list, but is missing"],
  [() => one.cascade("b", { tiers: [{ models: [model], accept: { check: "a.py" } }] }), "accept.check must be what"],
  [() => one.vote("b", { models: [model], onTie: "last" }), 'onTie must be "first" or "fail"'],
  [() => one.loop("b", one, {}), "maxIterations must be a number, but is missing"],
  [() => one.dispatch("b", { x: model }, { to: () => "x" }), "targets.x must be what ensemble() gives"],
  [() => one.ask("b", { question: "?", choices: "yes" }), "choices must be a list, but is a string"],
  [() => one.use("b", () => 1), "the agent must be what script() or council() gives"],
  [() => one.run("", { maxcost: 1 }), 'run(): there is no option "maxcost"; did you mean "maxCost"?'],
  [() => one.run("", { maxCost: "0.25" }), "maxCost must be a number, but is a string"],
  [() => one.run("", { signal: new AbortController() }), "signal must be an AbortSignal"],
  [() => one.run("", { journal: memoryJournal }), "journal must be a journal"],
  [() => one.run("", { attachments: ["a.png"] }), "attachments[0] must be {"],
  [() => one.run("hello").on("taskEnd", () => {}), 'there is no event "taskEnd"; did you mean "task-end"?'],
  [() => fileJournal(), "the path must be a string, but is missing"],
])("tells a JavaScript caller what is wrong: %#", (call, message) => {
  expect(call).toThrow(expect.objectContaining({ name: "OrchestraError", message: expect.stringContaining(message) }));
});

it("lists every fault of a call at once", () => {
  expect(() => one.agent("b", { fanOut: 1, maxTokens: 0 })).toThrow(/- fanOut .*\n- maxTokens .*\n- model /);
});

it("rejects a plan with a wrong option", async () => {
  await expect(one.plan("", { max_cost: 1 })).rejects.toMatchObject({ code: "invalid_configuration" });
});

it("takes an option that is undefined as absent", async () => {
  const run = one.agent("b", { model, dependsOn: undefined }).run("hello", { maxCost: undefined });
  expect((await run.result).status).toBe("success");
});
