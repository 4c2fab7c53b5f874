import { ensemble } from "@orchestra/core";
import { scriptedModel } from "@orchestra/core/testing";
import { council } from "@orchestra/council";
import { evaluate, readCases } from "@orchestra/runtime";
import { expect, test } from "vitest";
import { modelServer } from "./support/model-server.ts";
import { projectWith } from "./support/project.ts";

const CASES = "input,expected\na,yes\nb,yes\nc,no\n";
const scores = ({ systems }) => systems.map(({ name, role, correct, total }) => [name, role, correct, total]);

async function solver(settings = "") {
  const server = await modelServer(() => "yes");
  const profile = `{provider: openai-compatible, model: m, base_url: "${server.url}/v1", cost_per_token: 0.001}`;
  const project = projectWith({
    ".orchestra/config.yaml": `model_profiles: {small: ${profile}}`,
    ".orchestra/ensembles/solver.yaml": `${settings}agents: [{name: answer, model_profile: small, max_tokens: 10}]`,
    "cases.csv": CASES,
  });
  return { loaded: await project.load("solver"), cases: readCases(project.path("cases.csv")).cases };
}

test("scores an ensemble that was loaded from YAML, and its profile alone", async () => {
  const { loaded, cases } = await solver();
  expect(scores(await evaluate(loaded, { cases }))).toEqual([
    ["solver", "ensemble", 2, 3],
    ["small", "baseline", 2, 3],
  ]);
});

test("takes a loaded ensemble as the rival of one built in code", async () => {
  const { loaded, cases } = await solver();
  const refuser = ensemble("refuser").step("say", () => "no");
  expect(scores(await evaluate(refuser, { cases, against: [loaded] }))).toEqual([
    ["refuser", "ensemble", 1, 3],
    ["solver", "against", 2, 3],
  ]);
});

test("keeps to the cap in the ensemble's file, unless it is given another", async () => {
  const { loaded, cases } = await solver("max_cost: 0.0001\n");
  expect((await evaluate(loaded, { cases })).status).toBe("stopped");
  expect((await evaluate(loaded, { cases, maxCost: 10 })).status).toBe("completed");
});

test("a council's members and chairman are asked alone what its members are", async () => {
  const [a, b, chairman] = ["a", "b", "chair"].map((id) => ({ ...scriptedModel(() => "x"), id }));
  const work = council({ members: [a, b], chairman, system: "Say x or y.", output: "text" });
  const { systems } = await evaluate(ensemble("panel").use("verdict", work), {
    cases: [{ input: "?", expected: "x" }],
  });
  expect(systems.slice(1).map(({ name, systemPrompt }) => [name, systemPrompt])).toEqual(
    ["a", "b", "chair"].map((name) => [name, "Say x or y."]),
  );
});
