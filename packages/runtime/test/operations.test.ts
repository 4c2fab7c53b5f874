import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { ensemble } from "@orchestra/core";
import { scriptedModel } from "@orchestra/core/testing";
import { anthropic } from "@orchestra/providers";
import {
  cancelRun,
  invoke,
  loadEvaluation,
  openProject,
  openResumable,
  planEnsemble,
  previewResume,
  resume,
} from "@orchestra/runtime";
import { describe, expect, test } from "vitest";
import { modelServer } from "./support/model-server.ts";
import { projectWith } from "./support/project.ts";

const FILE = ".orchestra/ensembles/e.yaml";
const yaml = (...agents) => JSON.stringify({ agents });
const paid = { provider: "anthropic", model: "claude-sonnet-4-6" };

describe("a missing key", () => {
  test("rejects `started` and `finished` before a script has run, and leaves nothing on disk", async () => {
    const agents = [
      { name: "a", script: "touch ran" },
      { name: "b", ...paid, depends_on: ["a"] },
    ];
    const { open, load, path } = projectWith(
      { "e.yaml": yaml(...agents) },
      { ANTHROPIC_BASE_URL: (await modelServer()).url },
    );
    const { started, finished } = invoke(open(), await load("e.yaml"), { input: "Hi", keyHint: "Ask Sam." });
    await expect(started()).rejects.toThrow(/ANTHROPIC_API_KEY.*Nothing was run. Ask Sam.$/s);
    await expect(finished).rejects.toMatchObject({ code: "missing_key" });
    expect(readdirSync(path("."))).toEqual(["e.yaml"]);
  });

  test("is found in a model that was made in code", async () => {
    const model = anthropic("claude-sonnet-4-6", { env: { ANTHROPIC_BASE_URL: (await modelServer()).url } });
    let ran = false;
    const built = ensemble("e")
      .step("a", () => (ran = true))
      .agent("b", { model, dependsOn: ["a"] });
    await expect(invoke(projectWith({}).open(), built).finished).rejects.toMatchObject({ code: "missing_key" });
    expect(ran).toBe(false);
  });

  test("stops a resume only if that agent has yet to run", async () => {
    const { url } = await modelServer();
    const gate = { name: "gate", ask: "Go on?", depends_on: ["a"] };
    const files = { [FILE]: yaml({ name: "a", provider: "openrouter", model: "a/tiny" }, gate) };
    const served = { OPENROUTER_BASE_URL: `${url}/v1` };
    const project = projectWith(files, { ...served, OPENROUTER_API_KEY: "test-key" });
    expect((await project.run("e", "Hi")).status).toBe("stopped");

    const keyless = openProject({ cwd: project.path("."), env: { HOME: project.path("~/"), ...served } });
    const go = async (options) => resume(keyless, await openResumable(keyless), options).finished;
    await expect(go({ from: ["a"] })).rejects.toMatchObject({ code: "missing_key" });
    expect((await go({ answers: { gate: "yes" } })).outcome.status).toBe("whole");
  });
});

test("an input, a history or an attachment past the limit is refused by a run and by a plan", async () => {
  const files = { [FILE]: yaml({ name: "a", script: "cat" }), ".orchestra/config.yaml": "limits: { input_mb: 1 }" };
  const { open, load, path } = projectWith(files);
  const [loaded, text] = [await load("e"), "é".repeat(600_000)];
  const image = { type: "image", mediaType: "image/png", data: Buffer.from(text).toString("base64") };
  const history = [{ role: "user", content: text }];
  for (const options of [
    { input: text },
    { history },
    { attachments: [{ type: "text", text }] },
    { attachments: [image] },
  ]) {
    expect(() => invoke(open(), loaded, options)).toThrow("larger than the limit of 1 MB");
    await expect(planEnsemble(open(), loaded, options)).rejects.toMatchObject({ code: "limit_exceeded" });
  }
  expect(existsSync(path(".orchestra/artifacts"))).toBe(false);
});

