import { mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { openResumable, resume } from "@orchestra/runtime";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { modelServer } from "./support/model-server.ts";
import { projectWith } from "./support/project.ts";

const ECHO = `import json, os, sys
print(json.dumps({"stdin": json.load(sys.stdin), **{name: os.environ.get(name) for name in ["INPUT_DATA", "AGENT_PARAMETERS"]}}))`;

/** A `.llm-orc/` project whose ensemble `e` has these agents. */
function legacy(agents, files = {}, { top = {}, variables } = {}) {
  const all = { "ensembles/e.yaml": JSON.stringify({ name: "e", ...top, agents }), "scripts/echo.py": ECHO, ...files };
  const placed = Object.entries(all).map(([path, text]) => [path.startsWith("~") ? path : `.llm-orc/${path}`, text]);
  return projectWith(Object.fromEntries(placed), variables);
}

const resultsOf = async (project, input = "hi") => (await project.run("e", input)).results;
const parsed = ({ response }) => JSON.parse(response);

function stubEnv(name, value) {
  vi.stubEnv(name, value);
  onTestFinished(() => vi.unstubAllEnvs());
}

describe("what a script is sent", () => {
  test("is ASCII, and a root's JSON input stays a string", async () => {
    const { a } = await resultsOf(legacy([{ name: "a", script: "cat" }]), '{"k":"é", "n":1.0}');
    expect(a.response).toBe(String.raw`{"input": "{\"k\": \"\\u00e9\", \"n\": 1.0}", "parameters": {}, "context": {}}`);
  });

  test("is the input itself, if that has the shape of a dependent's request", async () => {
    const request = { agent_name: "x", input_data: "y" };
    const { a } = await resultsOf(legacy([{ name: "a", script: "echo.py" }]), JSON.stringify(request));
    expect(parsed(a).stdin).toEqual(request);
  });

  test("has all of a 200 kB input, which is left out of INPUT_DATA with a warning", async () => {
    stubEnv("INPUT_DATA", "of an outer run");
    const input = "é".repeat(100_000);
    const project = legacy([
      { name: "a", script: "echo.py", parameters: { k: 1 } },
      { name: "quiet", script: "wc -c" },
    ]);
    const { results, events } = await project.run("e", input);
    expect(parsed(results.a)).toMatchObject({ stdin: { input }, INPUT_DATA: null, AGENT_PARAMETERS: '{"k": 1}' });
    expect(events.filter(({ type }) => type === "warning").map(({ data }) => data)).toMatchObject([
      { agent_name: "a", message: expect.stringContaining("INPUT_DATA is not set") },
    ]);
  });

  test("has INPUT_DATA up to the system's limit, and none with a NUL in it", async () => {
    const project = legacy([{ name: "a", script: "echo.py" }]);
    const longest = "x".repeat(128 * 1024 - "INPUT_DATA=\0".length);
    const variableFor = async (input) => parsed((await resultsOf(project, input)).a).INPUT_DATA;
    expect(await Promise.all([longest, `${longest}x`, "a\0b"].map(variableFor))).toEqual([longest, null, null]);
  });

  test("holds a nested ensemble's run record, and each record of a fan-out as a piece", async () => {
    const child =
      "name: child\nagents: [{ name: inner, script: echo 7 }, { name: last, script: echo end, depends_on: inner }]";
    const project = legacy(
      [
        { name: "list", script: "echo '[1]'" },
        { name: "one", ensemble: "child" },
        { name: "many", ensemble: "child", depends_on: ["list"], fan_out: true },
        { name: "whole", script: "echo.py", depends_on: ["one", "many"] },
        { name: "each", script: "echo.py", depends_on: ["many"], fan_out: true },
      ],
      { "ensembles/child.yaml": child },
    );
    const results = await resultsOf(project);
    const { one, many } = parsed(results.whole).stdin.dependencies;
    const piece = JSON.parse(parsed(results["each[0]"]).stdin.input).input;
    for (const text of [one.response, many.response[0], piece]) {
      expect(JSON.parse(text)).toMatchObject({
        results: { inner: { response: 7 } },
        execution_order: ["inner", "last"],
      });
    }
  });

  test("holds a model's JSON as text, as the record does", async () => {
    const { url } = await modelServer(() => '{"ok":true}');
    const agents = [
      { name: "m", provider: "ollama", model: "tiny", output_format: "json" },
      { name: "s", script: "echo.py", depends_on: ["m"] },
    ];
    const { m, s } = await resultsOf(legacy(agents, {}, { variables: { OLLAMA_HOST: url } }));
    expect([m.response, parsed(s).stdin.dependencies.m.response]).toEqual(['{"ok": true}', '{"ok": true}']);
  });
});

describe("a response", () => {
  test.each([
    ['{"b":1.0,\n"2":12345678901234567890,"é":NaN}', String.raw`{"b": 1.0, "2": 12345678901234567890, "\u00e9": NaN}`],
    [String.raw`{"a":"x, y:\" z\\"}`, String.raw`{"a": "x, y:\" z\\"}`],
    ["[1, 2]", [1, 2]],
    ["42", 42],
    ['"word"', "word"],
    [" plain ", '{"success": true, "output": "plain"}'],
    ["", '{"success": true, "output": ""}'],
  ])("to %j is normalised for a root, and only trimmed for a dependent", async (printed, response) => {
    const agents = [
      { name: "root", script: "cat .llm-orc/out" },
      { name: "dependent", script: "cat .llm-orc/out", depends_on: ["root"] },
    ];
    const { root, dependent } = await resultsOf(legacy(agents, { out: printed }));
    expect([root.response, dependent.response]).toEqual([response, printed.trim()]);
  });

  test("has the script's agent_requests beside it", async () => {
    const { a } = await resultsOf(legacy([{ name: "a", script: `echo '{"agent_requests": [{"priority": 1}]}'` }]));
    expect(a.agent_requests).toEqual([{ priority: 1 }]);
  });

  test("of a dependent that crashes has llm-orc's shape, with standard error beside it", async () => {
    const agents = [
      { name: "a", script: "true" },
      { name: "b", script: "echo broke >&2; exit 4", depends_on: ["a"] },
    ];
    const { b } = await resultsOf(legacy(agents));
    expect(b).toMatchObject({ status: "failed", stderr: "broke" });
    expect(parsed(b)).toEqual({ success: false, data: null, error: b.error, agent_requests: [] });
  });

  test("of a script past its own timeout, or one that cannot start, says that it failed", async () => {
    const agents = [
      { name: "slow", script: "sleep 60", timeout_seconds: 0.2 },
      { name: "crlf", script: "crlf.sh" },
    ];
    const { slow, crlf } = await resultsOf(legacy(agents, { "scripts/crlf.sh": "echo a\r\n" }));
    expect(slow.error_code).toBe("timeout");
    for (const result of [slow, crlf]) expect(parsed(result)).toEqual({ success: false, error: result.error });
  });

  test("never holds a key, however the script spells it", async () => {
    stubEnv("OPENAI_API_KEY", "sk-sécret-12345");
    const leak = 'import json, os, sys\nkey = os.environ["OPENAI_API_KEY"]\n';
    const files = {
      "scripts/json_leak.py": `${leak}print(json.dumps({"k": key}))`,
      "scripts/text_leak.py": `${leak}print(key)`,
      "scripts/crash_leak.py": `${leak}sys.exit(key)`,
    };
    const agents = Object.keys(files).flatMap((script, index) => [
      { name: `root${index}`, script, env: ["OPENAI_API_KEY"] },
      { name: `dependent${index}`, script, env: ["OPENAI_API_KEY"], depends_on: ["root0"] },
    ]);
    const results = await resultsOf(legacy(agents, files));
    expect(JSON.stringify(results)).not.toContain("12345");
    for (const { response } of Object.values(results)) expect(response).toContain("[OPENAI_API_KEY]");
  });
});

describe("running", () => {
  test("takes inline shell with a slash, a backslash or a final .py for shell", async () => {
    const scripts = ["echo a/b", String.raw`printf 'a\tb'`, "echo x.py"];
    const results = await resultsOf(legacy(scripts.map((script, index) => ({ name: `s${index}`, script }))));
    expect(Object.values(results).map((result) => parsed(result).output)).toEqual(["a/b", "a\tb", "x.py"]);
  });

  test("is strict for a root's inline shell and lenient for a dependent's", async () => {
    const agents = [
      { name: "ok", script: "true" },
      { name: "root", script: "false; echo on" },
      { name: "dependent", script: "false; echo on", depends_on: ["ok"] },
    ];
    expect(await resultsOf(legacy(agents))).toMatchObject({
      root: { status: "failed" },
      dependent: { response: "on" },
    });
  });

  test("picks the interpreter by extension, and bash for any other, with no executable bit", async () => {
    const files = {
      "scripts/a.python": "print(1)",
      "scripts/b.javascript": "console.log(2)",
      "scripts/c": "echo $((1+2))",
    };
    const results = await resultsOf(
      legacy(
        Object.keys(files).map((script) => ({ name: script.slice(8, 9), script })),
        files,
      ),
    );
    expect(Object.values(results).map(({ response }) => response)).toEqual([1, 2, 3]);
  });

  test("starts scripts side by side, and gives equal ones a run each", async () => {
    const script = "touch met.$$; until [ $(ls met.* | wc -l) = 2 ]; do sleep 0.02; done; echo $$";
    const { a, b } = await resultsOf(legacy(["a", "b"].map((name) => ({ name, script, timeout_seconds: 20 }))));
    expect([a.status, b.status]).toEqual(["success", "success"]);
    expect(a.response).not.toBe(b.response);
  });

  test("from a subfolder finds scripts, runs them in the root and leaves nothing behind", async () => {
    const project = legacy([{ name: "a", script: "where.sh" }], { "scripts/where.sh": "pwd" });
    mkdirSync(project.path("deep"));
    const { results } = await project.run("e", "", { cwd: "deep" });
    expect(parsed(results.a).output).toBe(project.path("."));
    expect(readdirSync(project.path("deep"))).toEqual([]);
  });

  test("runs no instance for an empty array, and fails an agent whose input_key is absent", async () => {
    const agents = [
      { name: "a", script: `echo '{"data": []}'` },
      { name: "none", script: "exit 1", depends_on: ["a"], fan_out: true },
      { name: "keyed", script: "cat", depends_on: ["a"], input_key: "nope" },
    ];
    const { none, keyed } = await resultsOf(legacy(agents));
    expect(none).toMatchObject({ status: "success", response: [] });
    expect(keyed).toMatchObject({ status: "failed", error: expect.stringContaining('no key "nope"') });
  });

  test("lets a nested ensemble outlast default_timeout, and stores its record and its answer", async () => {
    const files = {
      "config.yaml": "performance: { execution: { default_timeout: 0.05 } }",
      "ensembles/child.yaml": "agents: [{ name: slow, script: sleep 0.2; echo 5, timeout_seconds: 20 }]",
    };
    const project = legacy([{ name: "n", ensemble: "child" }], files);
    await resultsOf(project);
    const stored = (name) => readFileSync(project.path(`.llm-orc/artifacts/e/latest/${name}`), "utf8");
    const { n } = JSON.parse(stored("execution.json")).results;
    expect(parsed(n)).toMatchObject({ ensemble: "child", status: "completed", results: { slow: { response: 5 } } });
    expect(stored("execution.md")).toContain("### n (success)\n\n```json\n5\n```");
  });
});

describe("llm_orc.script_utils", () => {
  const UNWRAP = `import json, sys
from llm_orc.script_utils import unwrap_input
print(json.dumps({"got": unwrap_input(sys.stdin.read(), debug=True)}))`;
  const agents = [
    { name: "root", script: "unwrap.py", parameters: { p: 1 } },
    { name: "dependent", script: "unwrap.py", parameters: { p: 2 }, depends_on: ["root"] },
  ];

  test("unwraps an input that is a JSON object, and otherwise gives the whole request", async () => {
    const project = legacy(agents, { "scripts/unwrap.py": UNWRAP });
    const { root, dependent } = await resultsOf(project, '{"x": 1}');
    expect(parsed(root).got).toEqual([{ x: 1 }, { p: 1 }]);
    expect(parsed(dependent).got).toEqual([{ x: 1 }, { p: 2 }]);
    expect(parsed((await resultsOf(project, "[1]")).root).got[0]).toEqual({
      input: "[1]",
      parameters: { p: 1 },
      context: {},
    });
  });

  test("gives way to an installed llm_orc", async () => {
    const project = legacy(agents.slice(0, 1), {
      "scripts/unwrap.py": UNWRAP,
      "site/llm_orc/__init__.py": "",
      "site/llm_orc/script_utils.py": "def unwrap_input(text, debug): return 'installed'",
    });
    stubEnv("PYTHONPATH", project.path(".llm-orc/site"));
    expect(parsed((await resultsOf(project)).root).got).toBe("installed");
  });
});

describe("protocol", () => {
  test("on an ensemble overrides the folder, and on an agent overrides the ensemble", async () => {
    const agents = [
      { name: "new", script: `echo '{"n":1}'` },
      { name: "old", script: "echo.py", protocol: "LLM-ORC", depends_on: ["new"] },
      { name: "newer", script: "echo.py", depends_on: ["old"] },
    ];
    const results = await resultsOf(legacy(agents, {}, { top: { protocol: "orchestra" } }));
    expect(results.new.response).toEqual({ n: 1 });
    expect(parsed(results.old).stdin.dependencies.new.response).toBe('{"n": 1}');
    expect(results.newer.response).toMatchObject({
      INPUT_DATA: null,
      stdin: { dependencies: { old: { response: { stdin: { agent_name: "old" } } } } },
    });
  });

  test("orchestra gets a fan-out's responses parsed, and an array's elements as they are", async () => {
    const agents = [
      { name: "list", script: `echo '["2"]'` },
      { name: "old", script: `echo '{"n":1}'`, depends_on: ["list"], fan_out: true },
      { name: "element", script: "cat", protocol: "orchestra", depends_on: ["list"], fan_out: true },
      { name: "chained", script: "cat", protocol: "orchestra", depends_on: ["old"], fan_out: true },
    ];
    const { element, chained } = await resultsOf(legacy(agents));
    expect([element.response[0].input, chained.response[0].input]).toEqual(["2", { n: 1 }]);
  });

  test("follows the folder that a script is kept in", async () => {
    const project = projectWith({
      ".orchestra/ensembles/e.yaml": "agents: [{ name: old, script: old.sh }, { name: new, script: new.sh }]",
      ".orchestra/scripts/new.sh": "echo hi",
      "~/.config/llm-orc/scripts/old.sh": "echo hi",
    });
    const results = await resultsOf(project);
    expect([results.old.response, results.new.response]).toEqual(['{"success": true, "output": "hi"}', "hi"]);
  });

  test("that does not exist is a fault", async () => {
    expect(await legacy([{ name: "a", script: "true", protocol: "v2" }]).faults("e")).toContain("orchestra, llm-orc");
  });
});

describe("an interactive script", () => {
  const agents = [
    { name: "name", script: "primitives/user-interaction/get_user_input.py", parameters: { prompt: "Who?" } },
    { name: "sure", script: "user_interaction/confirm_action.py", parameters: { default: "Y" }, depends_on: "name" },
    { name: "own", script: "my_get_user_input.py", parameters: { prompt: "More?" }, depends_on: "sure" },
  ];
  const files = { "scripts/my_get_user_input.py": ECHO };

  test("gets the line that a person gave", async () => {
    const lines = { "Who?": " Adá ", "Continue?": "", "More?": "no" };
    const { results } = await legacy(agents, files).run("e", "hi", { ask: ({ question }) => lines[question] });
    expect(parsed(results.name)).toEqual({ success: true, input: " Adá ", multiline: false, length: 5, error: null });
    expect(parsed(results.sure)).toEqual({
      success: true,
      confirmed: true,
      input: "y",
      prompt: "Continue?",
      error: null,
    });
    expect(parsed(results.own).stdin).toEqual({ input: "no", parameters: { prompt: "More?" } });
    expect(JSON.parse(parsed(results.own).INPUT_DATA).dependencies).toHaveProperty("sure");
  });

  test("stops the run if nobody is there", async () => {
    expect(await legacy(agents, files).run("e", "hi")).toMatchObject({ status: "stopped", needs: [{ agent: "name" }] });
  });

  test("runs down no timeout while the person thinks", async () => {
    const ask = () => new Promise((resolve) => setTimeout(resolve, 100, "late"));
    const { status } = await legacy([{ ...agents[0], timeout_seconds: 0.05 }]).run("e", "", { ask });
    expect(status).toBe("completed");
  });
});

describe("resuming", () => {
  const noting = (name, printed) => `echo ${name} >> ran; echo ${printed}`;
  const agents = [
    { name: "n", ensemble: "child" },
    { name: "seeds", script: "control_flow/replicate_n_times.py" },
    { name: "reader", script: noting("reader", "{}"), depends_on: ["n", "seeds"], watch: ".llm-orc/data" },
  ];
  const files = {
    "ensembles/child.yaml":
      "agents: [{ name: inner, script: inner.sh }, { name: last, script: echo same, depends_on: inner }]",
    "scripts/inner.sh": noting("inner", 1),
    "data/a.txt": "a",
  };

  /** The scripts that ran again, and the results before and after. */
  async function resumedAfter(change, folder = ".") {
    const project = legacy(agents, files);
    const before = await resultsOf(project);
    writeFileSync(project.path("ran"), "");
    change(project.path);
    const opened = project.open(folder);
    const { results } = (await resume(opened, await openResumable(opened)).finished).record;
    return {
      before,
      results,
      ran: readFileSync(project.path(`${folder}/ran`), "utf8")
        .split("\n")
        .filter(Boolean),
    };
  }

  test("in a project that was moved repeats nothing, and gives the same shapes", async () => {
    const { before, results, ran } = await resumedAfter((path) => renameSync(path("."), path("../moved")), "../moved");
    expect(ran).toEqual([]);
    expect(results.seeds).toMatchObject(before.seeds);
    expect(parsed(results.n)).toMatchObject({ input: { data: "hi" }, results: parsed(before.n).results });
  });

  test("repeats a script that can read a changed agent inside a nested ensemble", async () => {
    const { ran } = await resumedAfter((path) => writeFileSync(path(".llm-orc/scripts/inner.sh"), noting("inner", 2)));
    expect(ran).toEqual(["inner", "reader"]);
  });

  test("repeats a script whose watched folder has changed", async () => {
    const { ran } = await resumedAfter((path) => writeFileSync(path(".llm-orc/data/b.txt"), ""));
    expect(ran).toEqual(["reader"]);
  });
});

test("llm-orc's YAML has yes and off for booleans, but not y or n, and dates stay text", async () => {
  const yaml = "agents: [{ name: n, script: echo.py, parameters: { n: 3, y: n, day: 2024-01-02, a: yes, b: off } }]";
  const { n } = await resultsOf(legacy([], { "ensembles/e.yaml": yaml }));
  expect(parsed(n).stdin.parameters).toEqual({ n: 3, y: "n", day: "2024-01-02", a: true, b: false });
});

describe("keys of llm-orc's files", () => {
  test("that have no effect load with a warning each", async () => {
    const agents = [
      { name: "a", script: "true", type: "script", system_prompt: "x" },
      {
        name: "b",
        script: "true",
        depends_on: [{ agent_name: "a", condition: "x" }],
        parameters: { p: "${a.output}" },
      },
    ];
    const { warnings } = await legacy(agents, {}, { top: { test_mode: {}, raw_output: true, output_schema: {} } }).load(
      "e",
    );
    expect(warnings.map(({ message }) => message.split(" ")[0])).toEqual([
      ...["test_mode", "raw_output", "output_schema", "type", "system_prompt", "condition"].map((key) => `"${key}"`),
      "${a.output}",
    ]);
  });

  test("that are misspelt, and a script that is missing, are faults before anything runs", async () => {
    const faults = await legacy(
      [{ name: "a", script: "ecko.py", paramters: {} }],
      {},
      { top: { validaton: {} } },
    ).faults("e");
    for (const meant of ["validation", "parameters", "echo.py"]) expect(faults).toContain(`did you mean "${meant}"?`);
  });
});
