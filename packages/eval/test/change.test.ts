import { compareEvaluations } from "@orchestra/eval";
import { expect, test } from "vitest";

const STATUS = { "+": "correct", "-": "wrong", x: "failed", "?": "unfinished" };

/** An evaluation of rows, each `{ mark, input, expected?, id?, answer? }`. */
function evaluationOf(rows, more = {}) {
  const cases = rows.map(({ mark, answer = mark, ...each }, at) => ({
    id: at + 1,
    expected: "+",
    ...each,
    results: [{ status: STATUS[mark], ...("+-".includes(mark) && { answer }) }],
  }));
  return { status: "completed", score: { method: "exact" }, systems: [{ name: "solver" }], cases, ...more };
}

const rowsOf = (marks) => [...marks].map((mark, at) => ({ mark, input: `case ${at}` }));
const compare = (before, after) => compareEvaluations(evaluationOf(before), evaluationOf(after));

/** `{ "+-": 3 }` is three cases that were right and are now wrong. */
function transitions(counts) {
  const side = (at) => rowsOf(Object.entries(counts).flatMap(([marks, count]) => Array(count).fill(marks[at])));
  return [side(0), side(1)];
}

function seeded(seed) {
  return () => {
    seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
    return seed / 2 ** 32;
  };
}

test.each([
  ["a loss of 9.5 points on 200 cases", { "+-": 19, "++": 181 }, "worse"],
  ["the same loss among other flips", { "+-": 34, "-+": 15, "++": 151 }, "worse"],
  ["a few flips each way", { "+-": 5, "-+": 3, "++": 192 }, "within_noise"],
  ["five cases that broke", { "+-": 5, "++": 195 }, "within_noise"],
  ["six cases that broke", { "+-": 6, "++": 194 }, "worse"],
  ["a gain", { "-+": 19, "++": 181 }, "better"],
  ["calls that now fail", { "+x": 19, "++": 181 }, "worse"],
  ["a loss beside calls that failed in the baseline", { "+-": 19, "x+": 40, "++": 141 }, "worse"],
  ["as many failed calls as before", { "+x": 10, "x+": 10, "++": 180 }, "within_noise"],
  ["unfinished cases that could hide a loss", { "+?": 19, "++": 181 }, "unclear"],
  ["nothing finished", { "+?": 2 }, "unclear"],
])("%s gives its verdict", (_, counts, verdict) => {
  expect(compare(...transitions(counts)).verdict).toBe(verdict);
});

test("gives the paired difference, its interval and the exact p", () => {
  const change = compare(...transitions({ "+-": 8, "-+": 1, "++": 91 }));
  expect(change).toMatchObject({ pairs: 100, difference: -0.07, fixed: [{ before: 8, after: 8 }] });
  expect(change.p_value).toBeCloseTo((2 * (1 + 9)) / 2 ** 9, 12);
  expect(change.interval.map((end) => end.toFixed(3))).toEqual(["-0.131", "-0.006"]);
});

test("follows cases that were reordered, added and removed", () => {
  const [a, b, c, d] = rowsOf("+-++");
  const change = compare([a, b, c, d], [{ mark: "-", input: "new" }, { ...c, mark: "-" }, b, a]);
  expect(change).toMatchObject({ pairs: 3, broke: [{ before: 2, after: 1 }], fixed: [], added: [0], removed: [3] });
});

test("a baseline with too few of the cases to show any loss is no pass, but a small set is", () => {
  expect(compare(rowsOf("+++"), rowsOf("+++-------")).verdict).toBe("unclear");
  expect(compare(rowsOf("+++"), rowsOf("++++")).verdict).toBe("within_noise");
});

test("tells cases with one input apart by their id or expected answer, and follows one that was renumbered", () => {
  const rows = [
    { mark: "+", input: "same", id: "a" },
    { mark: "-", input: "same", id: "b" },
    { mark: "+", input: "twice", expected: "1" },
    { mark: "-", input: "twice", expected: "2" },
  ];
  const renumbered = { mark: "+", input: "other" };
  const change = compare([...rows, { ...renumbered, id: "c" }], [{ ...renumbered, id: "d" }, ...rows.toReversed()]);
  expect(change).toMatchObject({ pairs: 5, broke: [], fixed: [], changed: [], added: [], removed: [] });
});

test("counts a case once, however often it is repeated", () => {
  const copies = (mark) => Array(10).fill({ mark, input: "again" });
  const change = compare(copies("+"), copies("-"));
  expect(change).toMatchObject({ verdict: "within_noise", pairs: 1, repeats: 9, broke: [{ before: 0, after: 0 }] });
});

test("does not pass a loss that was hidden by editing the expected answers", () => {
  const [before, after] = transitions({ "++": 200 });
  const edited = after.map((row, at) => (at < 19 ? { ...row, expected: "other", answer: "other" } : row));
  const change = compare(before, edited);
  expect([change.verdict, change.pairs, change.changed.length]).toEqual(["unclear", 181, 19]);
});

test("corrected labels and a scorer's new marks are no change in the system", () => {
  const [before, after] = transitions({ "+-": 20, "++": 180 });
  const sameAnswers = after.map((row, at) => ({ ...row, answer: "+", ...(at < 10 && { expected: "other" }) }));
  const change = compare(before, sameAnswers);
  expect([change.verdict, change.broke, change.changed.length]).toEqual(["within_noise", [], 20]);
});

test.each([
  ["is unfinished", rowsOf("++"), { status: "stopped" }],
  ["is unfinished", rowsOf("++"), { status: "unscored" }],
  ["was scored by contains", rowsOf("++"), { score: { method: "contains" } }],
  ["has no case", [{ mark: "+", input: "other" }], {}],
  ["has no case", rowsOf("++").map((row) => ({ ...row, expected: "other" })), {}],
  ["failed every one", rowsOf("xx"), {}],
])("refuses a baseline that %s", (message, rows, more) => {
  expect(() => compareEvaluations(evaluationOf(rows, more), evaluationOf(rowsOf("++")))).toThrow(message);
});

test.each([
  ["every call answers", 0, 1, 0.025],
  ["calls fail now and then", 0.1, 1, 0.05],
  ["each case is repeated with the same answer", 0, 3, 0.025],
])("if nothing has changed and %s, false alarms keep to their rate", (_, failing, copies, rate) => {
  const random = seeded(17);
  const trials = 400;
  let alarms = 0;
  for (let trial = 0; trial < trials; trial++) {
    const chances = Array.from({ length: 30 + (trial % 40) }, random);
    const run = () =>
      rowsOf(chances.map((chance) => (random() < failing ? "x" : random() < chance ? "+" : "-"))).flatMap((row) =>
        Array(copies).fill(row),
      );
    if (compare(run(), run().toReversed()).verdict === "worse") alarms++;
  }
  expect(alarms).toBeGreaterThan(0);
  expect(alarms / trials).toBeLessThanOrEqual(rate);
});
