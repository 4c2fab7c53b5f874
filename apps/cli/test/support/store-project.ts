import { cpSync, readdirSync, rmSync } from "node:fs";
import { basename, join } from "node:path";
import { expect } from "vitest";
import { dutyOf, honest, shownIn } from "../../../../packages/council/test/members.ts";
import { modelServer } from "../../../../packages/runtime/test/support/model-server.ts";
import { sandbox } from "./sandbox.ts";

const PROFILES = `
model_profiles:
  paid: { provider: openai, model: gpt-5.2, cost_per_token: 0.001, max_tokens: 100 }
`;

const FILES = {
  ".orchestra/profiles/free.yaml": "provider: ollama\nmodel: tiny\ntemperature: 0.5\n",
  ".orchestra/scripts/split.sh": `echo split >> effects\necho '["first", "second"]'\n`,
  ".orchestra/cases.csv": "input,expected\nWhat is 2 + 2?,4\nWhat is 2 + 3?,5\n",
  ".orchestra/notes.txt": "Some notes.\n",
  ".orchestra/ensembles/solver.yaml": "agents:\n  - { name: solve, model_profile: free }\n",
  ".orchestra/ensembles/review.yaml": `default_task: Review this.
agents:
  - { name: split, script: split.sh }
  - { name: read, model_profile: paid, depends_on: [split], fan_out: true, prompt: "Read the \${input}." }
  - { name: merge, model_profile: paid, depends_on: [read] }
validation:
  structural: { required_agents: [merge] }
`,
  ".orchestra/ensembles/team/release.yaml": `format: 1
name: release
agents:
  - { name: split, script: split.sh }
  - { name: read, ensemble: solver, depends_on: [split], fan_out: true }
  - { name: rate, model_profile: free, output_schema: { type: object, required: [quality] } }
  - { name: poll, vote: { model_profiles: [free], samples: 2 }, when: "\${rate.quality} > 1", depends_on: [rate] }
  - { name: tiers, cascade: [{ model_profiles: [free] }, { model_profiles: [paid] }] }
  - { name: rounds, loop: { body: solver, max_iterations: 2 } }
  - { name: panel, council: { members: [free, free], chairman: free } }
  - { name: draft, model_profile: paid, depends_on: [read, poll, tiers, rounds, panel] }
  - { name: approve, ask: "Send this? \${draft}", approval: true, depends_on: [draft] }
  - { name: send, model_profile: paid, system_prompt: Send it., depends_on: [draft, approve] }
`,
};

function answer({ user }) {
  if (user === "Read the second.") return { status: 400, body: '{"error":{"message":"No."}}' };
  return dutyOf(user) === "review" ? honest(shownIn(user)) : '{"quality": 4}';
}

/** An empty project and home, whose models are on a loopback server. `intercept` may answer in its place. */
export async function servedSandbox(intercept = () => undefined) {
  const { url, requests } = await modelServer((request) => intercept(request) ?? answer(request));
  return { ...sandbox({}, { OLLAMA_HOST: url, OPENAI_BASE_URL: url, TZ: "UTC" }), requests };
}

/** Where a stored project's two folders belong. They are stored under names that git does not ignore. */
export const PLACES = { local: ".orchestra", global: "~/.config/orchestra" };

/** Uses every kind of stored file through the built command, and keeps what it wrote. */
export async function storeProject(folder) {
  const { run, read, write, path } = await servedSandbox();
  const step = async (status, line, ...more) =>
    expect(await run([...line.split(" "), ...more]), line).toMatchObject({ status });

  write({ "~/.config/llm-orc/config.yaml": "model_profiles: {}" });
  await step(0, "config reset-global --yes --no-backup");
  await step(0, "init --project-name stored");
  write({ ...FILES, ".orchestra/config.yaml": read(".orchestra/config.yaml") + PROFILES });
  await step(0, "auth add openai --api-key dummy-stored-key");
  await step(0, "auth allow-host models.example.com");
  await step(0, "council models --set-defaults free,paid --set-chairman paid");
  await step(0, "invoke review");
  await step(0, "council --user-message Why? --system-prompt", "Rate it.");
  await step(0, "eval solver --cases .orchestra/cases.csv --score last_number --against paid");
  await step(3, "invoke release --attach .orchestra/notes.txt --max-cost 0.01", "Ship it.");
  await step(3, "resume release --max-cost 5");
  keepProject({ path }, folder);
}

/** Copies the project's and the user's folders, and gives the paths of the copies. */
export function keepProject({ path }, folder) {
  rmSync(folder, { recursive: true, force: true });
  // Editors alone read the schemas, and the .gitignore would keep the runs out of git.
  const filter = (file) => !["schemas", ".gitignore"].includes(basename(file));
  for (const [name, place] of Object.entries(PLACES)) {
    cpSync(path(place), join(folder, name), { recursive: true, verbatimSymlinks: true, filter });
  }
  return readdirSync(folder, { recursive: true }).map((file) => join(folder, file));
}
