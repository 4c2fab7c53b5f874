import { writeFileSync } from "node:fs";
import { openResumable, resume } from "@orchestra/runtime";
import { expect, test } from "vitest";
import { modelServer } from "./support/model-server.ts";
import { projectWith } from "./support/project.ts";

const FILE = ".orchestra/ensembles/e.yaml";
const CONFIG = "model_profiles:\n  quick: { provider: ollama, model: gpt-oss, reasoning: low }\n";
const agentAt = (level) => `agents:\n  - { name: a, model_profile: quick${level ? `, reasoning: ${level}` : ""} }\n`;

async function setUp() {
  const server = await modelServer(undefined, ["gpt-oss"]);
  const project = projectWith({ ".orchestra/config.yaml": CONFIG, [FILE]: agentAt() }, { OLLAMA_HOST: server.url });
  const setLevel = (level) => writeFileSync(project.path(FILE), agentAt(level));
  return { project, setLevel, levels: () => server.requests.map(({ body }) => body.think) };
}

test("an agent's level replaces its profile's, and the answer store tells the two apart", async () => {
  const { project, setLevel, levels } = await setUp();
  for (const level of [undefined, "High", "low", "high"]) {
    setLevel(level);
    await project.run("e", "Hi", { reuse: true });
  }
  expect(levels()).toEqual(["low", "high"]);
});

test("a resumed run asks again when the level has changed", async () => {
  const { project, setLevel, levels } = await setUp();
  const { run_id: id } = await project.run("e", "Hi");
  setLevel("high");
  await resume(project.open(), await openResumable(project.open(), id)).finished;
  expect(levels()).toEqual(["low", "high"]);
});

test("a level that does not exist is an error that lists them", async () => {
  const { project, setLevel } = await setUp();
  setLevel("max");
  await expect(project.load("e")).rejects.toThrow("off, low, medium, high");
});

test("a provider module that does not take the level gives a warning", async () => {
  const project = projectWith({
    ".orchestra/config.yaml": "providers:\n  own: { module: own.mjs }\n",
    ".orchestra/own.mjs":
      'export default { provider: "own", id: "m", async *stream() { yield { type: "text", delta: "a" }; yield { type: "finish", reason: "stop" }; } };',
    [FILE]: "agents:\n  - { name: a, provider: own, model: m, reasoning: off }\n",
  });
  expect(JSON.stringify(await project.run("e", "Hi"))).toContain("but takes no such setting");
});
