import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { invoke, loadEvaluation, openEvaluation, openResumable, resume } from "@orchestra/runtime";
import { expect, test } from "vitest";
import { modelServer } from "./support/model-server.ts";
import { projectWith } from "./support/project.ts";

const ROWS = Array.from({ length: 10 }, (_, n) => `case ${n},yes\n`);
const solverWith = (prompt) => `agents: [{ name: answer, model_profile: small, system_prompt: ${prompt} }]`;
const REQUEST = { ensemble: "solver", cases: "cases.csv", baselines: false };
const GATE = { baseline: "solver", failOnRegression: true };

/** The model `tiny` gets seven cases wrong if it is told to be careless. */
async function setUp() {
  const server = await modelServer(({ model, system, user }) =>
    model === "tiny" && system === "careless" && /[0-6]/.test(user) ? "no" : "yes",
  );
  const box = projectWith(
    {
      ".orchestra/config.yaml": "model_profiles: { small: { provider: ollama, model: tiny, max_tokens: 10 } }",
      ".orchestra/ensembles/solver.yaml": solverWith("careful"),
      "cases.csv": `input,expected\n${ROWS.join("")}`,
    },
    { OLLAMA_HOST: server.url },
  );
  const load = (more) => loadEvaluation(box.open(), { ...REQUEST, ...more });
  const evaluate = async (more, controls) => invoke(box.open(), await load(more), controls).finished;
  const write = (files) => {
    for (const [name, text] of Object.entries(files)) writeFileSync(box.path(name), text);
  };
  const worsen = () => write({ ".orchestra/ensembles/solver.yaml": solverWith("careless") });
  return { ...box, write, load, evaluate, worsen, requests: server.requests };
}

test("finds a loss against a run's name, id, folder, file or printed JSON, and stores it", async () => {
  const { evaluate, worsen, write, path } = await setUp();
  const { id, folder, evaluation } = await evaluate();
  const printed = JSON.stringify({ ...evaluation, artifact_path: folder }, null, 2).replaceAll("\n", "\r\n");
  write({ "printed.json": `\ufeff${printed}`, "cases.csv": `input,expected\n${ROWS.toReversed().join("")}` });
  worsen();
  // The names come last, when newer evaluations with the loss are stored too.
  for (const baseline of [id, folder, join(folder, "evaluation.json"), "printed.json", "solver", "solver.eval"]) {
    const { outcome } = await evaluate({ ...GATE, baseline });
    expect(outcome).toMatchObject({ status: "failed", reasons: [expect.stringContaining("7 cases broke")] });
    const { change } = JSON.parse(
      readFileSync(path(".orchestra/artifacts/solver.eval/latest/evaluation.json"), "utf8"),
    );
    expect(change).toMatchObject({ run_id: id, verdict: "worse", pairs: 10, difference: -0.7 });
  }
  const { outcome, id: worse } = await evaluate({ baseline: id });
  expect(outcome.status).toBe("whole");
  expect((await evaluate({ ...GATE, baseline: worse })).outcome.status).toBe("whole");
});

test("a resumed evaluation keeps the baseline that it started with", async () => {
  const { evaluate, worsen, open } = await setUp();
  const first = await evaluate();
  worsen();
  const baseline = ".orchestra/artifacts/solver.eval/latest";
  const stopped = await evaluate({ ...GATE, baseline }, { maxTokensTotal: 1 });
  expect([stopped.outcome.status, stopped.evaluation.change.verdict]).toEqual(["stopped", "unclear"]);
  const resumed = await resume(open(), await openResumable(open(), stopped.id), { maxTokensTotal: 1e6 }).finished;
  expect([resumed.outcome.status, resumed.evaluation.change.run_id]).toEqual(["failed", first.id]);
});

test("an evaluation that is resumed with a baseline's name is not compared with itself", async () => {
  const { evaluate, worsen, open } = await setUp();
  await evaluate();
  worsen();
  await evaluate();
  expect((await resume(open(), await openEvaluation(open(), "solver", GATE)).finished).outcome.status).toBe("failed");
});

