import { ensemble } from "@orchestra/core";
import { scriptedModel } from "@orchestra/core/testing";
import { describe, expect, test } from "vitest";
import { evaluate } from "../src/index.ts";

const echo = ensemble("echo").step("say", ({ input }) => input);

test.each([
  ["exact", ["NYC", "New York"], "New York", "correct"],
  ["exact", ["NYC", "New York"], "Boston", "wrong"],
  ["exact", '["NYC", "New York"]', "nyc", "correct"],
  ["exact", [["a", "b"]], '["a", "b"]', "correct"],
  ["exact", [["a", "b"]], "a", "wrong"],
  ["exact", ["a", "b"], '["a", "b"]', "correct"],
  ["exact", [], "[]", "correct"],
  ["contains", ["NYC", "", "New York"], "It is in New York.", "correct"],
  ["contains", ["NYC", ""], "It is in Boston.", "wrong"],
  ["last_number", [3, "1/2"], "It is 3", "correct"],
  ["last_number", [3, "1/2"], String.raw`\frac{1}{2}`, "correct"],
  ["last_number", "1/4", "It is 3/4", "wrong"],
  ["last_number", 1234567890123456789n, "1234567890123456788", "wrong"],
  [{ field: "id" }, 1234567890123456789n, '{"id": 1234567890123456789}', "correct"],
  [{ field: "id" }, 1234567890123456789n, '{"id": 1234567890123456788}', "wrong"],
  ["choice", "C", "A is tempting, but the answer is C.", "correct"],
  ["choice", ["b", "c"], "(C)", "correct"],
  ["choice", "C", "A or C", "wrong"],
])("by %o, with %o expected, %o is %s", async (score, expected, input, status) => {
  const { cases } = await evaluate(echo, { cases: [{ input, expected }], score });
  expect(cases[0].results[0].status).toBe(status);
});

test("an expected value that is no letter is refused under choice", async () => {
  const cases = [{ input: "C", expected: ["C", "Paris"] }];
  await expect(evaluate(echo, { cases, score: "choice" })).rejects.toThrow('expected is "Paris", which is no option');
});

describe("an answer that is not whole", () => {
  const saying = (id, reply) => ({ ...scriptedModel(() => reply), id });
  const [whole, cut] = [saying("whole", "It is 4"), saying("cut", { text: "2 + 2 is 4", finish: "length" })];
  const scored = async (system, score = "last_number") => {
    const { systems, cases } = await evaluate(system, {
      cases: [{ input: "2 + 2", expected: 4 }],
      score,
      baselines: false,
    });
    return { ...cases[0].results[0], counts: [systems[0].correct, systems[0].failed, systems[0].truncated] };
  };
  const drafted = ensemble("e").agent("draft", { model: cut });

  test.each([
    ["the final agent's", drafted],
    ["one that the final agent read", drafted.agent("check", { model: whole, dependsOn: ["draft"] })],
    ["one that a function needs", drafted.step("check", { dependsOn: ["draft"] }, () => 4)],
    ["JSON", ensemble("e").agent("a", { model: cut, output: "json" })],
  ])("fails, unscored and counted as cut, if it is %s", async (_, system) => {
    const seen = [];
    const result = await scored(system, (answered) => seen.push(answered) > 0);
    expect(result).toMatchObject({ status: "failed", truncated: true, counts: [0, 1, 1] });
    expect(seen).toEqual([]);
  });

  test("fails with its cause if it was made on a gap", async () => {
    const system = ensemble("e")
      .step("facts", () => Promise.reject(new Error("no database")))
      .agent("draft", { model: whole })
      .agent("check", { model: whole, dependsOn: ["facts", "draft"] });
    expect(await scored(system)).toMatchObject({
      status: "failed",
      answer: "It is 4",
      reason: expect.stringMatching(/partial.*no database/),
      counts: [0, 1, 0],
    });
  });

  test("takes nothing from a vote that most members answered", async () => {
    const system = ensemble("e").vote("v", { models: [whole, cut, saying("other", "4")], answer: "last_number" });
    expect(await scored(system)).toMatchObject({ status: "correct", counts: [1, 0, 0] });
  });
});
