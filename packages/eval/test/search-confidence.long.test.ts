import { choiceFor, search } from "@orchestra/eval/internal";
import { expect, test } from "vitest";
import { casesOf, inputOf, seeded, truthOf } from "./support/simulated-models.ts";

const CHEAPEST = { kind: "cheapest", tolerance: 0.01 };
const AGREEMENT = { kind: "agreement", reference: "large", agreement: 0.95 };
const TRIALS = 30;

const costsOf = (count) =>
  Object.fromEntries([["large", 100], ...Array.from({ length: count }, (_, at) => [`small-${at}`, 1 + at / 3])]);

/** Only the large model can do a share `lost` of cases. On a share `tossed`, every model tosses a coin. */
const nearlyEqual = (lost, tossed) => (random) => {
  const kind = random();
  return { chanceOf: (name) => (kind < lost ? Number(name === "large") : kind < lost + tossed ? 0.5 : 1) };
};

/** Cases differ in difficulty, and the small models have this skill, against the large one's 3. */
const skilled = (skill) => (random) => {
  const difficulty = 8 * random() - 4;
  return { chanceOf: (name) => 1 / (1 + Math.exp(difficulty - (name === "large" ? 3 : skill))) };
};

/**
 * Searches samples of a population, and gives each result with what its choice does on the whole. A choice is the same
 * without the report's figures, which take most of a search's time.
 */
async function trials(count, cases, models, draw, goal, { confidence, find = choiceFor } = {}) {
  const random = seeded(1);
  const population = casesOf(6000, random, costsOf(models), draw);
  const results = [];
  for (let seed = 0; seed < count; seed++) {
    const sample = Array.from({ length: cases }, () => population[Math.floor(random() * population.length)]);
    const result = await find({ ...inputOf(sample, goal), seed, confidence });
    const isClaim = result.candidate.tiers.some(({ models }) => models.some((name) => name !== result.baseline));
    results.push({ ...result, truth: isClaim ? truthOf(result, population, goal) : undefined });
  }
  return results;
}

/** What a rate of 5% exceeds about once in 50 such runs. */
const mostOf = (count) => 0.05 * count + 2 * Math.sqrt(0.05 * 0.95 * count);

test.each([
  ["12 near-equal models, each just outside the tolerance", 200, 12, nearlyEqual(0.015, 0.2), CHEAPEST, -0.01],
  ["models that never win, and lose just too often", 400, 2, nearlyEqual(0.013, 0), CHEAPEST, -0.01],
  ["models whose votes fall just short", 300, 3, skilled(2.3), CHEAPEST, -0.01],
  ["30 cases", 30, 4, nearlyEqual(0.03, 0.3), CHEAPEST, -0.01],
  ["models that agree just too seldom", 200, 2, nearlyEqual(0.02, 0.08), AGREEMENT, -0.05],
  ["no ensemble that is more accurate", 200, 4, nearlyEqual(0.002, 0.3), { kind: "accuracy" }, 0],
])(
  "with %s, no more than one search in 20 claims what is false",
  { timeout: TRIALS * 5000 },
  async (_, cases, models, draw, goal, least) => {
    const results = await trials(TRIALS, cases, models, draw, goal);
    const wrong = results.filter(({ truth }) => truth && truth.gap < least);
    expect(wrong.length).toBeLessThanOrEqual(mostOf(TRIALS));
  },
);

test("a real saving is found, and the reported intervals hold the truth", { timeout: TRIALS * 5000 }, async () => {
  const count = TRIALS / 2;
  const results = await trials(count, 300, 2, nearlyEqual(0.005, 0.03), AGREEMENT, { find: search });
  const found = results.filter(({ truth }) => truth?.costShare < 0.5);
  expect(found.length).toBeGreaterThanOrEqual(0.8 * count);
  for (const figure of ["gap", "costShare"]) {
    const missed = found.filter(({ heldOut, truth }) => {
      const [low, high] = heldOut[figure].interval;
      return truth[figure] < low - 1e-9 || truth[figure] > high + 1e-9;
    });
    expect(missed.length).toBeLessThanOrEqual(mostOf(count));
  }
});

test("a search that asks for no confidence is caught by these trials", { timeout: TRIALS * 5000 }, async () => {
  const results = await trials(TRIALS / 2, 200, 1, nearlyEqual(0.02, 0.08), AGREEMENT, { confidence: 0.5 });
  expect(results.filter(({ truth }) => truth?.gap < -0.05).length).toBeGreaterThan(mostOf(TRIALS / 2));
});
