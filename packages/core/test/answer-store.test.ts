import { ensemble, memoryJournal, OrchestraError, tool } from "@orchestra/core";
import { scriptedModel } from "@orchestra/core/testing";
import { describe, expect, test } from "vitest";
import { z } from "zod";

const USAGE = { inputTokens: 10, outputTokens: 5, costUsd: 0.25 };
const busy = () => new OrchestraError("server_error", "Busy.", { retryable: true });
const down = () => new OrchestraError("connection", "It is down.");

/** Answers "1", "2" and so on, so that every answer shows which call gave it. */
function counting(options = { id: "m" }, more = {}) {
  let calls = 0;
  return scriptedModel(() => ({ text: String(++calls), usage: USAGE, ...more }), options);
}

function withStore(answerStore = new Map()) {
  const start = (built, options, input = "q") => built.run(input, { answerStore, retryDelayMs: 1, ...options });
  return { answerStore, start, run: (...given) => start(...given).result };
}

const asking = (model, settings) => ensemble("e").agent("a", { model, ...settings });
const valuesIn = ({ agents }) => Object.values(agents).map(({ value }) => value);

describe("a stored answer", () => {
  test("serves an agent of any name and profile, with no slot, budget or loading, and says what it saved", async () => {
    const { run, start } = withStore();
    await run(asking(counting()));
    const model = { ...counting(), prepare: () => Promise.reject(down()), price: () => 1 };
    const again = start(ensemble("other").agent("b", { model, profile: "p" }), { maxCost: 0 });
    const events = [];
    for await (const event of again) events.push(event);
    expect(events.map(({ type }) => type)).toEqual(["run-start", "stored-answer", "task-end", "run-end"]);
    expect(events[1]).toMatchObject({ agent: "b", model: { id: "m" }, answer: "1", usage: USAGE });
    const saved = { calls: 1, ...USAGE };
    expect(await again.result).toMatchObject({
      outputs: { b: "1" },
      usage: { calls: 0 },
      reused: saved,
      fromStore: saved,
    });
  });

  test.each([
    ["provider", { provider: "other" }, {}],
    ["model", { id: "other" }, {}],
    ["endpoint", { endpoint: "http://127.0.0.1:2/v1" }, {}],
    ["endpoint's query", { endpoint: "http://127.0.0.1:1/v1?deployment=b" }, {}],
    ["model's settings", { settings: { seed: 1 } }, {}],
    ["system prompt", {}, { system: "Be brief." }],
    ["temperature", {}, { temperature: 0 }],
    ["output", {}, { output: "json" }],
    ["tools", {}, { tools: { add: tool({ input: z.object({}), run: () => "" }) } }],
    ["message", {}, { prompt: () => "other" }],
    ["message as a layer sends it", {}, { layers: [(request, next) => next({ ...request, system: "Hush." })] }],
  ])("is not used once the %s differs", async (_, ofModel, ofAgent) => {
    const { run } = withStore();
    const model = counting({ id: "m", endpoint: "http://127.0.0.1:1/v1" });
    await run(asking(model));
    expect((await run(asking({ ...model }))).usage.calls).toBe(0);
    expect((await run(asking({ ...model, ...ofModel }, ofAgent))).usage.calls).toBe(1);
  });

  test("is not shared by scripted models that have no id, or kept for settings that are not JSON", async () => {
    const { run, answerStore } = withStore();
    await run(asking({ ...counting(), settings: { pick: () => 1 } }));
    expect(answerStore.size).toBe(0);
    for (const text of ["x", "y"]) expect((await run(asking(scriptedModel(() => text)))).outputs.a).toBe(text);
  });

  test("is found for a model whose id changes when it loads", async () => {
    const { run } = withStore();
    const loading = () =>
      Object.assign(counting(), {
        prepare: async function () {
          this.id = "loaded";
        },
      });
    const model = loading();
    await run(asking(model), {}, "first");
    await run(asking(model));
    expect((await run(asking(loading()))).outputs.a).toBe("2");
  });

  test("holds under any token limit that it fits, whatever limit a cap had set", async () => {
    const { run } = withStore();
    const model = counting();
    await run(asking(model), { maxTokensTotal: 500 });
    expect(model.requests[0].limitedByCap).toBe(true);
    const under = async (maxTokens) => (await run(asking(model, { maxTokens }))).outputs.a;
    expect([await under(undefined), await under(5), await under(4), await under(4)]).toEqual(["1", "1", "2", "2"]);
  });

  test("is counted by a dry run, which keeps nothing", async () => {
    const { run, answerStore } = withStore();
    const model = counting();
    await run(asking(model));
    const dry = await run(asking(model).agent("b", { model, dependsOn: ["a"] }), { dryRun: true });
    expect(dry).toMatchObject({ agents: { a: { value: "1" }, b: { status: "stopped" } }, fromStore: { calls: 1 } });
    expect([answerStore.size, model.requests.length]).toEqual([1, 1]);
  });

  test("is in the journal, so a resumed run needs no store, and `from` asks anew", async () => {
    const { run } = withStore();
    const built = asking(counting(), { output: z.number().transform((number) => new Set([number])) });
    const journal = memoryJournal();
    await run(built);
    await run(built, { journal });
    const resumed = await built.run("q", { journal }).result;
    expect(resumed).toMatchObject({ outputs: { a: new Set([1]) }, reused: { calls: 1 }, fromStore: { calls: 0 } });
    expect((await run(built, { journal, from: ["a"] })).outputs.a).toEqual(new Set([2]));
    expect((await run(built)).outputs.a).toEqual(new Set([2]));
  });

  test("passes through the user's layers as the model gave it", async () => {
    const { run } = withStore();
    const layers = [async (request, next) => ({ text: `${(await next(request)).text}!`, truncated: false })];
    const built = asking(counting(), { layers });
    expect([(await run(built)).outputs.a, (await run(built)).outputs.a]).toEqual(["1!", "1!"]);
  });

  test("that asks for a tool is reused, and the tool runs again", async () => {
    const { run } = withStore();
    let runs = 0;
    const model = scriptedModel([{ toolCalls: [{ name: "send" }] }, "Sent."]);
    const built = asking(model, { tools: { send: tool({ input: z.object({}), run: () => ++runs && "ok" }) } });
    await run(built);
    expect(await run(built)).toMatchObject({ outputs: { a: "Sent." }, fromStore: { calls: 2 } });
    expect(runs).toBe(2);
  });
});

