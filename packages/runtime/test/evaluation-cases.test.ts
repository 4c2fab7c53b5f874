import { loadEvaluation } from "@orchestra/runtime";
import { expect, test } from "vitest";
import { projectWith } from "./support/project.ts";

const loadNumbers = (rows) => {
  const files = { "a.yaml": "agents: [{name: a, script: cat}]", "a.csv": `input;expected\n${rows}` };
  return loadEvaluation(projectWith(files).open(), { ensemble: "a.yaml", cases: "a.csv", score: "last_number" });
};

test.each(["1.2.3", "3/4/2026", "10:30", "(5)", "5-", "many", "1,234,56 kg"])(
  "%s is refused as an expected number",
  async (number) => {
    await expect(loadNumbers(`a;$1,200.50\nb;${number}`)).rejects.toThrow(`a.csv:3:1  expected is "${number}"`);
  },
);

test.each([
  "3.5 kg",
  "USD -1,200",
  "about .5",
  "3/4 of 24 is 18.",
  "#### 18",
  "R$ 007",
  "4 marbles",
  "3,5",
  "1 000 kg",
  "3/4",
])("%s is an expected number", async (number) => {
  expect((await loadNumbers(`a;${number}`)).warnings).toEqual([]);
});

test.each([
  "4-Mar",
  "Mar-04",
  "4-Mar-26",
  "04. Mrz",
  "4-févr.",
  "4 March 2026",
  "March 4, 2026",
  "3月4日",
  "2026-03-04",
])("%s, which a spreadsheet may have made of 3/4, is refused as an expected number", async (date) => {
  await expect(loadNumbers(`a;${date}`)).rejects.toThrow(`a.csv:2:1  expected is "${date}"`);
});

test("a number that a spreadsheet with semicolons may mean otherwise gets a warning", async () => {
  expect((await loadNumbers("a;12\nb;1.250")).warnings).toMatchObject([
    { line: 3, message: expect.stringContaining("1.250") },
  ]);
});
