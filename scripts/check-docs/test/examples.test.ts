import { readFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { afterEach, beforeEach, describe, expect, onTestFinished, test } from "vitest";
import { onSmallModel } from "../../small-model.ts";
import { ROOT } from "../src/pages.ts";
import { readersProject, writeFiles } from "../src/scratch.ts";
import { startServer } from "../src/start-server.ts";
import { nodeArguments } from "../src/typescript.ts";
import { promptOf, startVendor } from "../src/vendor.ts";

let vendor;
beforeEach(async () => {
  vendor = await startVendor();
});
afterEach(() => vendor.mock.stop());

const argumentsOf = (example) => nodeArguments(join(ROOT, "examples", example));

const run = (example, args, { cwd, model }) =>
  execa(process.execPath, [...argumentsOf(example), ...args], {
    cwd,
    env: { ...vendor.env, MODEL: model },
    reject: false,
  });

const prompts = () => vendor.mock.getRequests().map(({ body }) => promptOf(body));

const answer = (word, response) =>
  vendor.mock.prependFixture({ match: { predicate: (request) => promptOf(request).includes(word) }, response });

const REFUSAL = { error: { message: "Refused." }, status: 400 };

test("the examples compile against the built packages", async () => {
  const { stdout, exitCode } = await execa("node_modules/.bin/tsc", ["-p", "examples"], { cwd: ROOT, reject: false });
  expect({ stdout, exitCode }).toEqual({ stdout: "", exitCode: 0 });
});

describe("review-diff", () => {
  async function review() {
    const cwd = readersProject({ "pay.js": "a\n", "my notes.txt": "a\n" });
    const git = (...args) => execa("git", ["-c", "user.name=t", "-c", "user.email=t@example.com", ...args], { cwd });
    await git("init");
    await git("add", ".");
    await git("commit", "-m", "Start");
    writeFiles(cwd, { "pay.js": "total / 0\n", "my notes.txt": "harmless\n" });
    const { stdout, stderr, exitCode } = await run("review-diff.ts", [], { cwd, model: "anthropic:claude-sonnet-5-5" });
    return { stderr, exitCode, ...JSON.parse(stdout) };
  }

  test("gives each finding its file, the gravest first", async () => {
    answer("harmless", { content: '{"findings": [{"severity": "low", "problem": "Vague."}]}' });
    answer("total / 0", { content: '{"findings": [{"severity": "high", "problem": "Divides by zero."}]}' });
    expect(await review()).toMatchObject({
      exitCode: 0,
      approve: true,
      findings: [
        { file: "pay.js", severity: "high", problem: "Divides by zero." },
        { file: "my notes.txt", severity: "low", problem: "Vague." },
      ],
      unread: [],
    });
  });

  test("does not approve a change of which one file could not be read, and says why", async () => {
    answer("total / 0", REFUSAL);
    expect(await review()).toMatchObject({
      exitCode: 1,
      approve: false,
      unread: ["pay.js"],
      stderr: expect.stringContaining("Refused"),
    });
  });
});

describe("summarise", () => {
  const lines = Array.from({ length: 1500 }, (_, index) => `This is line ${index} of the report.`);
  const summarise = (cwd) => run("summarise.ts", ["long.txt"], { cwd, model: "gemini:gemini-3.8-flash" });

  test("reads every line, and condenses notes that are too long for one prompt", async () => {
    answer("of the report", { content: "A long note. ".repeat(90) });
    const { stdout, stderr, exitCode } = await summarise(readersProject({ "long.txt": lines.join("\r\n") }));
    expect({ stdout, exitCode }).toEqual({ stdout: "The answer is 42.", exitCode: 0 });
    expect(stderr).toContain("round-2");
    const sent = prompts().join("\n");
    expect(lines.filter((line) => !sent.includes(line))).toEqual([]);
    expect(prompts().filter((prompt) => prompt.length > 6200)).toEqual([]);
  });

  test("says when a piece failed, and then asks again for that one alone", async () => {
    const cwd = readersProject({ "long.txt": lines.join("\n") });
    vendor.mock.nextRequestError(400, REFUSAL.error);
    expect(await summarise(cwd)).toMatchObject({ exitCode: 1, stderr: expect.stringContaining("Some pieces failed") });
    expect(await summarise(cwd)).toMatchObject({ exitCode: 0, stderr: expect.stringContaining("Calls: 2 made") });
  });
});

describe("plain-words", () => {
  const write = () => run("plain-words.ts", ["Announce our kettle to ann@example.com."], { model: "openai:gpt-5.2" });

  test("rewrites a draft that has a banned word, and sends the vendor no address", async () => {
    answer("Announce", { content: "A seamless kettle. Ask bob@example.com." });
    answer("without the words: seamless", { content: "A good kettle." });
    expect(await write()).toMatchObject({ exitCode: 0, stdout: "A good kettle." });
    expect(prompts()).toEqual([expect.stringContaining("to [address]"), expect.stringContaining("Ask [address]")]);
  });

  test("keeps a draft that has none", async () => {
    expect(await write()).toMatchObject({ exitCode: 0, stdout: "The answer is 42." });
    expect(prompts()).toHaveLength(1);
  });
});

test("council-abstract seats each model that is named", async () => {
  const model = "openai:gpt-5.2,ollama:qwen3:4b,openrouter:anthropic/claude-sonnet-4.6";
  const { stdout } = await run("council-abstract.ts", [], { model });
  const { evidence, referees, failures } = JSON.parse(stdout);
  expect({ evidence, failures }).toEqual({ evidence: "weak", failures: [] });
  expect(new Set(referees.map(({ model }) => model)).size).toBe(3);
  expect(prompts().filter((prompt) => prompt.includes("four-day week"))).toHaveLength(7);
});

test("web-server answers on the embedded model, and refuses a bad request", async () => {
  const env = { PORT: "0", MODEL: "", ...onSmallModel() };
  const server = await startServer(argumentsOf("web-server.ts"), { env });
  onTestFinished(() => server.stop());
  const headers = { "content-type": "application/json" };
  const post = (body) => fetch(`${server.url}/tickets`, { method: "POST", headers, body: JSON.stringify(body) });

  expect((await post({ message: " " })).status).toBe(400);
  expect(await (await post({ message: "I was charged twice." })).json()).toEqual({
    team: expect.stringMatching(/^(billing|technical|sales)$/),
    urgent: expect.any(Boolean),
    reply: expect.stringMatching(/\w/),
  });
});

test("triage labels every ticket on the embedded model, and keeps their cells", async () => {
  const example = (name) => readFileSync(join(ROOT, "examples", name), "utf8");
  const cwd = readersProject(
    { "triage.yaml": example("triage.yaml"), ".orchestra/profiles/assumed.yaml": "profiles: []" },
    {},
  );
  const command = [join(ROOT, "apps/cli/dist/index.js"), "map", "triage.yaml", "--column", "body"];
  const { stdout } = await execa(process.execPath, command, {
    cwd,
    env: onSmallModel(),
    input: example("tickets.csv"),
  });
  const added = /,(team,status,error,cost_usd|(billing|delivery|account),success,,0)$/gm;
  expect(`${stdout.replaceAll(added, "")}\n`).toBe(example("tickets.csv"));
});
