import { ensemble, memoryJournal } from "@orchestra/core";
import { scriptedModel } from "@orchestra/core/testing";
import { describe, expect, test } from "vitest";
import * as z from "zod";
import { caseRows, evaluate, evaluationDocument, systemRows } from "../src/index.ts";

const doubles = (count) => Array.from({ length: count }, (_, n) => ({ input: `double ${n}`, expected: 2 * n }));
const numberIn = (prompt) => Number(/double (\d+)/.exec(prompt)[1]);

/** Doubles rightly where `knows` holds. Each call costs a cent. */
const doubler = (id, knows = () => true) => ({
  ...scriptedModel(({ prompt }) => `It is ${knows(numberIn(prompt)) ? 2 * numberIn(prompt) : -1}.`),
  id,
  price: () => 0.01,
});

const alone = (model, settings = {}) => ensemble("solver").agent("answer", { model, ...settings });
const echo = ensemble("echo").step("say", ({ input }) => input);
const figures = ({ systems }) => systems.map(({ name, correct, total, calls }) => [name, correct, total, calls]);
const statuses = ({ cases }) => cases.map(({ results }) => results[0].status);

describe("scores", () => {
  test("an ensemble is compared with the best of its models, case by case", async () => {
    const [weak, strong] = [doubler("weak", (n) => n < 20), doubler("strong", (n) => n >= 10)];
    const either = ensemble("either")
      .agent("a", { model: weak })
      .agent("b", { model: strong })
      .step("pick", { dependsOn: ["a", "b"] }, ({ input, dependencies }) =>
        numberIn(input) < 98 ? (dependencies.a.includes("-1") ? dependencies.b : dependencies.a) : "No idea",
      );
    const evaluation = await evaluate(either, { cases: doubles(100), score: "last_number" });

    expect(figures(evaluation)).toEqual([
      ["either", 98, 100, 200],
      ["weak", 20, 100, 100],
      ["strong", 90, 100, 100],
    ]);
    expect(evaluation.systems.map(({ costUsd }) => costUsd)).toEqual([2, 1, 1]);
    // Wilson's interval and the p-values are those of statsmodels.
    expect(evaluation.systems[2].interval).toEqual([expect.closeTo(0.825634, 5), expect.closeTo(0.944771, 5)]);
    expect(evaluation.comparison).toEqual({
      baseline: "strong",
      pairs: 100,
      wins: 10,
      losses: 2,
      difference: 0.08,
      interval: [expect.closeTo(0.008164, 5), expect.closeTo(0.148699, 5)],
      pValue: expect.closeTo(0.038574, 5),
      withinNoise: false,
      differing: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 98, 99],
    });
  });

  test("a loop is scored by its output and not by its count of rounds, at any depth", async () => {
    const looped = ensemble("looped").loop("rounds", alone(doubler("m")), { maxIterations: 2 });
    const twice = ensemble("twice").loop("rounds", looped, { maxIterations: 1 });
    const options = { cases: doubles(5), score: "last_number", baselines: false, against: [twice] };
    expect(figures(await evaluate(looped, options))).toEqual([
      ["looped", 5, 5, 10],
      ["twice", 5, 5, 10],
    ]);
  });

  test("five wins and no loss are within noise", async () => {
    const against = [doubler("rival", (n) => n >= 5)];
    const options = { cases: doubles(30), score: "last_number", baselines: false, against };
    const { comparison } = await evaluate(alone(doubler("m")), options);
    expect(comparison).toMatchObject({ wins: 5, pValue: expect.closeTo(0.0625, 9), withinNoise: true });
  });

  test("the test holds up over thousands of differences", async () => {
    const rival = ensemble("rival").step("say", ({ input }) => (input === "a" ? "b" : "a"));
    const cases = Array.from({ length: 2000 }, (_, n) => ({ input: n < 1040 ? "a" : "b", expected: "a" }));
    const { comparison } = await evaluate(echo, { cases, against: [rival] });
    expect(comparison.pValue).toBeCloseTo(0.077287, 5);
  });

  test("one model at two levels of reasoning is two baselines", async () => {
    const at = (reasoning, knows) => ({ ...doubler("m", knows), settings: { reasoning } });
    const drafted = ensemble("drafted")
      .agent("draft", { model: at("off", () => false) })
      .agent("again", { model: at("off", () => false) })
      .agent("answer", { model: at("high", () => true), dependsOn: ["draft", "again"] });
    const evaluation = await evaluate(drafted, { cases: doubles(2), score: "last_number" });
    expect(figures(evaluation).slice(1)).toEqual([
      ["m", 0, 2, 2],
      ["m (2)", 2, 2, 2],
    ]);
  });

  test("a failed case counts as wrong, and a model that failed them all is no baseline", async () => {
    const fails = (why) => () => {
      throw new Error(why);
    };
    const flaky = doubler("flaky", (n) => n !== 1 || fails("it broke")());
    const options = {
      cases: doubles(3),
      score: "last_number",
      baselines: false,
      against: [doubler("down", fails(""))],
    };
    const evaluation = await evaluate(alone(flaky), options);
    expect(evaluation.systems[0]).toMatchObject({ correct: 2, total: 3, failed: 1 });
    expect(evaluation.cases[1].results[0]).toMatchObject({
      status: "failed",
      reason: expect.stringContaining("broke"),
    });
    expect(evaluation.comparison).toBeNull();
  });

  test.each([
    ["exact", "**Paris.**", "paris", true],
    ["exact", "Paris, France", "Paris", false],
    ["exact", '{"b": 1, "a": 2}', { a: 2, b: 1 }, true],
    ["contains", "It is PARIS, I think", "Paris", true],
    ["contains", "I do not know", "no", false],
    ["contains", "18, 8.5, 0.8 or -8", "8", false],
    ["contains", "18? No, 8.", 8, true],
    ["contains", "答案是北京市", "北京", true],
    ["last_number", "So $1200.00 in all", "1,200", true],
    ["last_number", "So 18", "9 * 2 = 18\n#### 18", true],
    ["last_number", "No idea", "18", false],
    [{ field: "a.b" }, 'Sure: {"a": {"b": 18.5}}', "18.50", true],
    [{ field: "a" }, '{"a": "Yes"}', { a: "yes" }, true],
    [{ field: "a" }, '{"a": ["x", 1]}', '["x", 1]', true],
    [{ field: "a" }, "yes", "yes", false],
    [{ pattern: "Answer: (\\w)" }, "Answer: A? Answer: C", "c", true],
  ])("by %j, %j for %j is %j", async (score, input, expected, correct) => {
    expect(statuses(await evaluate(echo, { cases: [{ input, expected }], score }))).toEqual([
      correct ? "correct" : "wrong",
    ]);
  });

  test("a judge marks each distinct answer once, and its cost is its own", async () => {
    const judge = scriptedModel(({ prompt }) => {
      const { expected, answer } = JSON.parse(prompt.slice(0, prompt.indexOf("\n}") + 2));
      return JSON.stringify({ reason: "compared", correct: answer === `It is ${expected}.` });
    });
    const options = { cases: doubles(4), against: [doubler("rival", (n) => n > 0)] };
    const evaluation = await evaluate(alone(doubler("m")), {
      ...options,
      score: { judge: { ...judge, price: () => 1 } },
    });
    expect(figures(evaluation).map(([, correct, , calls]) => [correct, calls])).toEqual([
      [4, 4],
      [4, 4],
      [3, 4],
    ]);
    expect(evaluation.score).toMatchObject({ modelJudged: true, calls: 5, costUsd: 5 });
    expect(evaluation.systems[0].costUsd).toBe(0.04);
  });

  test("an answer that the scorer could not mark counts neither way", async () => {
    const score = ({ expected }) => [true, "maybe", { correct: false, reason: "no" }][expected / 2];
    const evaluation = await evaluate(echo, { cases: doubles(3), score });
    expect(statuses(evaluation)).toEqual(["correct", "unscored", "wrong"]);
    expect(evaluation).toMatchObject({ status: "unscored", systems: [{ correct: 1, total: 2, pending: 1 }] });
  });

  test("of several final agents, the one to score must be named", async () => {
    const both = echo.step("other", () => "no");
    const cases = [{ input: "yes", expected: "yes" }];
    await expect(evaluate(both, { cases })).rejects.toThrow("say, other");
    expect(statuses(await evaluate(both, { cases, agent: "say" }))).toEqual(["correct"]);
    await expect(evaluate(both, { cases, agent: "sey" })).rejects.toThrow('did you mean "say"');
  });

  test("of several branches, the one that was taken is scored", async () => {
    const routed = ensemble("routed")
      .step("a", { when: ({ input }) => input.includes("a") }, () => "a")
      .step("b", { when: ({ input }) => input.includes("b") }, () => "b");
    const cases = ["a", "b", "ab", "c"].map((input) => ({ input, expected: input }));
    expect(statuses(await evaluate(routed, { cases }))).toEqual(["correct", "correct", "unscored", "failed"]);
  });

  test("no system is shown what is expected", async () => {
    const seen = [];
    const model = scriptedModel((request) => `${seen.push(request)}`);
    const nosy = alone(model).step("look", { dependsOn: ["answer"] }, (context) => seen.push(context));
    await evaluate(nosy, { cases: [{ input: "question", expected: "secret" }], score: () => true });
    expect(seen).toHaveLength(3);
    expect(JSON.stringify(seen)).not.toContain("secret");
  });
});

