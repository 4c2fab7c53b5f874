import { ensemble, memoryJournal, OrchestraError } from "@orchestra/core";
import { BUCKETS, bucketsOf } from "@orchestra/core/internal";
import { scriptedModel } from "@orchestra/core/testing";
import { describe, expect, test } from "vitest";

const named = (id, script) => scriptedModel(script, { id });
const saying = (...answers) => answers.map((answer, at) => named(`m${at}`, answer));
const calls = (...models) => models.map(({ requests }) => requests.length);
const outcomeOf = async (built, input = "question", options = {}) => (await built.run(input, options).result).agents.a;

/** It scores the dissent, and adds a little for a text that has the word. */
function gateOn(word) {
  const gain = Array(BUCKETS).fill(0);
  gain[bucketsOf(word)[0]] = 1000;
  return { format: 1, terms: [0, 0, 1, 1, 0], gain, cost: Array(BUCKETS).fill(0) };
}

describe("weights", () => {
  test("let one voter outvote two, and are counted for each sample", async () => {
    const built = ensemble("e").vote("a", { models: saying("x", "x", "y"), weights: [1, 1, 2.5], samples: 2 });
    const { value, details } = await outcomeOf(built);
    expect(value).toBe("y");
    expect(details.vote).toMatchObject({ votes: 5, voters: 6, margin: 1, tally: [{ votes: 5 }, { votes: 4 }] });
    expect(details.summary).toBe('"y" has 5 of 9 votes, a margin of 1');
  });

  test("of 0.1 and 0.2 tie with 0.3", async () => {
    const built = ensemble("e").vote("a", { models: saying("y", "x", "x"), weights: [0.3, 0.1, 0.2] });
    expect((await outcomeOf(built)).details.vote).toMatchObject({ answer: "y", margin: 0, tied: ["y", "x"] });
  });

  test.each([[[1]], [[1, 0]], [[1, -1]], [[1, Number.NaN]], [[1, Infinity]]])("%j are refused for two", (weights) => {
    expect(() => ensemble("e").vote("a", { models: saying("x", "y"), weights })).toThrow(/one number above 0 for each/);
  });
});

describe("a tier that counts earlier replies", () => {
  const over = (first, last) =>
    ensemble("e").cascade("a", {
      tiers: [
        { models: first, weights: [1, 2] },
        { models: [last], weights: [1.5], countEarlier: true },
      ],
    });

  test.each([
    ["x", "m2"],
    ["z", "m1"],
  ])("gives them their weights and asks nobody twice: after x and y, %s makes %s answer", async (last, by) => {
    const models = saying("x", "y", last);
    const { details } = await outcomeOf(over(models.slice(0, 2), models[2]));
    expect(details.cascade).toMatchObject({ tier: 2, answered_by: by });
    expect(calls(...models)).toEqual([1, 1, 1]);
  });

  test("fails if it is the last and is down, and does not pass off an answer that was turned down", async () => {
    const outcome = await outcomeOf(over(saying("x", "y"), named("large", new OrchestraError("connection", "Down."))));
    expect(outcome).toMatchObject({ status: "failed", error: { code: "connection" } });
  });

  test("cannot be the first, or have a judge", () => {
    const [models, build] = [saying("x"), (...tiers) => ensemble("e").cascade("a", { tiers })];
    expect(() => build({ models, countEarlier: true })).toThrow(/no earlier replies/);
    expect(() => build({ models }, { models, countEarlier: true, accept: { judge: models[0] } })).toThrow(/own tier/);
  });
});

describe("a gate", () => {
  const tiersOf = (models, gate, threshold = 0.05, large = named("large", "L")) => [
    { models, accept: { gate, threshold } },
    { models: [large] },
  ];

  test.each([
    ["an easy one", ["x", "x"], 0.05, "x"],
    ["a HARD one", ["x", "x"], 0.05, "L"],
    ["an easy one", ["x", "y"], 0.49, "L"],
    ["an easy one", ["x", "y"], 0.5, "x"],
    ["an easy one", ["", "y"], 0.49, "L"],
    ["an easy one", ["", ""], 99, "L"],
  ])("given %j and %j, at %d gives %s", async (input, answers, threshold, value) => {
    const built = ensemble("e").cascade("a", { tiers: tiersOf(saying(...answers), gateOn("hard"), threshold) });
    expect((await outcomeOf(built, input)).value).toBe(value);
  });

  test("reads the message of each instance of a fan-out, and not the ensemble's input", async () => {
    const built = ensemble("e")
      .step("split", () => ["easy", "hard"])
      .cascade("a", {
        dependsOn: ["split"],
        fanOut: true,
        prompt: ({ input }) => `Do ${input}`,
        tiers: tiersOf(saying("x"), gateOn("hard")),
      });
    const { value, instances } = await outcomeOf(built, "hard");
    expect(value).toEqual(["x", "L"]);
    expect(instances[1].details.summary).toContain("its gate scored 0.577, above the threshold of 0.05");
  });

  test("that was changed decides again on a resume, with no reply paid for twice", async () => {
    const [small, large, journal] = [named("small", "x"), named("large", "L"), memoryJournal()];
    const run = (word) =>
      outcomeOf(ensemble("e").cascade("a", { tiers: tiersOf([small], gateOn(word), 0.05, large) }), "hard", {
        journal,
      });
    expect([(await run("other")).value, (await run("hard")).value]).toEqual(["x", "L"]);
    expect(calls(small, large)).toEqual([1, 1]);
  });

  test.each([
    [{ gate: { ...gateOn("a"), format: 2 }, threshold: 0 }, /has format 2/],
    [{ gate: { ...gateOn("a"), gain: [1] }, threshold: 0 }, /is damaged/],
    [{ gate: "gate.json", threshold: 0 }, /gate must be an object/],
    [{ gate: gateOn("a") }, /threshold/],
  ])("that is unfit is refused (%#)", (accept, message) => {
    expect(() => ensemble("e").cascade("a", { tiers: [{ models: saying("x"), accept }] })).toThrow(message);
  });

  test("hashes words as stored gates expect", () => {
    expect([...bucketsOf("Größe 42, 東京")]).toMatchInlineSnapshot(`
      [
        2116,
        2628,
        2267,
        2002,
        3936,
        97,
        2213,
        3210,
        4068,
      ]
    `);
  });

  test("reads a text alike however it is spelt, finds words without spaces, and reads only the ends of a long one", () => {
    expect(bucketsOf("CAFE\u0301\r\n１２")).toEqual(bucketsOf("café 12"));
    expect([...bucketsOf("这道题很难吗")]).toEqual(expect.arrayContaining([...bucketsOf("很难")]));
    const around = (middle) => bucketsOf(`${"start ".repeat(400)}${middle}${" end".repeat(600)}`);
    expect(around("one")).toEqual(around("another ".repeat(1e5)));
  });
});
