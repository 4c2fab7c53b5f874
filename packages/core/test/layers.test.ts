import { ensemble, memoryJournal, OrchestraError, tool } from "@orchestra/core";
import { Stopped } from "@orchestra/core/extend";
import { scriptedModel } from "@orchestra/core/testing";
import { expect, test } from "vitest";
import { z } from "zod";

const run = (settings, options = {}) =>
  ensemble("one")
    .agent("a", settings)
    .run("question", { retryDelayMs: 0, ...options }).result;

const logging =
  (log, describe) =>
  (request, next, { agent }) => {
    log.push(describe(request, agent));
    return next(request);
  };

const shouting = async (request, next) => {
  const result = await next(request);
  return { ...result, text: result.text.toUpperCase() };
};

test("an agent's layers go outside the run's, each list outermost first", async () => {
  const log = [];
  const named = (...names) => names.map((name) => logging(log, () => name));
  await run({ model: scriptedModel("ok"), layers: named("a", "b") }, { layers: named("c", "d") });
  expect(log).toEqual(["a", "b", "c", "d"]);
});

test("a layer changes what is sent and what comes back", async () => {
  const model = scriptedModel(({ system }) => system);
  const layers = [shouting, (request, next) => next({ ...request, system: "be brief" })];
  expect((await run({ model }, { layers })).outputs.a).toBe("BE BRIEF");
});

test("a layer sees every retry, repair and fallback", async () => {
  const log = [];
  const model = scriptedModel(new OrchestraError("server_error", "down", { retryable: true }), { id: "first" });
  const fallback = [scriptedModel(["no JSON", "[1]"], { id: "second" })];
  const layers = [logging(log, ({ model, messages }) => `${model.id} ${messages.length}`)];
  const { outputs } = await run({ model, fallback, output: "json" }, { layers, maxAttempts: 2 });
  expect({ log, value: outputs.a }).toEqual({ log: ["first 1", "first 1", "second 1", "second 3"], value: [1] });
});

test("layers reach the turns of an agent with tools, the voters of a vote and nested ensembles", async () => {
  const [all, own] = [[], []];
  const layers = [logging(own, (_, agent) => agent)];
  const model = scriptedModel([{ toolCalls: [{ name: "look" }] }, "seen"]);
  const look = tool({ description: "Looks.", run: () => "a cat" });
  await ensemble("all")
    .agent("user", { model, tools: { look }, layers })
    .vote("poll", { models: [scriptedModel("1")], dependsOn: ["user"], layers })
    .ensemble("inner", ensemble("inner").agent("a", { model: scriptedModel("ok") }), { dependsOn: ["poll"] })
    .run("question", { layers: [logging(all, (_, agent) => agent)] }).result;
  expect(own).toEqual(["user/step[0]", "user/step[1]", "poll/scripted"]);
  expect(all).toEqual([...own, "inner/a"]);
});

test("an answer from a layer is checked against the schema, and needs no room under the cap", async () => {
  const model = scriptedModel("unused", { price: () => 1 });
  const layers = [({ messages }) => ({ text: messages.length > 1 ? '{"n": 1}' : "{}", truncated: false })];
  const { outputs, usage } = await run({ model, output: z.object({ n: z.number() }) }, { layers, maxCost: 0 });
  expect({ value: outputs.a, calls: usage.calls }).toEqual({ value: { n: 1 }, calls: 0 });
});

test("each call that a layer makes counts, even one that it does not wait for", async () => {
  const model = scriptedModel(["fast", { text: "slow", delayMs: 20 }]);
  const layers = [(request, next) => Promise.race([next(request), next(request)])];
  expect(await run({ model }, { layers })).toMatchObject({ outputs: { a: "fast" }, usage: { calls: 2 } });
});

test("a layer cannot make a call after it has returned", async () => {
  const model = scriptedModel("ok");
  let late;
  const keeping = (request, next) => {
    late = () => next(request);
    return next(request);
  };
  await run({ model }, { layers: [keeping] });
  await expect(late()).rejects.toThrow("already returned");
  expect(model.requests).toHaveLength(1);
});

test("a layer suspends a call with no fallback, and a resumed run passes the stored answer through it", async () => {
  const [model, spare, journal] = [scriptedModel("paid for"), scriptedModel("spare"), memoryJournal()];
  const suspending = async (request, next) => {
    await next(request);
    throw new Stopped("it waits for a review");
  };
  const first = await run({ model, fallback: [spare] }, { journal, layers: [suspending] });
  expect(first).toMatchObject({ status: "stopped", agents: { a: { because: "it waits for a review" } } });
  expect((await run({ model, fallback: [spare] }, { journal, layers: [shouting] })).outputs.a).toBe("PAID FOR");
  expect([model.requests.length, spare.requests.length]).toEqual([1, 0]);
});

test("a cut answer from a layer is not reused under another token limit", async () => {
  const [model, journal] = [scriptedModel("whole"), memoryJournal()];
  await run({ model, maxTokens: 5 }, { journal, layers: [() => ({ text: "who", truncated: true })] });
  expect((await run({ model, maxTokens: 50 }, { journal })).outputs.a).toBe("whole");
});

test("a layer that never returns does not hold up a cancelled run", async () => {
  const controller = new AbortController();
  const layers = [() => new Promise(() => controller.abort())];
  expect((await run({ model: scriptedModel("ok") }, { layers, signal: controller.signal })).status).toBe("cancelled");
});

test("a dry run calls no layer", async () => {
  const log = [];
  const { status } = await run({ model: scriptedModel("ok") }, { dryRun: true, layers: [logging(log, () => 1)] });
  expect({ status, log }).toEqual({ status: "stopped", log: [] });
});

test("a layer that is no function, or gives no result, is named as the fault", async () => {
  const model = scriptedModel("ok");
  expect(() => run({ model }, { layers: [{}] })).toThrow("layers[0] must be a function");
  const { agents } = await run({ model }, { layers: [() => {}] });
  expect(agents.a.error.message).toContain("A layer gave no result");
});