describe("baselines", () => {
  const cases = [{ input: "text", expected: "x" }];
  const listener = (id, reply = "x") => {
    const heard = [];
    const model = scriptedModel((request) => {
      heard.push(request);
      return reply;
    });
    return { ...model, id, heard };
  };

  test("each model, however deep, is asked once with the instructions of the agent that answers", async () => {
    const [critic, writer, deputy] = [listener("critic"), listener("writer"), listener("deputy")];
    const inner = ensemble("inner").agent("fault", { model: critic, system: "Find faults.", maxTokens: 5 });
    const review = ensemble("review")
      .ensemble("one", inner)
      .ensemble("two", inner)
      .agent("final", { model: writer, system: "Say x or y.", dependsOn: ["one", "two"], fallback: [deputy] })
      .step("tidy", { dependsOn: ["final"] }, ({ dependencies }) => dependencies.final);
    const { systems } = await evaluate(review, { cases });

    expect(systems.map(({ name, instructionsFrom }) => [name, instructionsFrom])).toEqual([
      ["review", undefined],
      ["critic", "final"],
      ["writer", "final"],
    ]);
    const asBaseline = critic.heard.filter(({ system }) => system !== "Find faults.");
    expect(asBaseline).toMatchObject([{ system: "Say x or y.", prompt: "text", maxTokens: undefined }]);
  });

  test("the answering agent's wording and schema carry over, and a given system prompt wins", async () => {
    const [own, rival] = [listener("own", '{"label": "x"}'), listener("rival", '{"label": "x"}')];
    const settings = {
      system: "Own.",
      prompt: ({ input }) => `Label: ${input}`,
      output: z.object({ label: z.string() }),
    };
    await evaluate(alone(own, settings), { cases, against: [rival], baselineSystem: "Given." });
    expect(rival.heard).toMatchObject([{ system: "Given.", prompt: own.heard[0].prompt, json: own.heard[0].json }]);
    expect(rival.heard[0].prompt).toMatch(/^Label: text.*"label"/s);
  });

  test("every tier of a cascade keeps its wording, and its judge is put the task and not a verdict", async () => {
    const [small, large, judge] = ["small", "large", "judge"].map((id) => listener(id));
    const tiers = [{ models: [small], accept: { judge } }, { models: [large] }];
    const solver = ensemble("solver").cascade("c", { tiers, system: "Solve.", prompt: ({ input }) => `Q: ${input}` });
    await evaluate(solver, { cases });
    for (const { heard } of [small, large, judge])
      expect(heard[0]).toMatchObject({ system: "Solve.", prompt: "Q: text" });
  });
});

