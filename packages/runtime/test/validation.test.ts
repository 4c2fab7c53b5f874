import { readFileSync } from "node:fs";
import { loadValidation } from "@orchestra/project";
import { findValidations } from "@orchestra/project/internal";
import { runValidation, usageReport } from "@orchestra/runtime";
import { describe, expect, test } from "vitest";
import { modelServer } from "./support/model-server.ts";
import { projectWith } from "./support/project.ts";

const AGENTS = [
  { name: "data", script: `echo '{"n": 3, "items": ["a", "b"]}'` },
  { name: "words", script: "echo plain words", depends_on: ["data"] },
];

const fileWith = (validation, agents = AGENTS) => JSON.stringify({ agents, validation });

async function validate(validation, { agents, files, variables, ...options } = {}) {
  const project = projectWith({ ".llm-orc/ensembles/e.yaml": fileWith(validation, agents), ...files }, variables);
  const opened = project.open();
  const report = await runValidation(opened, await loadValidation(opened, "e"), options);
  return {
    ...report,
    opened,
    found: report.checks.map(({ status, detail }) => (detail ? `${status}: ${detail}` : status)),
  };
}

const asserting = (...expressions) => ({ behavioral: expressions.map((assertion) => ({ assertion })) });

describe("structural checks", () => {
  test("only warn of a run that is faster than its least time, and leave a whole record", async () => {
    const report = await validate({
      structural: { required_agents: ["data"], max_execution_time: 60, min_execution_time: 50 },
    });
    expect(report).toMatchObject({
      status: "passed",
      checks: [{ status: "passed" }, { status: "passed" }, { status: "warning" }],
    });
    expect(JSON.parse(readFileSync(`${report.artifact_path}/../latest/execution.json`, "utf8")).status).toBe(
      "completed",
    );
  });

  test("fail for an agent that was skipped or does not exist, and for a slow run", async () => {
    const agents = [{ name: "data", script: "sleep 0.01; exit 1" }, AGENTS[1]];
    const { found } = await validate(
      { structural: { required_agents: ["words", "dta"], max_execution_time: 0.001 } },
      { agents },
    );
    expect(found).toEqual([
      expect.stringContaining('failed: it was skipped because "data" failed'),
      'failed: there is no such agent; did you mean "data"?',
      expect.stringMatching(/^failed: it took/),
    ]);
  });
});

test("an ensemble that expects a primitive to fail passes by its checks alone", async () => {
  const agents = [{ name: "read", script: "primitives/file-ops/read_file.py", parameters: { path: "nope" } }];
  const checks = { structural: { required_agents: ["read"] }, ...asserting("results['read']['success'] == False") };
  const report = await validate(checks, { agents });
  expect(report).toMatchObject({ status: "passed", agent_errors: { read: expect.stringContaining("no such file") } });
});

test("schema checks are read under both keys, and judge each instance of a fan-out", async () => {
  const agents = [
    ...AGENTS,
    { name: "each", script: "echo {}", depends_on: "data", input_key: "items", fan_out: true },
  ];
  const { found } = await validate(
    {
      schema: [
        { agent: "data", required_fields: ["n", "m"] },
        { agent: "words", required_fields: ["output"] },
        { agent: "each", required_fields: ["x"] },
      ],
      schema_validations: [{ agent: "data", output_schema: { properties: { n: { type: "string" } } } }],
    },
    { agents },
  );
  expect(found).toEqual([
    'failed: "m" is missing',
    "passed",
    'failed: each[0]: "x" is missing, each[1]: "x" is missing',
    "failed: n must be string",
  ]);
});

describe("assertions", () => {
  test("are Python, over the run's outputs and the project's files", async () => {
    const { found } = await validate(
      asserting(
        "all(item in results['data']['items'] for item in 'ab') and agent_outputs is results",
        "results['words'] == {'output': 'plain words'}\nand execution_order == ['data', 'words']  # in file order",
        "ensemble_name == 'e' and execution_time >= 0 and Path('json.py').exists() and not print('noise')",
      ),
      { files: { "json.py": "raise SystemExit" } },
    );
    expect(found).toEqual(["passed", "passed", "passed"]);
  });

  test("that are false, wrong or endless fail alone, and say why", async () => {
    const files = { ".llm-orc/config.yaml": "performance: { execution: { default_timeout: 2 } }" };
    const expressions = ["results['data']['n'] == 4", "results['nope']", "1 +", "exit(0)", "any(iter(int, 1))"];
    const { found } = await validate(asserting(...expressions), { files });
    expect(found).toEqual([
      "failed: found 3",
      "failed: KeyError: 'nope'",
      expect.stringMatching(/^failed: SyntaxError/),
      "failed: SystemExit: 0",
      expect.stringMatching(/^failed: the check itself failed/),
    ]);
  });
});

test("quantitative checks compare a metric with its threshold", async () => {
  const quantitative = [">= 2", "<2", "== 2.0", "!= 2"].map((threshold) => ({ metric: "agent_count", threshold }));
  const { checks } = await validate({
    quantitative: [...quantitative, { metric: "execution_time", threshold: "< 60" }],
  });
  expect(checks.map(({ status }) => status)).toEqual(["passed", "failed", "passed", "failed", "passed"]);
});

