import { ensemble, OrchestraError } from "@orchestra/core";
import { BUCKETS, bucketsOf } from "@orchestra/core/internal";
import { scriptedModel } from "@orchestra/core/testing";
import { answerOf } from "@orchestra/eval/internal";
import { expect, test } from "vitest";
import { layoutsFor } from "../src/search/layouts.ts";
import { apply, candidateOf } from "../src/search/policy.ts";
import { Routes } from "../src/search/routes.ts";
import { columnsOf } from "../src/search/table.ts";
import { WordModels } from "../src/search/word-models.ts";
import { pick, seeded } from "./support/simulated-models.ts";

const NAMES = ["a", "b", "c", "d", "e", "f"];
const TEXTS = ["an easy sum", "a hard proof", "这道题很难", "Größe?"];

/** What a model does, and what the search is told of it. Each reply names its model, so that it can be told apart. */
const BEHAVIOURS = [
  ...[1, 1, 1, 2, 2, 3].map((number) => ({ script: (name) => `${name} says ${number}`, answer: `${number}` })),
  { script: (name) => `${name} has no idea` },
  { script: (name) => ({ text: `${name} says 1`, finish: "length" }) },
  { script: () => "", failed: true },
  { script: () => new OrchestraError("authentication", "It is down."), failed: true },
];

function anyCandidate(random) {
  const numbers = (length, size) => Array.from({ length }, () => size * (2 * random() - 1));
  const gate = { format: 1, terms: numbers(5, 1), gain: numbers(BUCKETS, 1000), cost: numbers(BUCKETS, 1000) };
  const sizes = pick(random, [[1], [3], [4], [2, 1], [1, 1], [3, 1], [2, 2], [2, 2, 1], [2, 1, 3]]);
  const names = [...NAMES];
  const tiers = sizes.map((size, at) => {
    const models = names.splice(0, size);
    const countEarlier = at > 0 && random() < 0.6;
    const weights = random() < 0.6 ? models.map(() => pick(random, [0.1, 0.2, 0.3, 1, 2])) : undefined;
    const accept = (size > 1 || countEarlier) && random() < 0.5 ? "agree" : { gate, threshold: random() - 0.5 };
    return { models, weights, countEarlier, ...(at < sizes.length - 1 && { accept }) };
  });
  return { tiers };
}

test("a real cascade returns the reply that the search says it does, and calls the same models once", async () => {
  const random = seeded(1);
  const seen = new Set();
  for (let trial = 0; trial < 250; trial++) {
    const [candidate, text] = [anyCandidate(random), pick(random, TEXTS)];
    const does = Object.fromEntries(NAMES.map((name, at) => [name, { ...pick(random, BEHAVIOURS), cost: 10 ** at }]));
    const models = Object.fromEntries(NAMES.map((id) => [id, scriptedModel(does[id].script(id), { id })]));
    const tiers = candidate.tiers.map((tier) => ({ ...tier, models: tier.models.map((name) => models[name]) }));
    const { x } = (await ensemble("e").cascade("x", { answer: "last_number", tiers }).run(text).result).agents;

    const real = {
      model: x.status === "failed" ? undefined : x.value[0],
      answer: x.details.cascade.answer ?? undefined,
      tier: Object.keys(x.agents).length,
      cost: NAMES.reduce((sum, name) => sum + does[name].cost * Math.min(1, models[name].requests.length), 0),
    };
    expect(answerOf(candidate, text, (name) => does[name])).toEqual(real);
    for (const name of NAMES)
      if (!does[name].failed && does[name].answer) expect(models[name].requests[1]).toBeUndefined();
    seen.add(`${real.tier} ${real.model ? "reply" : "failure"} ${real.answer ? "answer" : "none"}`);
  }
  expect(seen.size).toBe(9);
});

test("what is measured while fitting is what the written candidate does, for every layout", () => {
  const random = seeded(2);
  const rows = [...Array(40).keys()];
  const texts = rows.map(() => pick(random, TEXTS));
  const models = NAMES.map((name, at) => ({
    name,
    replies: rows.map(() => {
      const { answer, failed } = pick(random, BEHAVIOURS);
      return { answer, failed, correct: answer === "1" || (!answer && !failed), cost: 4 ** at };
    }),
  }));
  const columns = columnsOf({ texts, models, goal: { kind: "accuracy" } });
  const baseline = columns.at(-1);
  const words = new WordModels(texts.map(bucketsOf), rows, baseline);
  const routes = new Routes(rows, baseline, words);
  const layouts = layoutsFor(columns, baseline, rows);
  expect(layouts.length).toBeGreaterThan(200);
  for (const layout of layouts) {
    // With a threshold of 0 and no weight on words, it does not matter which fold's words were fitted.
    const gate = layout.gated.length > 0 ? { terms: [-random(), 0, 1, 0, 0], threshold: 0 } : undefined;
    const candidate = candidateOf({ layout, gate }, words);
    const measured = [];
    apply({ layout, gate }, routes.follow(layout), (_row, gap, cost) => measured.push([gap, cost]));
    const written = rows.map((row) => {
      const replyOf = (name) => models[NAMES.indexOf(name)].replies[row];
      const { model, cost } = answerOf(candidate, texts[row], replyOf);
      return [Number(model !== undefined && replyOf(model).correct) - baseline.right[row], cost];
    });
    expect(measured).toEqual(written);
  }
});
