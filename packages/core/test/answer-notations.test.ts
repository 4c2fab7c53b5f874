import { expect, test } from "vitest";
import { answerPicker } from "../src/internal.ts";

test.each([
  ["The chance is 1/4", "0.25"],
  ["The chance is 3/4.", "0.75"],
  [String.raw`$\boxed{\frac{1}{2}}$`, "0.5"],
  [String.raw`-\dfrac{2}{6}`, "-1/3"],
  [String.raw`1\frac12`, "1.5"],
  ["2 1/2 cups", "2.5"],
  ["2½ cups", "2.5"],
  ["7,5 kg", "7.5"],
  ["0,125", "0.125"],
  ["3 400 km", "3400"],
  ["3\u00a0400,5 km", "3400.5"],
  ["1.250,50 €", "1250.5"],
  ["1.250.000", "1250000"],
  ["CHF 1'250.50", "1250.5"],
  ["1,250", "1250"],
  ["1.250", "1.25"],
  [String.raw`10,\!000`, "10000"],
  ["４２", "42"],
  ["答案是－４．５。", "-4.5"],
  ["٤٢٫٥", "42.5"],
  ["४२", "42"],
  ["In 2020 100 came", "100"],
  ["7, 5", "5"],
  [String.raw`3 \times 10^{5}`, "300000"],
  ["3 × 10⁻²", "0.03"],
  ["25 m^2", "25"],
  ["25 m²", "25"],
  ["12/4 = 3", "3"],
  ["$5/hour", "5"],
  ["It falls to –5 °C", "-5"],
  ["pages 10–20", "20"],
  ["1_000_000", "1000000"],
  [String.raw`{1 \over 2}`, "0.5"],
])("the last number of %j is %s", (reply, number) => {
  expect(answerPicker("last_number")(reply)).toBe(number);
});

test.each([
  "1.2.3",
  "1,234,56",
  "on 3/4/2024",
  "at 10:30",
  "the point (3,4)",
  "1/0",
  "2^10",
  "2¹⁰",
  String.raw`\sqrt{2}`,
  String.raw`\frac{\pi}{2}`,
  String.raw`\frac{1}{x}`,
  "5'11",
  String.raw`$2\pi$`,
  "3万",
])("%j holds no answer, rather than another number", (reply) => {
  expect(answerPicker("last_number")(reply)).toBeUndefined();
});

test("a field's fraction equals its decimals", () => {
  const pick = answerPicker({ field: "p" });
  expect([pick({ p: "1/2" }), pick({ p: "0,5" }), pick({ p: 0.5 })]).toEqual(["0.5", "0.5", "0.5"]);
});

test.each([
  "C",
  "c.",
  "(C)",
  "$C$",
  "Option C",
  String.raw`\boxed{C}`,
  String.raw`So we get $\boxed{\text{C}}$.`,
  String.raw`\boxed{\textbf{(C) } 12}`,
  "Answer: **C**",
  "**Answer:**\n\nC) Paris",
  "A is tempting, but the answer is C.",
  "The answer is A. Wait, no: the correct answer is (c).",
  "The answer is C because A and B are too small.",
  "The answer is C, A being too small.",
  "If the answer is A, it fails. C is correct.",
  "The answer is C. If the answer is A, it fails.",
  "The answer is C. Some think it is B, but no.",
  "Answer: C. It is D that fails.",
  "The answer is B. Wait, it is C.",
  "It must be C.",
  "The answer is C. The wrong answer is B.",
  "C. Paris",
  "C\n\nA city on the Seine.",
  "A) no\nB) no\nC) yes\n\n**C**",
  "I would go with C",
  "答案是C。",
  "Die Antwort ist C.",
  '{"answer": "C", "reason": "A is wrong"}',
])("%j settles on C", (reply) => {
  expect(answerPicker("choice")(reply)).toBe("C");
});

test.each([
  "",
  "I do not know.",
  "A cat sat on the mat.",
  "The answer is a matter of taste.",
  "Answer: I cannot tell.",
  "The answer is not C.",
  "The answer is A or C.",
  "The answer is (B) or (C)",
  "Either A or C is correct.",
  "A) Rome\nB) Oslo\nC) Paris",
  "A\nB\nC",
  "(A) is tempting, and so is (C).",
  "B is not correct.",
  "I don't think the answer is B.",
  "The answer is Canada.",
  "The answer is C++.",
])("%j settles on no letter", (reply) => {
  expect(answerPicker("choice")(reply)).toBeUndefined();
});
