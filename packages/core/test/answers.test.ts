import { expect, test } from "vitest";
import { answerPicker, faultOfAnswerRule, sameAnswer } from "../src/answers/pick-answer.ts";

test.each([
  ["9 * 2 = $<<9*2=18>>18.\n#### 18", "18"],
  ["It costs $1,200.50.", "1200.5"],
  ["18.00", "18"],
  ["007", "7"],
  ["He has -$5 left", "-5"],
  ["It is −3 degrees", "-3"],
  ["x=-10", "-10"],
  ["-0.0", "0"],
  ["pages 10-20", "20"],
  ["(3+4)-2", "2"],
  ["- 5", "5"],
  ["about .5", "0.5"],
  ["so...5", "5"],
  ["1,2,3", "3"],
  ["12,3456", "12.3456"],
  ["₹1,00,000", "100000"],
  ["\\boxed{1{,}000}", "1000"],
  ["1.5e-3", "0.0015"],
  ["12345678901234567891", "12345678901234567891"],
  [1e21, "1000000000000000000000"],
  [{ total: 7 }, "7"],
  ["no digits", undefined],
  ["9".repeat(2000), undefined],
  [undefined, undefined],
])("the last number of %j is %j", (reply, number) => {
  expect(answerPicker("last_number")(reply)).toBe(number);
});

test.each([
  ['  **"Paris."**\n', "paris"],
  ["New\n York", "new york"],
  ["Cafe\u0301", "café"],
  ["1.10", "1.10"],
  [".NET", ".net"],
  ["*", "*"],
  [{ b: "X", a: [1] }, '{"a":[1],"b":"x"}'],
  [false, "false"],
  [" \n", undefined],
  [null, undefined],
])("the text of %j is %j", (reply, text) => {
  expect(answerPicker("text")(reply)).toBe(text);
});

test.each([
  ['Here:\n```json\n{"a": {"b": "Yes."}}\n```', "yes"],
  [{ a: { b: "$1,000.00" } }, "1000"],
  [{ a: '{"b": 0}' }, "0"],
  [{ a: { b: "02134" } }, "02134"],
  [{ a: { b: null } }, undefined],
  ["not JSON", undefined],
])("the field a.b of %j is %j", (reply, answer) => {
  expect(answerPicker({ field: "a.b" })(reply)).toBe(answer);
});

test("a field is never one that every object inherits", () => {
  expect(answerPicker({ field: "constructor" })({})).toBeUndefined();
});

test("a pattern gives its last match, or that match's first group", () => {
  expect(answerPicker({ pattern: "(?i)answer: (\\w+)" })("Answer: A. No, answer: B")).toBe("b");
  expect(answerPicker({ pattern: "[\\d,]*" })("2 or 1,000 of them")).toBe("1000");
  expect(answerPicker({ pattern: "yes" })("no")).toBeUndefined();
});

test("replies that would make a backtracking search hang are answered", () => {
  expect(answerPicker({ pattern: "^(a+)+$" })(`${"a".repeat(10_000)}!`)).toBeUndefined();
  expect(answerPicker("last_number")(`1${",22".repeat(300_000)}`)).toBe("22");
  expect(answerPicker("text")(`a${" .".repeat(300_000)}b`)).toHaveLength(600_002);
});

test("two replies without an answer do not agree", () => {
  expect([sameAnswer(undefined, undefined), sameAnswer("1", "2"), sameAnswer("1", "1")]).toEqual([false, false, true]);
});

test("a faulty rule is named before anything runs", () => {
  expect(faultOfAnswerRule({ pattern: "(a" })).toContain("missing closing )");
  expect(faultOfAnswerRule({ field: "a..b" })).toContain("no path");
  expect(() => answerPicker("first_number" as never)).toThrow("give text, last_number");
});
