import { writeFileSync } from "node:fs";
import { ensemble } from "@orchestra/core";
import { evaluate, invoke, loadEvaluation, openEvaluation, resume } from "@orchestra/runtime";
import { expect, test } from "vitest";
import { modelServer } from "./support/model-server.ts";
import { projectWith } from "./support/project.ts";

const CASES = "body,language,Expected\nhello,French,SECRET-1\nhello,German,SECRET-1\n";

async function setUp(prompt, cases = CASES) {
  const { url, requests } = await modelServer(({ user }) => (user.includes("French") ? "SECRET-1" : "no idea"));
  const agent = { name: "answer", model_profile: "small", prompt };
  const box = projectWith({
    ".orchestra/config.yaml": `model_profiles: { small: { provider: ollama, model: tiny, base_url: "${url}" } }`,
    ".orchestra/ensembles/solver.yaml": `agents: [${JSON.stringify(agent)}]`,
    "cases.csv": cases,
  });
  const load = (more) => loadEvaluation(box.open(), { ensemble: "solver", cases: "cases.csv", ...more });
  const run = async (more) => (await invoke(box.open(), await load(more)).finished).evaluation;
  return { ...box, load, run, sent: () => [...new Set(requests.map(({ user }) => user))].sort() };
}

test("the ensemble and its model alone read each case's row, and --column names the input", async () => {
  const { run, sent, open } = await setUp(`\${input} in \${row.language}`);
  expect((await run({ column: "body" })).systems).toMatchObject([{ correct: 1 }, { correct: 1 }]);
  const resumed = await resume(open(), await openEvaluation(open())).finished;
  expect(resumed.evaluation.cases.map(({ input }) => input)).toEqual(["hello", "hello"]);
  expect(sent()).toEqual(["hello in French", "hello in German"]);
});

test("neither the whole row nor the input that is made of it holds the expected answer", async () => {
  const { run, sent } = await setUp(`\${input} \${row}`);
  await run();
  expect(sent()).toEqual([expect.stringContaining("French"), expect.stringContaining("German")]);
  expect(sent().join()).not.toContain("SECRET");
});

test("a table with no other columns has a row too, for an ensemble that reads it", async () => {
  const { run, sent } = await setUp(`\${row.id}: \${row.input}`, "id,input,expected\n7,hello,x\n");
  await run();
  expect(sent()).toEqual(["7: hello"]);
});

test("cases that differ only in their rows are told apart from a baseline's, in any order", async () => {
  const { run, path } = await setUp(`\${input} in \${row.language}`);
  await run({ column: "body" });
  const [header, ...rows] = CASES.trim().split("\n");
  writeFileSync(path("cases.csv"), [header, ...rows.reverse()].join("\n"));
  const { change } = await run({ column: "body", baseline: "solver" });
  expect(change).toMatchObject({ pairs: 2, repeats: 0, broke: [], fixed: [] });
});

test.each([
  [`\${row.langauge}`, {}, 'did you mean "language"'],
  [`\${row.expected}`, {}, 'without its expected answers, has no column "expected"'],
  [`\${input}`, { column: "Expected" }, "cannot be the input"],
  [`\${input}`, { column: "bdy" }, "bdy"],
])("refuses the prompt %s with %j before any call", async (prompt, more, message) => {
  await expect((await setUp(prompt)).load(more)).rejects.toThrow(message);
});

test("an ensemble that is built in code gets the row, less the expected answer", async () => {
  const columns = ensemble("columns").step("list", ({ row }) => Object.keys(row).join());
  const cases = [{ input: "hi", expected: "language", row: { language: "French", expected: "language" } }];
  expect((await evaluate(columns, { cases })).systems[0].correct).toBe(1);
});
