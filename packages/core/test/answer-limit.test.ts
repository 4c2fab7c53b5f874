import { ensemble, memoryJournal, OrchestraError, sharedBudget, tool } from "@orchestra/core";
import { scriptedModel } from "@orchestra/core/testing";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { z } from "zod";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

async function ended(run) {
  run.result.catch(() => {});
  await vi.runAllTimersAsync();
  return run.result;
}

/** A dollar for each token of the answer, so that a cap is a number of tokens. */
const price = ({ outputTokens }) => outputTokens;

/** Takes a second to write an answer of so many tokens, or as much of it as the request allows. */
function writer(lengthOf, { outputLimits, whole = { text: "whole" } } = {}) {
  const model = scriptedModel(
    ({ prompt, maxTokens = Number.POSITIVE_INFINITY }) => {
      const length = typeof lengthOf === "number" ? lengthOf : lengthOf(prompt);
      const usage = { inputTokens: 1, outputTokens: Math.min(length, maxTokens) };
      return { ...(length > maxTokens ? { text: "cut", finish: "length" } : whole), usage, delayMs: 1000 };
    },
    { price, maxConcurrent: 16 },
  );
  return { ...model, outputLimits, limits: () => model.requests.map(({ maxTokens }) => maxTokens) };
}

const alone = (model, more) => ensemble("e").agent("a", { model, ...more });
const fan = (model, count) =>
  ensemble("fan")
    .step("pieces", () => Array.from({ length: count }, (_, index) => index))
    .agent("each", { model, dependsOn: ["pieces"], fanOut: true, prompt: ({ input }) => `item ${input}` });

describe("under a cap, an agent with no limit", () => {
  test("is sent the model's own if there is room, and else what is left", async () => {
    const model = writer(9000, { outputLimits: { model: 64_000 } });
    for (const maxCost of [1e6, 10_000])
      expect((await ended(alone(model).run("q", { maxCost }))).outputs.a).toBe("whole");
    expect(model.limits()).toEqual([64_000, 10_000]);
  });

  test("answers under a cap that has room for little more than its answer", async () => {
    expect((await ended(alone(writer(5)).run("q", { maxCost: 20 }))).status).toBe("success");
  });

  test("is asked again when its share cuts the answer, and the others are not", async () => {
    const model = writer((prompt) => (prompt === "item 3" ? 12_000 : 50));
    const { outputs, usage } = await ended(fan(model, 8).run("", { maxCost: 40_000 }));
    expect([outputs.each, usage.calls]).toEqual([Array(8).fill("whole"), 9]);
  });

  test.each([
    ["text", {}, { text: "whole" }],
    ["JSON", { output: "json" }, { json: "whole" }],
    ["a turn with tools", { tools: { t: tool({ description: "t", input: z.object({}), run() {} }) } }, undefined],
  ])("stops with no result when %s is cut and there is no room, and resumes to all of it", async (_, more, whole) => {
    const [model, spare, journal] = [writer(900, { whole }), scriptedModel("spare"), memoryJournal()];
    const one = alone(model, { ...more, fallback: [spare] });
    const stopped = await ended(one.run("q", { maxCost: 500, journal }));
    expect(stopped).toMatchObject({ status: "stopped", charged: { costUsd: 500 }, needs: [{ type: "budget" }] });
    expect(JSON.stringify([...journal.read()])).not.toContain('"cut"');

    // No more room than cut it before.
    expect((await ended(one.run("q", { maxCost: 1000, journal }))).usage.calls).toBe(0);
    expect((await ended(one.run("q", { maxCost: 5000, journal }))).outputs.a).toBe("whole");
    expect((await ended(one.run("q", { journal }))).usage.calls).toBe(0);
    expect(spare.requests).toEqual([]);
  });

  test("keeps an answer that the model's own limit cut, and asks no more", async () => {
    const known = writer(9000, { outputLimits: { model: 2000 } });
    const clamping = scriptedModel(
      { text: "cut", finish: "length", usage: { inputTokens: 1, outputTokens: 2000 } },
      { price },
    );
    for (const model of [known, clamping]) {
      const { agents, usage } = await ended(alone(model).run("q", { maxCost: 1e6 }));
      expect([agents.a.value, agents.a.truncated, usage.calls]).toEqual(["cut", true, 1]);
    }
  });

  test("starts at defaultMaxTokens, and is not cut by it", async () => {
    const model = writer(900);
    const { outputs } = await ended(alone(model).run("q", { maxCost: 1e6, defaultMaxTokens: 300 }));
    expect([outputs.a, model.limits()]).toEqual(["whole", [300, 1200]]);
  });

  test("has room left to try again after a connection is lost", async () => {
    const model = scriptedModel([new OrchestraError("incomplete", "lost", { retryable: true }), "ok"], { price });
    expect((await ended(alone(model).run("q", { maxCost: 40_000 }))).status).toBe("success");
  });
});

