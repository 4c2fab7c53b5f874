import { ensemble } from "@orchestra/core";
import { invoke, loadEvaluation, map } from "@orchestra/runtime";
import { expect, test } from "vitest";
import { modelServer } from "./support/model-server.ts";
import { projectWith } from "./support/project.ts";

const AGENTS = `agents:
  - { name: files, ask: Which? }
  - { name: found, provider: ollama, model: tiny, depends_on: [files], fan_out: true, prompt: "\${input.reply}" }
`;

const REVIEW = `${AGENTS}output_escape: markdown
output: |
  ## Review
  \${each found.*.findings}
  - \${piece.file}: \${item.problem}
  \${else}
  No findings.
  \${end}
fail_when: any(\${found.*.findings}, \${item.severity} == high and \${item.line} > 0)
`;

const finding = (severity, problem = "p") => ({ severity, problem, line: 1 });

/** The model repeats each reply, and fails on "down". */
async function review(replies, yaml = REVIEW) {
  const server = await modelServer(({ user }) => (user === "down" ? { status: 400, body: "{}" } : user));
  const project = projectWith({ "e.yaml": yaml }, { OLLAMA_HOST: server.url });
  const files = replies.map((reply, at) => ({
    file: `f${at}`,
    reply: Array.isArray(reply) ? { findings: reply } : reply,
  }));
  const answers = { files: JSON.stringify(files) };
  return invoke(project.open(), await project.load("e.yaml"), { input: "in", answers }).finished;
}

test("lists the findings of every instance beside its piece, and fails on a serious one", async () => {
  const { record, outcome } = await review([[finding("low", "<b>"), finding("high")], [], [finding("low")]]);
  expect(record).toMatchObject({ status: "failed", output: "## Review\n- f0: \\<b\\>\n- f0: p\n- f2: p\n" });
  expect(outcome).toMatchObject({
    status: "failed",
    hasAnswer: true,
    reasons: [record.gate.reason],
    resumeCommand: undefined,
  });
  expect(record.gate.reason).toContain("any(${found.*.findings}");
});

test.each([[[]], [[[], []]]])("passes with no findings in %j", async (replies) => {
  const { record, outcome } = await review(replies);
  expect([outcome.status, record.output, record.gate.passed]).toEqual(["whole", "## Review\nNo findings.\n", true]);
});

test("a failed instance fails the gate, and the output does not say that there are no findings", async () => {
  const { record, outcome } = await review([[], "down"]);
  expect(outcome).toMatchObject({ status: "failed", resumeCommand: expect.any(String) });
  expect(record.output).toBe(
    '## Review\n\n**This answer is partial:**\n\n- 1 of 2 instances of "found" had no result: [1]',
  );
});

test.each(["Looks fine.", "null", { findings: null }, { findings: "none" }, [{ problem: "p" }]].map((each) => [each]))(
  "the reply %j does not pass",
  async (reply) => {
    const { record, outcome } = await review([reply]);
    expect([outcome.status, record.gate.passed]).toEqual(["failed", false]);
  },
);

test("an output with a key that is not there fails the run, and gives no text", async () => {
  const { record, outcome } = await review([[{ severity: "low" }]]);
  expect([record.output, outcome.hasAnswer, outcome.status]).toEqual([null, false, "failed"]);
  expect(outcome.reasons).toEqual([expect.stringContaining('no key "problem"')]);
});

test("lists nest, and what a value holds is never expanded", async () => {
  const output =
    'output: "${each found}${piece.file}[${each item.findings}${item}${else}-${end}]${end} $${x} ${input}"';
  const { record } = await review([["${input}", "b"], []], AGENTS + output);
  expect(record.output).toBe("f0[${input}b]f1[-] ${x} in");
});

test("an agent that was not called for has no items", async () => {
  const yaml = REVIEW.replace("fan_out: true,", "fan_out: true, when: false,");
  const { record, outcome } = await review([[finding("high")]], yaml);
  expect([outcome.status, record.output]).toEqual(["whole", "## Review\nNo findings.\n"]);
});

test.each([
  ["output: |\n  a\n  ${fund}", 6, 'did you mean "found"'],
  ["output: |\n  ${each found}\n  ${item}\n  ${end}\n  ${item}", 8, "use it inside"],
  ["output: |\n  a\n  ${each found}", 6, "has no end"],
  ["output: |\n  ${each found}\n  ${end}\n  ${end}", 7, "belongs to no"],
  ["output: |\n  ${each files.list}\n  ${piece}\n  ${end}", 6, "is a fan-out"],
  ["output: |\n  ${each files}\n  ${piece}\n  ${end}", 6, "is a fan-out"],
  ["output: a ${found", 4, "never closed"],
  ["fail_when:", 4, "never fail"],
  ["fail_if: true", 4, "never fail"],
  ["fail_when: ${fund.bad}", 4, 'did you mean "found"'],
  ["fail_when: ${found.*.severity} == high", 4, "gives an array"],
  ["fail_when: any(${found})", 4, "takes an array and a condition"],
])("%j is refused at its line", async (keys, line, words) => {
  const error = await projectWith({ "e.yaml": AGENTS + keys })
    .load("e.yaml")
    .catch((thrown) => thrown);
  expect(error.faults).toMatchObject([{ line }]);
  expect(error.message).toContain(words);
});

test.each([
  ['{"confidence": 0.9}', 1],
  ['{"confidence": 0.5}', 2],
  ['{"other": 1}', 2],
])("a cascade whose accept is a condition takes %s from tier %i", async (reply, tier) => {
  const server = await modelServer(() => reply);
  const yaml = `agents:
  - name: solve
    output_format: json
    cascade:
      - { model_profiles: ["ollama:tiny"], accept: "\${answer.confidence} >= 0.8" }
      - { model_profiles: ["ollama:big"] }
`;
  const record = await projectWith({ "e.yaml": yaml }, { OLLAMA_HOST: server.url }).run("e.yaml", "in");
  expect(record.results.solve.cascade.tier).toBe(tier);
});

test("a map keeps the answer of each row that the gate fails, and goes on however many there are", async () => {
  const gated = ensemble("e")
    .step("n", ({ input }) => input)
    .failWhen(({ outputs }) => outputs.n < 40, "too small");
  const rows = [];
  const project = projectWith({ ".orchestra/config.yaml": "" }).open();
  for await (const row of map(project, gated, [...Array(41).keys()])) rows.push(row);
  expect(rows.slice(39)).toMatchObject([
    { status: "failed", output: 39, error: expect.stringContaining("too small") },
    { status: "success", output: 40 },
  ]);
});

test("an evaluation scores an answer that the gate would fail", async () => {
  const server = await modelServer(() => "42");
  const yaml = "{ agents: [{ name: a, provider: ollama, model: tiny }], fail_when: true, output: no }";
  const project = projectWith(
    { "e.yaml": yaml, "c.csv": "input,expected\nq,42\n" },
    { OLLAMA_HOST: server.url },
  ).open();
  const loaded = await loadEvaluation(project, { ensemble: "e.yaml", cases: "c.csv", baselines: false, minScore: 1 });
  expect((await invoke(project, loaded).finished).outcome.status).toBe("whole");
});