describe("equal calls in one run", () => {
  const voting = (model, samples) => ensemble("e").vote("v", { models: [model], samples });

  test("are separate samples, in the same order whatever order they ended in", async () => {
    const { run } = withStore();
    let calls = 0;
    const model = scriptedModel(() => ({ text: String(++calls), delayMs: 20 - 4 * calls }));
    await run(voting(model, 3));
    expect(valuesIn((await run(voting(model, 4))).agents.v)).toEqual(["1", "2", "3", "4"]);
  });

  test("stay separate over a loop's rounds, a layer's repeats and a fallback", async () => {
    const { run } = withStore();
    const model = counting();
    const twice = async (request, next) => ({ text: (await next(request)).text + (await next(request)).text });
    const built = asking(model, { layers: [twice] })
      .agent("b", { model: scriptedModel(down()), fallback: [model] })
      .loop("c", asking(model), { maxIterations: 2 });
    await run(built);
    const { agents, fromStore } = await run(built);
    expect([...[agents.a.value, agents.b.value, ...valuesIn(agents.c)].join("")].sort().join("")).toBe("12345");
    expect(fromStore.calls).toBe(5);
  });

  test("keep their numbers when the journal answers some of them", async () => {
    const { run } = withStore();
    const model = scriptedModel(["1", down(), "3", "2"]);
    const journal = memoryJournal();
    await run(voting(model, 3), { journal });
    expect(valuesIn((await run(voting(model, 3), { journal })).agents.v)).toEqual(["1", "2", "3"]);
    expect(valuesIn((await run(voting(model, 3))).agents.v)).toEqual(["1", "2", "3"]);
  });
});

