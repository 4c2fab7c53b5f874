import { readFileSync, writeFileSync } from "node:fs";
import { sharedBudget } from "@orchestra/core";
import { openResumable, resume } from "@orchestra/runtime";
import { expect, test } from "vitest";
import { modelServer } from "./support/model-server.ts";
import { projectWith } from "./support/project.ts";

// A call reserves $10 and costs $7.
const CONFIG = `
model_profiles:
  paid: { provider: ollama, model: tiny, input_cost_per_token: 0, output_cost_per_token: 1, max_tokens: 10 }
  unpriced: { provider: ollama, model: "big:cloud" }
`;

const chain = (cap, profile = "paid") => `
${cap}
agents:
  - { name: a, model_profile: ${profile} }
  - { name: b, model_profile: paid, depends_on: [a] }
  - { name: c, model_profile: paid, depends_on: [b] }
`;

async function nesting(agents, child = chain("max_cost: 20")) {
  const { url, requests } = await modelServer();
  const files = {
    ".orchestra/config.yaml": CONFIG,
    ".orchestra/ensembles/outer.yaml": `agents: [${agents}]`,
    ".orchestra/ensembles/child.yaml": child,
  };
  return { requests, ...projectWith(files, { OLLAMA_HOST: url }) };
}

test.each([
  ["nested", "{ name: x, ensemble: child }", "x"],
  ["a loop's body", "{ name: x, loop: { body: child, max_iterations: 2 } }", "x/round-1"],
  [
    "a dispatch's target",
    '{ name: r, script: echo child }, { name: x, depends_on: [r], dispatch: "${r}", targets: [child] }',
    "x/child",
  ],
])("an ensemble's own cap holds where it is %s", async (_, agent, within) => {
  const { run, requests } = await nesting(agent);
  const { status, needs, budget } = await run("outer", "q", { maxCost: 1000 });
  expect([status, requests.length, budget.suggested_max_cost]).toEqual(["stopped", 2, undefined]);
  expect(needs).toMatchObject([{ agent: `${within}/c`, within, because: expect.stringContaining("raise max_cost") }]);
});

test("each instance of a fan-out has the cap to itself, and work outside it goes on", async () => {
  const each = "{ name: each, ensemble: child, depends_on: [items], fan_out: true }";
  const { run, requests } = await nesting(
    `{ name: items, script: "echo '[1,2,3]'" }, ${each}, { name: y, model_profile: paid }`,
  );
  const { needs, results } = await run("outer", "q");
  expect([requests.length, results.y.status]).toEqual([3 * 2 + 1, "success"]);
  expect(needs.map(({ within }) => within)).toEqual(["each[0]", "each[1]", "each[2]"]);
});

test("it counts what earlier runs spent, until its file raises it", async () => {
  const { run, open, path, requests } = await nesting("{ name: x, ensemble: child }");
  const resumed = async () => (await resume(open(), await openResumable(open())).finished).record.status;
  await run("outer", "q");
  expect([await resumed(), requests.length]).toEqual(["stopped", 2]);
  const file = path(".orchestra/ensembles/child.yaml");
  writeFileSync(file, readFileSync(file, "utf8").replace("max_cost: 20", "max_cost: 30"));
  expect([await resumed(), requests.length]).toEqual(["completed", 3]);
});

test("a token cap holds too, and so do the caps around it", async () => {
  const { run, requests } = await nesting("{ name: x, ensemble: child }", chain("max_tokens_total: 90"));
  expect((await run("outer", "q")).needs).toMatchObject([{ limit: "max_tokens_total", within: "x" }]);
  expect((await run("outer", "q", { maxCost: 5 })).budget.suggested_max_cost).toBe(15);
  expect((await run("outer", "q", { budget: sharedBudget({ maxCost: 5 }) })).status).toBe("stopped");
  expect(requests).toHaveLength(1);
});

test("a model with no price under a nested cost cap is refused before anything is spent", async () => {
  const agents = "{ name: y, model_profile: paid }, { name: x, ensemble: child, depends_on: [y] }";
  const { run, requests } = await nesting(agents, chain("max_cost: 20", "unpriced"));
  await expect(run("outer", "q")).rejects.toThrow("no known price for ollama/big:cloud");
  expect(requests).toEqual([]);
});

test("a caller still replaces the cap of the ensemble that it invokes", async () => {
  const { run } = await nesting("{ name: x, ensemble: child }");
  expect((await run("child", "q", { maxCost: Number.POSITIVE_INFINITY })).status).toBe("completed");
});