describe("stopping and resuming", () => {
  test("one cap holds all systems, unfinished cases are not wrong, and no call is paid for twice", async () => {
    let calls = 0;
    const solver = alone(doubler("m", () => ++calls > 0));
    const options = { cases: doubles(50), score: "last_number", journal: memoryJournal() };
    const first = await evaluate(solver, { ...options, maxCost: 0.3 });
    expect(calls).toBe(30);
    expect(first).toMatchObject({ status: "stopped", systems: Array(2).fill({ accuracy: 1 }) });
    expect(first.systems[0].total + first.systems[1].total).toBe(30);
    expect(first.comparison.pairs).toBeGreaterThanOrEqual(7);

    const cases = [{ input: "double 99", expected: 198 }, ...options.cases.toReversed()];
    const second = await evaluate(solver, { ...options, cases });
    expect(calls).toBe(102);
    expect(second.systems).toMatchObject(Array(2).fill({ correct: 51, total: 51, calls: 51, costUsd: 0.51 }));
  });

  test("an interruption leaves the rest unfinished", async () => {
    const controller = new AbortController();
    const onProgress = ({ done }) => done === 5 && controller.abort();
    const options = { cases: doubles(200), score: "last_number", signal: controller.signal, onProgress };
    const evaluation = await evaluate(alone(doubler("m")), options);
    expect(evaluation.status).toBe("cancelled");
    expect(new Set(statuses(evaluation))).toEqual(new Set(["correct", "unfinished"]));
  });

  test("a reused answer keeps the latency that it had", async () => {
    const slow = ensemble("slow").step("wait", () => new Promise((resolve) => setTimeout(resolve, 20, "x")));
    const options = { cases: [{ input: "a", expected: "x" }], journal: memoryJournal() };
    const [first, second] = [await evaluate(slow, options), await evaluate(slow, options)];
    expect(first.systems[0].latencyMs.median).toBeGreaterThan(0);
    expect(second.systems[0].latencyMs).toEqual(first.systems[0].latencyMs);
  });

  test("a repeated input is a sample of its own", async () => {
    let count = 0;
    const counter = ensemble("counter").step("next", () => ++count);
    const cases = [1, 2].map((expected) => ({ input: "same", expected }));
    expect(statuses(await evaluate(counter, { cases, journal: memoryJournal() }))).toEqual(["correct", "correct"]);
  });
});

