import { expect, test, vi } from "vitest";
import { modelServer } from "../../../packages/runtime/test/support/model-server.ts";
import { sandbox } from "./support/sandbox.ts";

const CASES = Array.from({ length: 12 }, (_, n) => `double ${n},${2 * n}\n`).join("");
const EVAL = ["eval", "checked", "--cases", "cases.csv", "--score", "last_number"];
const JSON_OUT = ["--output-format", "json"];

/** `tiny` knows the first four, and `big` all but the last. */
function reply({ model, user }) {
  const n = Number(/double (\d+)/.exec(user)[1]);
  return `It is ${n < (model === "tiny" ? 4 : 11) || user.includes("<answer") ? 2 * n : 0}.`;
}

async function project(answer = reply) {
  const server = await modelServer(answer);
  const files = {
    ".orchestra/config.yaml": `model_profiles:
  small: { provider: ollama, model: tiny }
  large: { provider: ollama, model: big }
  cloud: { provider: anthropic, model: claude-sonnet-4-6 }`,
    ".orchestra/ensembles/checked.yaml": `name: checked
agents:
  - { name: draft, model_profile: small }
  - { name: check, model_profile: large, depends_on: [draft], system_prompt: End with the number. }`,
    "cases.csv": `input,expected\n${CASES}`,
  };
  return { ...sandbox(files, { OLLAMA_HOST: server.url, ANTHROPIC_BASE_URL: server.url }), requests: server.requests };
}

const figures = ({ systems }) => systems.map(({ name, correct, total, calls }) => [name, correct, total, calls]);

const WHOLE = [
  ["checked", 12, 12, 24],
  ["small", 4, 12, 12],
  ["large", 11, 12, 12],
];

test("the report gives the scores, the verdict and the differences, and the ensemble's own history stays empty", async () => {
  const { run, read } = await project();
  const { status, stdout } = await run([...EVAL, "--min-score", "100%"]);
  expect(status).toBe(0);
  expect(stdout).toMatch(/^checked +12\/12 +100\.0% +75\.8–100\.0 +24 +\$0\.00/m);
  expect(stdout).toContain("checked is 8.3 points ahead of the best baseline, large: within noise.");
  expect(stdout).toMatch(/^12 +double 11 +22 +✓ 22 +✗ 0$/m);

  const stored = JSON.parse(read(".orchestra/artifacts/checked.eval/latest/evaluation.json"));
  expect([stored.format, figures(stored)]).toEqual([1, WHOLE]);
  const usage = (await run(["usage", ...JSON_OUT])).json();
  expect(usage.by_ensemble).toMatchObject([{ ensemble: "checked.eval", calls: 48 }]);
});

test("a failed case is shown, counts against --min-score, and is tried again on resuming", async () => {
  let isBroken = true;
  const { run, requests } = await project((request) =>
    isBroken && request.user === "double 2" ? { status: 400, body: '{"error":"too hard"}' } : reply(request),
  );
  const first = await run([...EVAL, "--no-baselines", "--min-score", "0.95"]);
  expect(first.status).toBe(1);
  expect(first.stdout).toMatch(/checked failed 1 case \(3\): .*too hard/);
  expect(first.stderr).toContain("11 of 12 (91.7%), below the minimum of 95.0%");

  isBroken = false;
  requests.length = 0;
  const second = await run(["eval", "--resume", "--against", "large", "--output-format", "csv"], { cwd: ".orchestra" });
  expect([second.status, requests.length]).toEqual([0, 2 + 12]);
  expect(second.stdout).toMatch(/^name,role,correct,total,.*\nchecked,ensemble,12,12,.*\nlarge,against,11,12,/);
});

test("--fail-on-regression passes the same ensemble, and fails one that got worse, with what broke", async () => {
  const { run, write } = await project();
  write({ "baseline.json": (await run([...EVAL, "--no-baselines", ...JSON_OUT])).stdout });
  const gate = [...EVAL, "--no-baselines", "--baseline", "baseline.json", "--fail-on-regression"];
  expect((await run(gate)).status).toBe(0);

  write({ ".orchestra/ensembles/checked.yaml": "agents: [{ name: draft, model_profile: small }]" });
  const { status, stdout, stderr } = await run(gate);
  expect(status).toBe(1);
  expect(stdout).toContain("Of 12 cases, 8 broke and 0 got fixed: -66.7 points");
  expect(stdout).toMatch(/^Broke:\n.*\n(.*\n)?5 +double 4 +8 +✗ 0$/m);
  expect(stderr).toContain("checked has regressed since the baseline");
});