test("a run and its resume pass their model calls through the caller's layers", async () => {
  const project = projectWith({}).open();
  const built = ensemble("e").agent("a", { model: scriptedModel("Hi") });
  let calls = 0;
  const layers = [(request, next) => next(request).finally(() => calls++)];
  await invoke(project, built, { input: "Go", layers }).finished;
  await resume(project, await openResumable(project), { ensemble: built, from: ["a"], layers }).finished;
  expect(calls).toBe(2);
});

describe("an ensemble that is built in code", () => {
  const refund = ensemble("refund")
    .step("total", ({ input }) => input.amounts[0] + input.amounts[1])
    .ask("approve", { dependsOn: ["total"], question: "Refund it?", approval: true });

  test("is stored with its input, and resumed once it is handed in again", async () => {
    const project = projectWith({}).open();
    const { id, outcome } = await invoke(project, refund, { input: { amounts: [12, 30] } }).finished;
    expect(outcome).toMatchObject({ status: "stopped", resumeCommand: undefined });
    const stored = await openResumable(project, id);
    expect(() => resume(project, stored)).toThrow("built in code");

    const options = { ensemble: refund, answers: { approve: "yes" } };
    expect((await previewResume(project, stored, options)).tasks[0]).toMatchObject({ agent: "total", action: "reuse" });
    const { result } = await resume(project, stored, options).finished;
    expect({ ...result.outputs }).toEqual({ total: 42, approve: true });
  });

  test("is refused an input that would not come back from disk as it was", () => {
    expect(() => invoke(projectWith({}).open(), refund, { input: { at: new Date(0) } })).toThrow("plain JSON");
  });

  test("is evaluated, and the evaluation is scored again when it is resumed", async () => {
    const project = projectWith({ "cases.csv": "input,expected\n1+1,2\n2+2,4\n" }).open();
    const model = scriptedModel("2");
    const request = {
      ensemble: ensemble("sums").agent("a", { model }),
      cases: "cases.csv",
      baselines: false,
      minScore: 0.9,
    };
    const first = await invoke(project, await loadEvaluation(project, request)).finished;
    expect(first.outcome).toMatchObject({ status: "failed", reasons: [expect.stringContaining("1 of 2")] });

    const stored = await openResumable(project, first.id);
    expect(() => resume(project, stored)).toThrow("built in code");
    const lenient = await loadEvaluation(project, { ...request, minScore: 0.5 });
    const { outcome, evaluation, folder } = await resume(project, stored, { ensemble: lenient }).finished;
    expect([outcome.status, evaluation.systems[0].accuracy, model.requests.length]).toEqual(["whole", 0.5, 2]);
    expect(existsSync(join(folder, "evaluation.json"))).toBe(true);
  });
});

describe("the outcome", () => {
  const fail = () => Promise.reject(new Error("down"));
  const outcomeOf = async (built) => (await invoke(projectWith({}).open(), built).finished).outcome;

  test.each([
    ["whole", ensemble("e").step("a", () => 1), { flawless: true, hasAnswer: true }],
    ["whole", ensemble("e").step("a", { when: () => false }, () => 1), { hasAnswer: false }],
    ["failed", ensemble("e").step("a", fail), { hasAnswer: false, reasons: [expect.stringContaining("down")] }],
    [
      "failed",
      ensemble("e")
        .step("a", fail)
        .step("b", () => 1),
      { hasAnswer: true },
    ],
    [
      "partial",
      ensemble("e")
        .step("a", () => [1, 0])
        .step("b", { dependsOn: ["a"], fanOut: true }, ({ input }) => input || fail()),
      { flawless: false, missing: [expect.any(String)] },
    ],
  ])("is %s (%#)", async (status, built, rest) => {
    expect(await outcomeOf(built)).toMatchObject({ status, ...rest });
  });

  test("of a run that is cancelled by its id is interrupted", async () => {
    const project = projectWith({}).open();
    const waiting = ensemble("e").step(
      "a",
      ({ signal }) => new Promise((end) => signal.addEventListener("abort", end)),
    );
    const { id, started, finished } = invoke(project, waiting);
    await started();
    cancelRun(project, id);
    expect((await finished).outcome.status).toBe("interrupted");
    expect(() => cancelRun(project, id)).toThrow("already ended");
  });
});
