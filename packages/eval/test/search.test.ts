import { choiceFor, hopelessModels, search } from "@orchestra/eval/internal";
import { describe, expect, test } from "vitest";
import { frontierOf, singleOf } from "../src/search/figures.ts";
import { casesOf, inputOf, pick, seeded, truthOf } from "./support/simulated-models.ts";

const CHEAPEST = { kind: "cheapest", tolerance: 0.01 };
const AGREEMENT = { kind: "agreement", reference: "large", agreement: 0.95 };
const COSTS = { small: 1, large: 50 };

/** Models that are right by chance alone, each as often as this says. */
const byChance = (chances) => () => ({ chanceOf: (name) => chances[name] });

/** The small model is as good as the large one, except in the quarter of cases that have the hard word. */
const byWord = (easy, hard) => (random) => {
  const words = pick(random, [easy, easy, easy, hard]);
  return { words, chanceOf: (name) => (name === "small" && words === hard ? 0.3 : 1) };
};

describe("the search", () => {
  test.each([
    ["English", CHEAPEST, "add these up", "prove this theorem"],
    ["Chinese", AGREEMENT, "请把这些数加起来", "请证明这个定理"],
  ])("learns a gate from the words of %s, and reports what it then does", async (_, goal, easy, hard) => {
    const draw = (count, seed) => casesOf(count, seeded(seed), COSTS, byWord(easy, hard));
    const result = await search(inputOf(draw(600, 1), goal));
    const truth = truthOf(result, draw(2000, 2), goal);
    expect(result).toMatchObject({ verdict: { kind: "improved" }, baseline: "large" });
    expect(truth.costShare).toBeLessThan(0.4);
    expect(truth.gap).toBeGreaterThan(goal === CHEAPEST ? -0.01 : -0.05);
    expect(result.heldOut.costShare.value).toBeCloseTo(truth.costShare, 1);
    expect(result.heldOut.gap.value).toBeCloseTo(truth.gap, 1);
    expect(JSON.stringify(result.candidate)).not.toContain(hard.slice(-4));
    expect(JSON.parse(JSON.stringify(result))).toEqual(result);
    const steps = result.frontier.slice(1).map((point, at) => [point, result.frontier[at]]);
    expect(steps.length).toBeGreaterThan(1);
    for (const [point, before] of steps)
      expect(point.cost > before.cost && point.score.value > before.score.value).toBe(true);
  });

  test("lists no gate that differs from a single model only by rounding", () => {
    const column = (name, right, cost) => ({ name, right, cost: [cost, cost] });
    const [small, large] = [column("small", [1, 0], 0.15), column("large", [1, 1], 5)];
    const policy = { layout: { agreeing: [], gated: [small], last: [large] } };
    const path = { baseline: large, points: [{ policy, wins: 0, losses: 1, cost: 0.3 - 1e-16 }] };
    const singles = [small, large].map((each) => singleOf(each, large));
    expect(frontierOf(path, singles)).toEqual(singles);
  });

  test("asks for more cases for the choice that looks best, and not for one that is far behind", async () => {
    const cases = casesOf(30, seeded(1), { small: 1, other: 20, large: 50 }, () => ({ chanceOf: () => 1 }));
    const wrong = (cost) => ({ answer: "wrong", correct: false, cost });
    cases[0].replies.other = wrong(20);
    for (const { replies } of cases.slice(0, 2)) replies.small = wrong(1);
    const { unproven } = await search(inputOf(cases, CHEAPEST));
    expect(unproven.costShare).toBeGreaterThan(0.02);
  });

  test("takes a cheap model alone if it says all that the reference does", async () => {
    const { candidate } = await search(
      inputOf(casesOf(200, seeded(1), COSTS, byChance({ small: 1, large: 1 })), AGREEMENT),
    );
    expect(candidate).toEqual({ tiers: [{ models: ["small"] }] });
  });

  test("beats the best model's accuracy with cheap models that err apart, at no more than its cost", async () => {
    const costs = { a: 1, b: 1, c: 1, large: 10 };
    const draw = (seed) => casesOf(500, seeded(seed), costs, byChance({ a: 0.8, b: 0.8, c: 0.8, large: 0.86 }));
    const result = await search(inputOf(draw(1), { kind: "accuracy" }));
    const truth = truthOf(result, draw(2), { kind: "accuracy" });
    expect(truth.gap).toBeGreaterThan(0.03);
    expect(truth.costShare).toBeLessThan(1);
  });

  test.each([CHEAPEST, AGREEMENT, { kind: "accuracy" }])(
    "keeps a model that nothing beats, for $kind",
    async (goal) => {
      const result = await search(inputOf(casesOf(400, seeded(1), COSTS, byChance({ small: 0.3, large: 1 })), goal));
      expect(result).toMatchObject({
        verdict: { kind: "baseline" },
        candidate: { tiers: [{ models: ["large"] }] },
        heldOut: { cost: 50, costShare: { value: 1 }, gap: { value: 0 } },
      });
    },
  );

  test("says how many cases it needs if 20 cannot tell, and so many do tell", async () => {
    const run = (count) =>
      search(inputOf(casesOf(count, seeded(1), COSTS, byChance({ small: 1, large: 1 })), AGREEMENT));
    const { verdict, candidate } = await run(20);
    expect([verdict.kind, candidate]).toEqual(["too-few-cases", { tiers: [{ models: ["large"] }] }]);
    expect(verdict.casesNeeded).toBeLessThan(300);
    expect((await run(verdict.casesNeeded)).verdict.kind).toBe("improved");
  });

  test.each([
    ["one case", 1, COSTS, "too-few-cases"],
    ["three cases", 3, COSTS, "too-few-cases"],
    ["one model", 50, { large: 1 }, "baseline"],
    ["a free baseline", 50, { small: 1, large: 0 }, "baseline"],
    ["a free small model", 200, { small: 0, large: 1 }, "improved"],
  ])("copes with %s", async (_, count, costs, kind) => {
    const result = await search(inputOf(casesOf(count, seeded(1), costs, byChance({ small: 1, large: 1 })), AGREEMENT));
    expect(result.verdict.kind).toBe(kind);
    expect(JSON.parse(JSON.stringify(result))).toEqual(result);
  });

  test("gives the same result for the same seed, and refuses a reply that is missing", async () => {
    const input = inputOf(casesOf(150, seeded(1), COSTS, byWord("easy", "hard")), AGREEMENT);
    const result = await search(input);
    expect(await search(input)).toEqual(result);
    expect(await choiceFor(input)).toEqual({ candidate: result.candidate, baseline: result.baseline });
    await expect(search({ ...input, texts: [...input.texts, "more"] })).rejects.toThrow(/each model's reply to each/);
  });

  test("lets a timer end it, with 20 models", async () => {
    const costs = Object.fromEntries(Array.from({ length: 20 }, (_, at) => [at ? `m${at}` : "large", at || 100]));
    const input = inputOf(
      casesOf(2000, seeded(1), costs, () => ({ chanceOf: () => 0.99 })),
      AGREEMENT,
    );
    await expect(search({ ...input, signal: AbortSignal.timeout(1) })).rejects.toMatchObject({ name: "TimeoutError" });
  });
});

describe("hopeless models", () => {
  const costs = { weak: 1, small: 2, overpriced: 40, rival: 60, large: 50 };
  const chances = { weak: 0.3, small: 0.85, overpriced: 0.5, rival: 0.9, large: 0.93 };
  const cases = casesOf(100, seeded(1), costs, byChance(chances));

  test("are the dear and clearly worse, and never a cheap weak one or one that may be the best", () => {
    expect(hopelessModels(inputOf(cases, CHEAPEST))).toEqual(["overpriced"]);
    expect(hopelessModels(inputOf(cases.slice(1), CHEAPEST))).toEqual([]);
  });

  test("include one that never answers, and never the reference", () => {
    const mute = cases.map(({ text, replies }) => ({ text, replies: { ...replies, weak: { cost: 1 } } }));
    expect(hopelessModels(inputOf(mute, CHEAPEST))).toContain("weak");
    expect(hopelessModels(inputOf(cases, { ...AGREEMENT, reference: "overpriced" }))).not.toContain("overpriced");
  });
});