describe("semantic checks", () => {
  const files = { ".llm-orc/config.yaml": "model_profiles: { judge: { provider: ollama, model: tiny } }" };

  test("ask a model about each criterion, and fail one that gets no verdict", async () => {
    const verdicts = { kind: '{"reason": "it is", "passed": true}', brief: '{"reason": "too long", "passed": false}' };
    const server = await modelServer(({ user }) => verdicts[user.match(/<criterion>\n(.*)/)[1]] ?? "PASS");
    const semantic = { enabled: true, validator_model: "judge", criteria: ["kind", "brief", "odd"] };
    const report = await validate({ semantic }, { files, variables: { OLLAMA_HOST: server.url } });
    expect(report.found).toEqual([
      "passed: it is",
      "failed: too long",
      expect.stringMatching(/^failed: the check itself/),
    ]);
    expect(server.requests[0].user).toMatch(/validation test input.*plain words/s);
    expect(report.total_tokens).toBe(server.requests.length * 18);
  });

  test("count in the usage report, as part of the one run", async () => {
    const server = await modelServer(() => '{"reason": "", "passed": true}');
    const agents = [{ name: "a", provider: "ollama", model: "writer" }];
    const semantic = { validator_model: "judge", criteria: ["x", "y"] };
    const { opened } = await validate({ semantic }, { agents, files, variables: { OLLAMA_HOST: server.url } });
    expect(await usageReport(opened)).toMatchObject({
      total: { runs: 1, calls: 3, total_tokens: 54 },
      by_model: [
        { model: "ollama/tiny", total_tokens: 36 },
        { model: "ollama/writer", total_tokens: 18 },
      ],
      skipped: [],
    });
  });

  test("share the ensemble's cap, and stop where it is used up", async () => {
    const server = await modelServer(() => '{"reason": "", "passed": true}');
    const agents = [{ name: "a", model_profile: "judge", max_tokens: 10 }];
    const semantic = { validator_model: "judge", criteria: ["x"] };
    const variables = { OLLAMA_HOST: server.url };
    const report = await validate({ semantic }, { agents, files, variables, maxTokensTotal: 500 });
    expect(report).toMatchObject({ status: "stopped", total_tokens: 18 });
    expect(server.requests).toHaveLength(1);
  });

  test("with no known price are refused under a cost cap, before the ensemble is run", async () => {
    const server = await modelServer();
    const config = "providers: { own: { module: own.mjs } }\nmodel_profiles: { judge: { provider: own, model: m } }";
    const agents = [{ name: "a", provider: "ollama", model: "tiny" }];
    const options = {
      agents,
      files: { ".llm-orc/config.yaml": config, ".llm-orc/own.mjs": "export default { async *stream() {} }" },
      variables: { OLLAMA_HOST: server.url },
      maxCost: 1,
    };
    await expect(validate({ semantic: { validator_model: "judge", criteria: ["x"] } }, options)).rejects.toThrow(
      /price/,
    );
    expect(server.requests).toEqual([]);
  });

  test("that are switched off need no model", async () => {
    const semantic = { enabled: false, validator_model: "absent", criteria: ["x"] };
    expect((await validate({ semantic, ...asserting("True") })).found).toEqual(["passed"]);
  });
});

test("an interrupted validation neither passes nor fails", async () => {
  expect((await validate(asserting("True"), { signal: AbortSignal.abort() })).status).toBe("cancelled");
});

test.each([
  [{ behavioural: [] }, 'did you mean "behavioral"?'],
  [{ behavioral: [{ name: "a" }] }, "has no assertion"],
  [{ quantitative: [{ metric: "agent_count", threshold: "about 3" }] }, '">= 1"'],
  [{ semantic: { criteria: ["x"] } }, "add validator_model"],
  [{ semantic: { criteria: ["x"], validator_model: "absent" } }, 'the profile "absent" does not exist'],
  [{ structural: { min_execution_time: 1 } }, "no check that can fail"],
  [undefined, "has no validation: block"],
])("%j is refused before anything runs", async (validation, message) => {
  await expect(validate(validation)).rejects.toThrow(message);
});

describe("findValidations", () => {
  const block = fileWith(asserting("True"));
  const open = () =>
    projectWith({
      ".llm-orc/ensembles/plain.yaml": fileWith(undefined),
      ".llm-orc/ensembles/broken.yaml": "validation:\n\tx: 1",
      ".llm-orc/ensembles/validation/primitive/deep.yaml": block,
      "~/.config/llm-orc/ensembles/global.yaml": block,
    }).open();

  test("finds the project's own, broken ones too, and those of one folder", () => {
    expect(findValidations(open()).map(({ name }) => name)).toEqual(["broken", "deep"]);
    expect(findValidations(open(), { category: "Primitive" }).map(({ name }) => name)).toEqual(["deep"]);
  });

  test("does not let an empty suite pass", () => {
    expect(() => findValidations(open(), { category: "primitve" })).toThrow('did you mean "primitive"?');
    expect(() => findValidations(projectWith({}).open())).toThrow("No ensemble in");
  });
});

test.each([{ structural: { required_agents: ["data[0]", "wrods"] } }, { schema: [{ agent: "wrods" }] }])(
  "a misspelt agent in %j is refused before anything runs, and in an llm-orc project warned of",
  async (validation) => {
    const load = (folder) =>
      loadValidation(projectWith({ [`${folder}/ensembles/e.yaml`]: fileWith(validation) }).open(), "e");
    const faults = [{ remedy: expect.stringContaining('did you mean "words"') }];
    await expect(load(".orchestra")).rejects.toMatchObject({ faults });
    expect((await load(".llm-orc")).warnings).toMatchObject(faults);
  },
);
