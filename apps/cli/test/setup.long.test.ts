import { existsSync, readdirSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { modelServer } from "../../../packages/runtime/test/support/model-server.ts";
import { sandbox } from "./support/sandbox.ts";

const CONFIG = "model_profiles: { tiny: { provider: ollama, model: tiny, cost_per_token: 0.000003 } }";
const MINE = "name: mine\ndescription: My own\nagents: [{ name: a, script: echo hi }]";

/** Waits for the question on a terminal, and presses the keys. */
async function answer(project, args, question, keys) {
  const { child, output, exited } = project.inTerminal(args);
  await vi.waitFor(() => expect(output.stdout).toContain(question), { timeout: 30_000 });
  child.stdin.write(keys);
  return exited;
}

test("a new user gets from init to their own ensemble, and runs it from a subfolder", async () => {
  const { url, requests } = await modelServer();
  const project = sandbox({ "~/.config/orchestra/config.yaml": CONFIG, "src/a": "" }, { OLLAMA_HOST: url });
  expect((await project.run(["init"])).stdout).toContain("orchestra invoke hello");
  expect(readdirSync(project.path(".orchestra"))).toEqual([
    ".gitignore",
    "config.yaml",
    "ensembles",
    "models",
    "schemas",
    "scripts",
  ]);
  const sample = project.read(".orchestra/ensembles/hello.yaml");
  project.write({ ".orchestra/ensembles/mine.yaml": sample.replace("name: hello", "name: mine") });
  const { status } = await project.run(["invoke", "mine", "--profile", "tiny"], { cwd: "src" });
  expect([status, requests.length]).toEqual([0, 3]);
  expect((await project.run(["config", "init"])).stderr).toContain("Nothing was changed");
});

test("the lists print JSON with llm-orc's keys, and text that a terminal does not obey", async () => {
  const project = sandbox({
    ".llm-orc/config.yaml": CONFIG,
    ".llm-orc/ensembles/team/x.yaml": MINE,
    "other/broken.yaml": 'description: "\\e[2Jwiped"',
  });
  const [first, ...rest] = (await project.run(["le", "--output-format", "json"])).json();
  expect(first).toEqual({
    name: "mine",
    source: "local",
    relative_path: "team/x.yaml",
    agent_count: 1,
    description: "My own",
    errors: [],
  });
  expect(rest).toContainEqual(expect.objectContaining({ name: "security-review", source: "library" }));

  const { status, stdout } = await project.run(["list-ensembles", "--config-dir", "other"]);
  expect([status, stdout.includes("\u001b"), stdout.includes("mine")]).toEqual([0, false, false]);
  expect(stdout).toContain("✗ other/broken.yaml:1:1 the ensemble has no agents");
  expect((await project.run(["lp"])).stdout).toContain("tiny: tiny on ollama, $3 per million tokens");
  expect((await project.run(["list-profiles", "--output-format", "json"])).json()[0]).toMatchObject({
    name: "tiny",
    cost_per_token: 0.000003,
  });
});

test("the built command finds its library, and shows it", async () => {
  const project = sandbox();
  const printed = async (...args) => (await project.run(["l", ...args])).stdout;
  expect(await printed("categories")).toContain("code-analysis: architecture-review, code-review, review");
  expect(await printed("show", "map-reduce")).toContain("notes: profile local, for each piece from split");
  expect(await printed("search", "long", "document", "merging")).toMatch(/^Ensembles\n {2}patterns\/map-reduce: .*\n$/);
  const { ensembles } = JSON.parse(await printed("browse", "research-analysis", "--output-format", "json"));
  expect(ensembles).toMatchObject([{ name: "research-analysis", agent_count: 4 }]);
  expect(readdirSync(project.root)).toEqual([]);
});

test("library copy asks on a terminal before it overwrites", async () => {
  const path = "~/.config/orchestra/ensembles/security-review.yaml";
  const project = sandbox({ [path]: MINE });
  const args = ["library", "copy", "code-analysis/security-review", "--global"];
  expect((await answer(project, args, "Overwrite it?", "\r")).status).toBe(1);
  expect(project.read(path)).toBe(MINE);
  expect((await answer(project, args, "Overwrite it?", "y")).status).toBe(0);
  expect(project.read(path)).toContain("name: security-review");
});

test("a reset takes its answer from a terminal or a pipe, and does nothing without one", async () => {
  const project = sandbox({ ".orchestra/config.yaml": CONFIG, ".orchestra/ensembles/mine.yaml": MINE });
  const args = ["config", "reset-local", "--reset-ensembles", "--preserve-ensembles"];
  expect(await project.run(args)).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining("--yes") });
  expect((await answer(project, args, "Reset .orchestra?", "\u0003")).status).toBe(1);
  expect(project.read(".orchestra/config.yaml")).toBe(CONFIG);

  const { stdout } = await project.run(args, { stdin: "Y\r\n" });
  expect(project.read(`${stdout.match(/Backup: (.*)/)[1]}/config.yaml`)).toBe(CONFIG);
  expect(project.read(".orchestra/config.yaml")).not.toContain("tiny");
  expect(project.read(".orchestra/ensembles/mine.yaml")).toBe(MINE);
});

test("reset-global takes all of its flags", async () => {
  const ours = "~/.config/orchestra";
  const project = sandbox({ [`${ours}/ensembles/mine.yaml`]: MINE, [`${ours}/credentials.key`]: "key" });
  const flags = ["--no-backup", "--reset-auth", "--reset-ensembles", "--yes"];
  expect((await project.run(["c", "reset-global", ...flags])).status).toBe(0);
  expect(["ensembles", "credentials.key"].filter((name) => existsSync(project.path(`${ours}/${name}`)))).toEqual([]);
  expect(readdirSync(project.path("~/.config"))).toEqual(["orchestra"]);
});

test.each(["list-profiles", "scripts list", "artifacts list"])(
  "%s takes --format as --output-format",
  async (words) => {
    const box = sandbox();
    const runs = ["--format", "--output-format"].map((flag) => box.run([...words.split(" "), flag, "json"]));
    const [short, long] = await Promise.all(runs);
    expect(short.json()).toEqual(long.json());
  },
);

test("config check-local spells out once a remedy that many profiles share", async () => {
  const profile = "{ provider: anthropic-claude-pro-max, model: m }";
  const box = sandbox({
    ".llm-orc/config.yaml": `model_profiles: { first: ${profile}, second: ${profile} }`,
    ".llm-orc/ensembles/e.yaml": "agents: [{ name: a, model_profile: second }]",
  });
  const { stdout } = await box.run(["config", "check-local"]);
  expect(stdout.match(/auth add anthropic-claude-pro-max/g)).toHaveLength(1);
  expect(stdout.match(/Needs the same as the profile first/g)).toHaveLength(2);
});

test("the list names the file of a copy that still has its original's name", async () => {
  const text = "name: hello\nagents: [{ name: a, script: 'true' }]";
  const box = sandbox({ ".orchestra/ensembles/hello.yaml": text, ".orchestra/ensembles/mine.yaml": text });
  expect((await box.run(["list-ensembles"])).stdout).toContain("  hello\n  mine\n");
});
