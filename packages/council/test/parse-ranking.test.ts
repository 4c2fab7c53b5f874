import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { parseRanking } from "../src/index.ts";
import { labelAt } from "../src/ranking/labels.ts";

// The corpora are model-written and model-labelled. `expect: null` means that there is no ballot to read.
// `refused` marks one that is readable, but not worth a rule: the reviewer is asked again.
const corpus = (name) =>
  readFileSync(new URL(`fixtures/${name}.jsonl`, import.meta.url), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

describe.each(["rankings", "awkward-rankings", "wavering-rankings", "misleading-rankings"])("on %s", (name) => {
  it.each(corpus(name))("reads or refuses $id", ({ text, labels, expect: ballot, refused }) => {
    expect(parseRanking(text, labels)).toEqual(refused ? [] : (ballot ?? []));
  });
});

it("reads any order of up to 60 labels after any remarks on them", () => {
  const orders = fc.integer({ min: 2, max: 60 }).chain((length) => {
    const labels = Array.from({ length }, (_, index) => labelAt(index));
    return fc.tuple(fc.constant(labels), fc.shuffledSubarray(labels, { minLength: 1 }), fc.shuffledSubarray(labels));
  });
  fc.assert(
    fc.property(orders, ([labels, order, mentioned]) => {
      const remarks = mentioned.map((label, index) => `${index + 1}. ${label} is fine.`);
      const list = order.map((label, index) => `${index + 1}. ${label}`);
      expect(parseRanking([...remarks, "FINAL RANKING:", ...list].join("\n"), labels)).toEqual(order);
    }),
    { seed: 1 },
  );
});

it("never ranks a label that a reason mentions after a number", () => {
  const labels = [0, 1, 2, 3].map(labelAt);
  const mention = fc
    .tuple(
      fc.constantFrom(" - see Figure", ": as in Table", ", step", " gets", " (Eq."),
      fc.integer({ min: 1, max: 5 }),
      fc.constantFrom(".", ")"),
      fc.constantFrom(...labels),
      fc.constantFrom("", " misses it", " does too."),
    )
    .map(([words, number, mark, label, rest]) => `${words} ${number}${mark} ${label}${rest}`);
  const reasons = fc.array(fc.array(mention, { maxLength: 2 }), { minLength: 4, maxLength: 4 });
  const layouts = fc.tuple(fc.constantFrom("\n", " "), fc.constantFrom("\n", " ", "; "));
  fc.assert(
    fc.property(fc.shuffledSubarray(labels, { minLength: 1 }), reasons, layouts, (order, said, [lead, between]) => {
      const list = order.map((label, index) => `${index + 1}. ${label}${said[index].join("")}`);
      const ballot = parseRanking(`The answers differ.\nFINAL RANKING:${lead}${list.join(between)}`, labels);
      const isPlain = between === "\n" && order.length === labels.length;
      expect(isPlain ? [order] : [order, []]).toContainEqual(ballot);
    }),
    { seed: 2, numRuns: 1000 },
  );
});

it.each([
  [["Response 1", "Response 2"], "1. Response 2\n2. Response 1"],
  [["red", "dark red"], "1. Dark red\n2. Red"],
])("takes other labels, such as %j", (labels, list) => {
  expect(parseRanking(`FINAL RANKING:\n${list}`, labels)).toEqual(labels.toReversed());
});