describe("a capped fan-out", () => {
  const seconds = async (options) => {
    const warnings = [];
    const run = fan(writer(50), 96).run("", options);
    const { status, startedAt, endedAt } = await ended(run.on("warning", ({ message }) => warnings.push(message)));
    return [status, (endedAt - startedAt) / 1000, warnings];
  };

  test("is as fast as an uncapped one while there is room", async () => {
    expect([await seconds({}), await seconds({ maxCost: 80_000 })]).toEqual(Array(2).fill(["success", 6, []]));
  });

  test("loses one round under a tight cap, and says once that calls wait for it", async () => {
    expect(await seconds({ maxCost: 12_000 })).toEqual(["success", 7, [expect.stringContaining("waiting for room")]]);
  });

  test("spends a cap that is too low on whole answers", async () => {
    const { status, agents } = await ended(fan(writer(1000), 32).run("", { maxCost: 10_000 }));
    const whole = agents.each.instances.filter(({ value }) => value === "whole");
    expect([status, whole.length]).toEqual(["stopped", 10]);
  });
});

describe("a budget that runs share", () => {
  test("holds over ten runs at once, and lets those go on that stopped", async () => {
    const [model, budget] = [writer(100), sharedBudget({ maxCost: 450 })];
    const journals = Array.from({ length: 10 }, memoryJournal);
    const runAll = (options) =>
      Promise.all(journals.map((journal) => ended(alone(model).run("q", { ...options, journal }))));
    const results = await runAll({ budget });
    expect(results.filter(({ status }) => status === "success")).toHaveLength(4);
    expect([budget.charged.costUsd, results.at(-1).needs]).toMatchObject([450, [{ limit: "maxCost", shared: true }]]);

    const more = sharedBudget({ maxCost: 5000 });
    expect((await runAll({ budget: more })).map(({ status }) => status)).toEqual(Array(10).fill("success"));
    expect(more.charged.costUsd).toBe(600);
  });

  test("keeps runs parallel while there is room, each within its own cap", async () => {
    const [model, budget] = [writer(100), sharedBudget({ maxCost: 50_000 })];
    const runs = [10, undefined, undefined].map((maxCost) =>
      alone(model, { maxTokens: 100 }).run("q", { budget, maxCost }),
    );
    const others = Array.from({ length: 8 }, () => alone(model).run("q", { budget }));
    const results = await Promise.all([...runs, ...others].map(ended));
    expect(results.map(({ status, startedAt, endedAt }) => [status, endedAt - startedAt])).toEqual([
      ["stopped", 0],
      ...Array(10).fill(["success", 1000]),
    ]);
  });

  test("is not held up by a run that is cancelled while it waits", async () => {
    const [model, budget, controller] = [writer(10), sharedBudget({ maxCost: 150 }), new AbortController()];
    const runs = [undefined, controller.signal, undefined].map((signal) =>
      alone(model, { maxTokens: 100 }).run("q", { budget, signal }),
    );
    setTimeout(() => controller.abort(), 500);
    expect((await Promise.all(runs.map(ended))).map(({ status }) => status)).toEqual([
      "success",
      "cancelled",
      "success",
    ]);
  });

  test("refuses a model with no price, and caps that are missing or misspelt", async () => {
    const unknown = alone(scriptedModel("a", { price: () => null }));
    await expect(ended(unknown.run("q", { budget: sharedBudget({ maxCost: 1 }) }))).rejects.toThrow("no known price");
    expect(() => sharedBudget({})).toThrow("give it a maxCost");
    expect(() => sharedBudget({ max_cost: 1 })).toThrow('did you mean "maxCost"');
    expect(() => sharedBudget({ maxCost: Number.NaN })).toThrow("0 or more");
  });
});

describe("a call with no count from its vendor", () => {
  const silent = (usage) => ({
    provider: "p",
    id: "silent",
    price,
    async *stream() {
      yield { type: "text", delta: "four".repeat(100) };
      if (usage) yield { type: "usage", ...usage };
      yield { type: "finish", reason: "stop" };
    },
  });

  test.each([[undefined], [{ inputTokens: 0, outputTokens: 0 }], [{ inputTokens: 0, outputTokens: 0, costUsd: 0 }]])(
    "is estimated, and counts against the cap at its most (%j)",
    async (usage) => {
      const result = await ended(alone(silent(usage), { maxTokens: 500 }).run("q", { maxCost: 1000 }));
      expect(result).toMatchObject({
        usage: { outputTokens: 100, costUsd: 100, estimatedCalls: 1, unpricedCalls: 0 },
        charged: { costUsd: 500 },
      });
    },
  );

  const resumedAfter = async (records) => {
    const journal = memoryJournal();
    for (const record of records) journal.append(record);
    return (await ended(alone(writer(1), { maxTokens: 500 }).run("q", { maxCost: 600, journal }))).charged.costUsd;
  };
  const uncapped = async (options) => {
    const journal = memoryJournal();
    await ended(alone(writer(1), { maxTokens: 500, ...options }).run("q", { journal, maxAttempts: 1 }));
    return [...journal.read()];
  };

  test("counts on resume if an uncapped run was killed during it, with or without a reservation on record", async () => {
    const records = await uncapped();
    const killed = records.slice(
      0,
      records.findIndex(({ type }) => type === "call-end"),
    );
    const unreserved = killed.map(({ reserved: _, ...record }) => record);
    expect([await resumedAfter(killed), await resumedAfter(unreserved)]).toEqual([500, 500]);
  });

  test("counts on resume if it timed out in an uncapped run", async () => {
    const records = await uncapped({ timeoutMs: 10 });
    const unreserved = records.map(({ reserved: _, charged: __, ...record }) => record);
    expect([await resumedAfter(records), await resumedAfter(unreserved)]).toEqual([500, 500]);
  });
});