describe("what is kept", () => {
  test("a retried and repaired answer, under its first request and at the cost of all its attempts", async () => {
    const { run, answerStore } = withStore();
    const replies = [busy(), { text: "no JSON", usage: USAGE }, { text: "7", usage: USAGE }];
    const built = asking(scriptedModel(replies), { output: z.number() });
    const { usage } = await run(built);
    expect(await run(built)).toMatchObject({ outputs: { a: 7 }, usage: { calls: 0 }, fromStore: usage });
    expect([usage.calls, usage.costUsd, answerStore.size]).toEqual([3, 0.5, 1]);
  });

  test.each([
    ["a failure", down(), {}],
    ["a refusal", { text: "No.", finish: "refused" }, {}],
    ["a cut answer", { text: "Half", finish: "length" }, {}],
    ["an answer that repair gave up on", "no JSON", { output: z.number() }],
    [
      "an answer that a layer turned down",
      "rude",
      { layers: [(request, next) => next(request).then(() => Promise.reject(down()))] },
    ],
    [
      "the turns of an agent that ran out of steps",
      { toolCalls: [{ name: "t" }] },
      { maxSteps: 2, tools: { t: tool({ input: z.object({}), run: () => "" }) } },
    ],
  ])("not %s", async (_, reply, settings) => {
    const { run, answerStore } = withStore();
    expect((await run(asking(scriptedModel(reply), settings))).status).not.toBe("success");
    expect(answerStore.size).toBe(0);
  });

  test.each([
    ["removes it", new Map()],
    ["cannot remove it", Object.assign(new Map(), { delete: () => Promise.reject(down()) })],
  ])("an answer that no longer fits is asked for anew, not repaired, if the store %s", async (_, store) => {
    const { run } = withStore(store);
    let least = 1;
    const model = counting();
    const built = asking(model, { output: z.number().refine((number) => number >= least) });
    await run(built);
    least = 2;
    expect(await run(built, { maxRepairs: 0 })).toMatchObject({ outputs: { a: 2 }, reused: { calls: 0 } });
    expect(model.requests[1].messages).toEqual(model.requests[0].messages);
    expect(await run(built)).toMatchObject({ outputs: { a: 2 }, usage: { calls: 0 } });
  });

  test("not the answers that made a vote fail or left it partial", async () => {
    const { run } = withStore();
    const model = scriptedModel(["1", "2", "3", "dunno", "3"]);
    const built = ensemble("e").vote("v", { models: [model], samples: 2, onTie: "fail", answer: "last_number" });
    const ends = [];
    for (let tries = 0; tries < 4; tries++) ends.push(await run(built));
    expect(ends.map(({ status, usage }) => `${status} ${usage.calls}`)).toEqual([
      "failed 2",
      "partial 2",
      "success 1",
      "success 0",
    ]);
  });

  test("an answer that made a cascade escalate, but not one that its last tier turned down", async () => {
    const { run } = withStore();
    const [small, large] = [counting({ id: "small" }), counting({ id: "large" })];
    const tiers = [small, large].map((model) => ({ models: [model], accept: (reply) => reply === "2" }));
    const built = ensemble("e").cascade("c", { tiers });
    expect((await run(built)).status).toBe("failed");
    expect(await run(built)).toMatchObject({ outputs: { c: "2" }, fromStore: { calls: 1 } });
    expect([small.requests.length, large.requests.length]).toEqual([1, 2]);
  });
});

describe("equal calls in flight", () => {
  const slow = (...replies) =>
    scriptedModel(replies.map((text) => (text instanceof Error ? text : { text, delayMs: 15 })));

  test("share one request between runs, even if the store keeps nothing", async () => {
    const { run } = withStore({ get() {}, set() {}, delete() {} });
    const built = asking(slow(busy(), "one"));
    const results = await Promise.all([run(built), run(built), run(built)]);
    expect(results.map(({ outputs, usage, fromStore }) => [outputs.a, usage.calls, fromStore.calls])).toEqual([
      ["one", 2, 0],
      ["one", 0, 2],
      ["one", 0, 2],
    ]);
  });

  test.each([
    ["fails", [down(), "own"], () => ({}), "failed"],
    ["is cancelled", ["lost", "own"], () => ({ signal: AbortSignal.timeout(1) }), "cancelled"],
    ["is stopped by its cap", ["own"], () => ({ maxTokensTotal: 1 }), "stopped"],
  ])("ask for themselves if the first %s", async (_, replies, optionsOf, status) => {
    const { run } = withStore();
    const built = asking(slow(...replies));
    const [first, ...others] = await Promise.all([run(built, optionsOf()), run(built), run(built)]);
    expect([first.status, ...others.map(({ outputs }) => outputs.a)]).toEqual([status, "own", "own"]);
  });

  test("can be cancelled while they wait", async () => {
    const { run } = withStore();
    let resolve;
    const text = new Promise((done) => (resolve = done));
    const built = asking(scriptedModel(() => text));
    const first = run(built);
    expect((await run(built, { signal: AbortSignal.timeout(1) })).status).toBe("cancelled");
    resolve("one");
    expect((await first).outputs.a).toBe("one");
  });

  test("do not wait for each other when layers make them in opposite orders", async () => {
    const { run } = withStore();
    const model = counting({ id: "m" }, { delayMs: 2 });
    const both = (one, other) => async (request, next) =>
      (await next({ ...request, system: one })) && next({ ...request, system: other });
    const results = await Promise.all(
      [both("x", "y"), both("y", "x")].map((layer) => run(asking(model), { layers: [layer] })),
    );
    expect(results.map(({ status }) => status)).toEqual(["success", "success"]);
  });
});

test("a store that fails gives one warning over all its runs, and fails none", async () => {
  const fail = () => Promise.reject(new Error("The disk is full."));
  const { start } = withStore({ get: fail, set: fail, delete: fail });
  const built = asking(counting());
  const warnings = [];
  for (const answer of ["1", "2"]) {
    const run = start(built).on("warning", ({ message }) => warnings.push(message));
    expect((await run.result).outputs.a).toBe(answer);
  }
  expect(warnings).toEqual([expect.stringContaining("The disk is full.")]);
});

test("a task ends only once its answer is kept", async () => {
  const order = [];
  const set = () => new Promise((resolve) => setTimeout(resolve, 5)).then(() => order.push("kept"));
  await withStore({ get() {}, set, delete() {} })
    .start(asking(counting()))
    .on("task-end", () => order.push("ended")).result;
  expect(order).toEqual(["kept", "ended"]);
});