test("--models compares models with no ensemble", async () => {
  const { run } = await project();
  const { status, stdout } = await run(["eval", "--models", "large,ollama:tiny", ...EVAL.slice(2)]);
  expect(status).toBe(0);
  expect(stdout).toContain("large is 58.3 points ahead of tiny: beyond noise.");
});

test("a cap stops it with a command that finishes it", async () => {
  const { run, requests } = await project();
  const first = await run([...EVAL, ...JSON_OUT, "--max-tokens-total", "700"]);
  expect([first.status, first.json().status]).toEqual([3, "stopped"]);
  expect(first.json().systems[0]).toMatchObject({ accuracy: 1, failed: 0 });
  expect(first.json().systems[0].pending).toBeGreaterThan(0);
  const { stdout: preview } = await run(["resume", "--dry-run"]);
  expect(first.stderr).toMatch(/Held back: .*checked\/\w+ \(case \d+\)/);
  expect(preview).toMatch(/reuse +checked\/draft \(case 1\)/);
  expect(first.stderr + preview).not.toMatch(/[0-9a-f]{12}/);

  const second = await run([...first.json().resume_command.split(" ").slice(1), ...JSON_OUT]);
  expect([second.status, figures(second.json()), requests.length]).toEqual([0, WHOLE, 48]);
});

test.each(["SIGINT", "SIGKILL"])(
  "after %s, repeating the command with --resume asks only what is missing",
  async (signal) => {
    let isStalled = true;
    const answered = [];
    const { run, start, requests } = await project((request) => {
      if (isStalled && request.user.includes("double 9")) return new Promise(() => {});
      answered.push(request);
      return reply(request);
    });
    const { child, exited } = start([...EVAL, ...JSON_OUT, "--limit", "10", "--no-baselines", "--max-concurrent", "1"]);
    await vi.waitUntil(() => requests.some(({ user }) => user.includes("double 9")), { timeout: 20_000 });
    child.kill(signal);
    const first = await exited;
    if (signal === "SIGINT") expect([first.status, first.json().systems[0].accuracy]).toEqual([130, 1]);

    isStalled = false;
    const second = await run([...EVAL, ...JSON_OUT, "--resume"]);
    expect([figures(second.json()), answered.length]).toEqual([WHOLE, 48]);
  },
);

test("a broken scoring script loses no answer", async () => {
  const { run, write, requests } = await project();
  write({ "mark.mjs": "throw new Error('not yet')" });
  const first = await run(["eval", "checked", "--cases", "cases.csv", "--limit", "2", "--score", "script:mark.mjs"]);
  expect(first.status).toBe(1);
  expect(first.stdout).toMatch(/checked was not scored on 2 cases .*not yet/);

  write({
    "mark.mjs": `import { json } from "node:stream/consumers";
const { answer, expected } = (await json(process.stdin)).input;
console.log(answer.includes(expected));`,
  });
  const second = await run(["resume", ...JSON_OUT]);
  expect([second.status, second.json().systems[0].correct, requests.length]).toEqual([0, 2, 8]);
});

test.each([
  [["--score", "last-numbr"], 'did you mean "last_number"'],
  [["--score", "judge:larg"], 'did you mean "large"'],
  [["--against", "smal"], 'did you mean "small"'],
  [["--against", "cloud"], "needs an API key"],
  [["--min-score", "85"], "such as 85%"],
  [["--resume"], 'no evaluation of "checked" to resume'],
])("%j is refused before any call", async (flags, message) => {
  const { run, requests } = await project();
  const { status, stderr } = await run([...(flags[0] === "--score" ? EVAL.slice(0, -2) : EVAL), ...flags]);
  expect([status, requests.length, stderr]).toEqual([2, 0, expect.stringContaining(message)]);
});
