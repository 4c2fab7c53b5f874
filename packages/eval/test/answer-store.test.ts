import { ensemble } from "@orchestra/core";
import { scriptedModel } from "@orchestra/core/testing";
import { evaluate } from "@orchestra/eval";
import { expect, test } from "vitest";

const cases = ["easy", "hard"].map((input) => ({ input, expected: "yes" }));
const usage = (costUsd) => ({ inputTokens: 1, outputTokens: 1, costUsd });

function setUp() {
  const small = scriptedModel(({ prompt }) => ({ text: prompt === "easy" ? "yes" : "no", usage: usage(1) }), {
    id: "small",
  });
  const large = scriptedModel({ text: "yes", usage: usage(10), delayMs: 5 }, { id: "large" });
  const tiers = [{ models: [small], samples: 2, accept: (reply) => reply === "yes" }, { models: [large] }];
  return { solver: ensemble("solver").cascade("answer", { tiers }), answerStore: new Map() };
}

const billsOf = ({ systems }) => systems.map(({ correct, calls, costUsd }) => [correct, calls, costUsd]);

test("a cascade's calls serve its baselines, and each system is still priced as if it ran alone", async () => {
  const { solver, answerStore } = setUp();
  const apart = await evaluate(solver, { cases });
  const shared = await evaluate(solver, { cases, answerStore });
  const again = await evaluate(solver, { cases: cases.toReversed(), answerStore });
  expect([shared, again].map(billsOf)).toEqual([apart, apart].map(billsOf));
  expect([apart, shared, again].map(({ paid, fromStore }) => [paid.calls, paid.costUsd, fromStore.costUsd])).toEqual([
    [9, 36, 0],
    [6, 24, 12],
    [0, 0, 36],
  ]);
});

test("latency is what the stored answers took, side by side or in turn", async () => {
  const { solver, answerStore } = setUp();
  await evaluate(solver, { cases, answerStore });
  for (const [key, answer] of answerStore)
    answerStore.set(key, { ...answer, durationMs: 10_000 * answer.usage.costUsd });
  const { results } = (await evaluate(solver, { cases, answerStore })).cases[1];
  expect(results.map(({ latencyMs }) => Math.floor(latencyMs / 10_000))).toEqual([11, 1, 10]);
});