test("the document and its rows are in snake_case, but for the cases' own values", async () => {
  const cases = [{ input: { userName: "a" }, expected: { userName: "a" } }];
  const document = evaluationDocument(await evaluate(echo, { cases }), { runId: "r1", casesFile: "a.jsonl" });
  expect(Object.keys(document).join()).toBe(
    "format,ensemble,status,run_id,cases_file,case_count,score,paid,from_store,systems,comparison,cases",
  );
  expect(document.cases).toMatchObject([{ ...cases[0], results: [{ answer: { userName: "a" }, cost_usd: 0 }] }]);
  expect(systemRows(document)).toMatchObject([{ name: "echo", accuracy: 1, model_judged: false }]);
  expect(caseRows(document)).toMatchObject([{ id: 1, system: "echo", status: "correct" }]);
});

test("a run's layers see the calls of the ensemble, the baselines and the judge", async () => {
  const asked = [];
  const layer = (request, next) => {
    asked.push(request.model.id);
    return next(request);
  };
  const judge = scriptedModel('{"reason": "Same.", "correct": true}', { id: "judge" });
  await evaluate(alone(doubler("m")), { cases: doubles(1), score: { judge }, layers: [layer] });
  expect(asked.sort()).toEqual(["judge", "m", "m"]);
});