test("refuses a bad baseline before any call", async () => {
  const { evaluate, load, write, requests, open, run } = await setUp();
  await expect(load(GATE)).rejects.toThrow('"solver" has no evaluation to compare with');
  const stopped = await evaluate({}, { maxTokensTotal: 1 });
  await expect(load(GATE)).rejects.toThrow("no evaluation that finished");
  const { evaluation } = await evaluate();
  const { run_id } = await run("solver", "hello");
  write({
    "empty.json": "",
    "cut.json": JSON.stringify(evaluation).slice(0, 99),
    "other.json": "{}",
    "newer.json": JSON.stringify({ ...evaluation, format: 99 }),
    "unrelated.csv": "input,expected\nother,yes\n",
  });
  requests.length = 0;
  for (const [more, message] of [
    [{ baseline: "absent.json" }, "absent.json does not exist"],
    [{ baseline: "solvr" }, "did you mean"],
    [{ baseline: "empty.json" }, "it is empty"],
    [{ baseline: "cut.json" }, "cut.json is not an evaluation"],
    [{ baseline: "other.json" }, "other.json is not an evaluation"],
    [{ baseline: "newer.json" }, "Upgrade Orchestra"],
    [{ baseline: run_id }, "has no evaluation"],
    [{ baseline: stopped.id }, "is unfinished"],
    [{ score: "contains" }, "was scored by exact"],
    [{ cases: "unrelated.csv" }, "has no case"],
    [{ baseline: undefined }, "Name one with --baseline"],
  ]) {
    await expect(loadEvaluation(open(), { ...REQUEST, ...GATE, ...more })).rejects.toThrow(message);
  }
  expect(requests).toEqual([]);
});

test("refuses a baseline whose scoring script has been edited since", async () => {
  const { evaluate, load, write } = await setUp();
  const scored = { score: "script:mark.sh", limit: 1 };
  write({ "mark.sh": "echo false\n" });
  await evaluate(scored);
  await load({ ...scored, ...GATE });
  write({ "mark.sh": "echo true\n" });
  await expect(load({ ...scored, ...GATE })).rejects.toThrow("which has changed since");
});

test("takes an evaluation that the first release stored", async () => {
  const { evaluate, write } = await setUp();
  const runs = join(import.meta.dirname, "fixtures/stored-project-1/local/artifacts/solver.eval");
  write({ "sums.csv": "input,expected\nWhat is 2 + 3?,5\nWhat is 2 + 2?,4\n" });
  const baseline = join(runs, readdirSync(runs).sort()[0]);
  const { evaluation } = await evaluate({ cases: "sums.csv", score: "last_number", baseline });
  expect(evaluation.change).toMatchObject({ pairs: 2, broke: [{ before: 0, after: 1 }], fixed: [] });
});

test("compares bare models, by profile or provider:model, and resumes", async () => {
  const { evaluate, open } = await setUp();
  const bare = { ensemble: undefined, models: ["small", "ollama:big"], baselineSystem: "careless" };
  const { id } = await evaluate(bare, { maxTokensTotal: 1 });
  const { evaluation } = await resume(open(), await openResumable(open(), id), { maxTokensTotal: 1e6 }).finished;
  expect(evaluation.systems).toMatchObject([
    { name: "small", correct: 3, total: 10 },
    { name: "big", correct: 10, total: 10 },
  ]);
  expect(evaluation.comparison).toMatchObject({ baseline: "big", losses: 7, within_noise: false });

  const later = await evaluate({
    ...bare,
    ...GATE,
    baseline: "models",
    models: ["ollama:big"],
    against: ["ollama:tiny"],
  });
  expect(later.evaluation.change).toMatchObject({ system: "big", verdict: "within_noise", fixed: [] });
});

test.each([
  [{ models: ["small"] }, "use --against"],
  [{ ensemble: undefined }, "Name an ensemble"],
  [{ ensemble: undefined, models: ["smal"] }, 'did you mean "small"'],
  [{ ensemble: undefined, models: ["small"], agent: "answer" }, "need an ensemble"],
  [{ ensemble: undefined, models: ["small", "ollama:big"], minScore: 0.5 }, "judge one model"],
])("refuses %j", async (more, message) => {
  await expect((await setUp()).load(more)).rejects.toThrow(message);
});
