import { existsSync } from "node:fs";
import { expect, test } from "vitest";
import { modelServer } from "../../../packages/runtime/test/support/model-server.ts";
import { sandbox } from "./support/sandbox.ts";

const CONFIG = "model_profiles: { small: { provider: ollama, model: tiny } }";
const CUT = {
  message: { content: "Once upon" },
  done: true,
  done_reason: "length",
  prompt_eval_count: 1,
  eval_count: 2,
};

function reply({ user }) {
  if (user === "bad") return { status: 400, body: '{"error":"no"}' };
  return user === "long" ? { status: 200, body: `${JSON.stringify(CUT)}\n` } : `on ${user}`;
}

async function served(agents) {
  const { url, requests } = await modelServer(reply);
  const files = { ".orchestra/config.yaml": CONFIG, "e.yaml": `agents:${agents}` };
  return { requests, ...sandbox(files, { OLLAMA_HOST: url }) };
}

const NOTES = `
  - { name: split, script: "echo '[\\"good\\", \\"bad\\", \\"long\\"]'" }
  - { name: note, model_profile: small, depends_on: [split], fan_out: true, prompt: "\${input}" }`;

test("a partial answer is printed with what it lacks, and exits with 4", async () => {
  const { run, requests } = await served(`${NOTES}
  - { name: lead, model_profile: small, depends_on: [note], prompt: "\${note} | \${note.1}" }`);
  const invoke = (...flags) => run(["invoke", "e.yaml", "go", ...flags]);
  const [plain, allowed, strict] = await Promise.all([
    invoke("--no-detailed"),
    invoke("--allow-partial", "--output-format", "json"),
    invoke("--strict"),
  ]);
  expect([plain.status, allowed.status, strict.status]).toEqual([4, 0, 1]);
  const message =
    '["on good","(no answer from note[1])","Once upon (cut off at the token limit)"] | (no answer from note[1])';
  expect([requests.at(-1).user, plain.stdout]).toEqual([message, `on ${message}\n`]);
  const missing = ['1 of 3 instances of "note" had no result: [1]', '"note[2]" was cut at its token limit'];
  expect(allowed.json()).toMatchObject({ status: "completed_with_errors", missing });
  expect(plain.stderr).toContain(`The answer is partial:\n- ${missing.join("\n- ")}`);
  expect(strict.stderr).toContain("1 answer cut at the token limit.");
});

test("a fan-out's printed answer keeps each item's place", async () => {
  const { stdout } = await (await served(NOTES)).run(["invoke", "e.yaml", "go", "--no-detailed"]);
  expect(stdout).toBe("on good\n\n(no answer for item 1: failed)\n\nOnce upon\n");
});

test.each([
  ["", 1, false],
  [", read_only: true", 4, true],
  [", allow_partial: true", 0, true],
])("a script behind a gap%s exits with %i", async (key, expected, ran) => {
  const { run, path } = await served(
    `${NOTES}\n  - { name: deploy, script: "touch ran", depends_on: [split, note]${key} }`,
  );
  const { status, stderr } = await run(["invoke", "e.yaml", "go"]);
  expect([status, existsSync(path("ran")), /Skipped deploy.*allow_partial/.test(stderr)]).toEqual([
    expected,
    ran,
    !ran,
  ]);
});

test("an approval whose question names a missing key sends nothing, whatever is answered", async () => {
  const { run, path } = await served(`
  - { name: draft, model_profile: small }
  - { name: approve, depends_on: [draft], ask: "Send \${draft.subject}?", approval: true }
  - { name: send, script: "touch sent", depends_on: [draft, approve], allow_partial: true }`);
  const { status, stderr } = await run(["invoke", "e.yaml", "go", "--answer", "approve=yes"]);
  expect([status, existsSync(path("sent"))]).toEqual([1, false]);
  expect(stderr).toContain('Skipped send, because "approve" failed, so nothing was approved.');
});

test.each([
  ["orchestra", "", 200],
  ["llm-orc", "", 300],
  ["orchestra", ", input_scope: full", 3300],
])("an instance of a script (%s%s) reads about %i bytes for an input of 3,000", async (protocol, key, bytes) => {
  const { run } = await served(`
  - { name: split, script: "echo '[1]'" }
  - { name: size, script: "cat | wc -c", protocol: ${protocol}, depends_on: [split], fan_out: true${key} }`);
  const { json, stderr } = await run(["invoke", "e.yaml", "x".repeat(3000), "--output-format", "json"]);
  expect(Math.abs(json().results["size[0]"].response - bytes)).toBeLessThan(150);
  expect(stderr.includes("input_scope: full")).toBe(!key);
});
