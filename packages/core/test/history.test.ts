import { ensemble, memoryJournal, tool } from "@orchestra/core";
import { RunState } from "@orchestra/core/report";
import { scriptedModel } from "@orchestra/core/testing";
import { expect, test } from "vitest";

const history = [
  { role: "user", content: "Capital of France?" },
  { role: "assistant", content: "Paris." },
];

const turnsOf = ({ messages }) =>
  messages.map(({ role, parts }) => `${role}: ${parts.map(({ text }) => text).join("")}`);

const TURNS = ["user: Capital of France?", "assistant: Paris.", "user: And Italy?"];

test("every kind of agent that asks a model gives it the history as turns, unless it opts out", async () => {
  const [model, alone] = [scriptedModel("Rome."), scriptedModel("Rome.")];
  const inner = ensemble("inner").agent("a", { model });
  const { outputs } = await ensemble("chat")
    .agent("plain", { model })
    .agent("tools", { model, tools: { look: tool({ description: "Looks.", run: () => "" }) } })
    .vote("vote", { models: [model] })
    .ensemble("nested", inner)
    .loop("loop", inner, { maxIterations: 1 })
    .agent("forgetful", { model: alone, history: false })
    .step("count", (context) => context.history.length)
    .run("And Italy?", { history }).result;
  expect(model.requests.map(turnsOf)).toEqual(Array(5).fill(TURNS));
  expect([alone.requests.map(turnsOf), outputs.count]).toEqual([[["user: And Italy?"]], 2]);
});

test("roles alternate, whatever the history holds", async () => {
  const model = scriptedModel("ok");
  const odd = [
    { role: "assistant", content: "Hello" },
    { role: "assistant", content: " " },
    { role: "system", content: "Be brief." },
  ];
  await ensemble("chat").agent("a", { model, system: "Own" }).run("Hi", { history: odd }).result;
  expect([model.requests[0].system, ...turnsOf(model.requests[0])]).toEqual([
    "Own",
    "user: Begin.",
    "assistant: Hello",
    "user: Instructions for this conversation:\nBe brief.\n\nHi",
  ]);
});

test("a long history is not sent to each instance of a fan-out, and the run says so", async () => {
  const long = [{ role: "user", content: "x".repeat(3000) }, history[1]];
  const sent = async (options) => {
    const [model, warnings] = [scriptedModel("ok"), []];
    const run = ensemble("chat")
      .step("items", () => [1])
      .agent("each", { model, dependsOn: ["items"], fanOut: true, ...options })
      .run("Go", { history: long });
    await run.on("warning", ({ message }) => warnings.push(message)).result;
    return [model.requests[0].messages.length, warnings];
  };
  expect(await sent({})).toEqual([1, [expect.stringContaining("input_scope: full")]]);
  expect(await sent({ inputScope: "full" })).toEqual([3, []]);
});

test("a system prompt may be a function of a structured input, for fallbacks, votes and tools too", async () => {
  const [down, model] = [scriptedModel(new Error("down")), scriptedModel("ok")];
  const asking = { system: ({ input }) => `Answer in ${input.language}.`, prompt: ({ input }) => input.question };
  await ensemble("chat")
    .agent("a", { ...asking, model: down, fallback: [model] })
    .agent("b", { ...asking, model, tools: { look: tool({ description: "Looks.", run: () => "" }) } })
    .vote("c", { ...asking, models: [model] })
    .run({ language: "Dutch", question: "Why?" }).result;
  expect(model.requests.map(({ system, prompt }) => [system, prompt])).toEqual(
    Array(3).fill(["Answer in Dutch.", "Why?"]),
  );
});

test("a resumed run asks again if the history or the system prompt that was built is another", async () => {
  const [model, journal] = [scriptedModel("ok"), memoryJournal()];
  const run = (language, earlier) =>
    ensemble("chat")
      .agent("a", { model, system: () => language })
      .run("Hi", { journal, history: earlier }).result;
  for (const [language, earlier] of [["Dutch"], ["Dutch"], ["Greek"], ["Greek", history], ["Greek", history]])
    await run(language, earlier);
  expect(model.requests).toHaveLength(3);
});

test("a plan counts the history", async () => {
  const chat = ensemble("chat").agent("a", { model: scriptedModel("ok"), maxTokens: 10 });
  const [bare, longer] = [
    await chat.plan("Hi"),
    await chat.plan("Hi", { history: [{ role: "user", content: "x".repeat(1000) }] }),
  ];
  expect(longer.firstTry.tokens - bare.firstTry.tokens).toBeGreaterThanOrEqual(1000);
});

test("an agent with tools streams under its own name", async () => {
  const model = scriptedModel([{ toolCalls: [{ name: "look" }] }, "Rome"]);
  const run = ensemble("chat")
    .agent("reply", { model, tools: { look: tool({ description: "Looks.", run: () => "" }) } })
    .run("Hi");
  const [state, texts] = [RunState.of(run), []];
  await run.on("text", ({ agent, step, delta }) => texts.push([agent, step, delta])).result;
  expect([texts, state.drafts.size]).toEqual([[["reply", "reply/step[1]", "Rome"]], 0]);
});
