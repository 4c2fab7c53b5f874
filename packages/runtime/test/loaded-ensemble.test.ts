import { ensemble } from "@orchestra/core";
import { describe, expect, test } from "vitest";
import { modelServer } from "./support/model-server.ts";
import { projectWith } from "./support/project.ts";

// A call reserves $10 and costs $7, so a cap of $20 allows two.
const CONFIG = `
model_profiles:
  paid: { provider: ollama, model: tiny, input_cost_per_token: 0, output_cost_per_token: 1, max_tokens: 10 }
`;

const AGENTS = `
agents:
  - { name: a, model_profile: paid }
  - { name: b, model_profile: paid, depends_on: [a] }
  - { name: c, model_profile: paid, depends_on: [b] }
`;

async function load(keys) {
  const { url, requests } = await modelServer();
  const files = { ".orchestra/config.yaml": CONFIG, ".orchestra/ensembles/chain.yaml": keys + AGENTS };
  return { requests, chain: await projectWith(files, { OLLAMA_HOST: url }).load("chain") };
}

const USES = {
  "run alone": (chain) => chain,
  extended: (chain) => chain.step("last", { dependsOn: ["c"] }, () => "done"),
  nested: (chain) => ensemble("outer").ensemble("x", chain),
  "extended and nested": (chain) =>
    ensemble("outer").ensemble(
      "x",
      chain.step("last", { dependsOn: ["c"] }, () => "done"),
    ),
  "a loop's body": (chain) => ensemble("outer").loop("x", chain, { maxIterations: 1 }),
  "a dispatch's target": (chain) => ensemble("outer").dispatch("x", { chain }, { to: () => "chain" }),
};

describe.each(Object.entries(USES))("an ensemble from YAML that is %s", (_, use) => {
  test("makes the calls that its plan lists", async () => {
    const { chain, requests } = await load("");
    const { firstTry } = await use(chain).plan("q");
    const { status } = await use(chain).run("q").result;
    expect([status, firstTry.calls, requests.length]).toEqual(["success", 3, 3]);
  });

  test.each([
    ["max_cost: 20", "maxCost", 2],
    ["max_tokens_total: 1", "maxTokensTotal", 0],
  ])("stops at its %s", async (cap, limit, calls) => {
    const { chain, requests } = await load(cap);
    const { status, needs } = await use(chain).run("q").result;
    expect([status, needs[0].limit, requests.length]).toEqual(["stopped", limit, calls]);
  });
});

test("a run's own cap replaces that of the file", async () => {
  const { chain } = await load("max_cost: 20");
  expect((await chain.run("q", { maxCost: Infinity }).result).status).toBe("success");
});

test("its default_task stands in for a missing input, also once it is extended", async () => {
  const { chain } = await load("default_task: Say hello.");
  const { outputs } = await chain.step("seen", ({ input }) => input).run(undefined).result;
  expect(outputs.seen).toBe("Say hello.");
});
