import { spawnSync } from "node:child_process";
import { ensemble } from "@orchestra/core";
import { afterEach, describe, expect, test, vi } from "vitest";
import { script } from "../src/index.ts";
import { expectEnded, workspace } from "./workspace.ts";

afterEach(() => vi.unstubAllEnvs());

const PYTHON = "import json, sys\nprint(json.load(sys.stdin)['input'].upper())\n";
const RUBY = "require 'json'\nputs JSON.parse($stdin.read)['input'].upcase\n";
const SHOUT = "console.log(JSON.parse(fs.readFileSync('/dev/stdin', 'utf8')).input.toUpperCase());\n";
const COMMONJS = `const fs = require('fs');\n${SHOUT}`;
const MODULE = `import fs from 'node:fs';\n${SHOUT}`;
const fromWindows = (text) => `\uFEFF${text.replaceAll("\n", "\r\n")}`;
const failure = (message) => ({
  status: "failed",
  error: { code: "script_failed", message: expect.stringMatching(message) },
});

describe("languages", () => {
  test.each([
    ["a.py", PYTHON],
    ["with space.PY", PYTHON],
    ["windows.py", fromWindows(`#!/usr/bin/env python3\n${PYTHON}`)],
    ["commonjs.js", COMMONJS],
    ["module.js", MODULE],
    ["a.JS", COMMONJS],
    ["module.JS", MODULE],
    ["a.cjs", COMMONJS],
    ["a.CJS", COMMONJS],
    ["a.mjs", MODULE],
    ["a.MJS", MODULE],
    ["windows.js", fromWindows(COMMONJS)],
    ["a.sh", "[[ -n $BASH ]] && echo CAFÉ 🎻"],
    ["a.Bash", "echo CAFÉ 🎻"],
  ])("runs %s with no executable bit, in UTF-8 whatever the locale", async (name, text) => {
    vi.stubEnv("LC_ALL", "C");
    vi.stubEnv("PYTHONIOENCODING", "latin-1");
    const { run, write } = workspace();
    expect(await run(write(name, text), { input: "café 🎻" })).toMatchObject({ status: "success", value: "CAFÉ 🎻" });
  });

  test("runs Ruby", async ({ skip }) => {
    skip(spawnSync("ruby", ["-v"]).status !== 0, "Ruby is not installed");
    vi.stubEnv("LC_ALL", "C");
    const { run, write } = workspace();
    expect((await run(write("a.rb", fromWindows(RUBY)), { input: "café" })).value).toBe("CAFÉ");
    expect(await run(write("b.rb", "def f = raise('boom')\nf"))).toMatchObject(failure(/boom/));
  });

  test("runs any other executable directly, in cwd", async () => {
    const { run, write, cwd } = workspace();
    expect((await run(write("tool", "#!/bin/sh\npwd", 0o755))).value).toBe(cwd);
  });

  test.each(["false; echo on", "echo $UNSET_VARIABLE", "false | cat"])("inline shell stops at `%s`", async (shell) => {
    expect(await workspace().run({ shell })).toMatchObject(failure(/exited with status/));
  });

  test.each([
    ["a.sh", "echo a\r\n", 0o644, /CRLF.*Save it/],
    ["a.sh", "\uFEFFecho a\n", 0o644, /byte order mark/],
    ["tool", "#!/bin/sh\r\necho a", 0o755, /CRLF/],
    ["tool", "#!/bin/sh\necho a", 0o644, /not executable.*chmod/],
    ["tool", "#!/no/such/interpreter\n", 0o755, /interpreter on the #! line/],
    ["a.js", "\uFEFF#!/usr/bin/env node\n", 0o644, /byte order mark/],
  ])("says why %s holding %j cannot start", async (name, text, mode, message) => {
    const { run, write } = workspace();
    expect(await run(write(name, text, mode))).toMatchObject(failure(message));
  });

  test("names a missing file, folder or interpreter", async () => {
    const { run, write, cwd } = workspace();
    expect(await run("gone.py")).toMatchObject(failure(/no script file at .*gone\.py/));
    expect(await run({ shell: "true" }, { cwd: `${cwd}/gone` })).toMatchObject(failure(/no folder at .*gone/));
    vi.stubEnv("PATH", cwd);
    expect(await run(write("a.py", PYTHON))).toMatchObject(failure(/python3 was not found. Install it/));
  });
});

describe("the request", () => {
  const echo = (options) => script({ shell: "cat" }, options);

  test("has the same fields for a root, a dependent and an instance", async () => {
    const { outputs } = await ensemble("shapes")
      .use("root", echo({ parameters: { depth: 2 } }))
      .step("list", () => ["x", "y"])
      .use("broken", script({ shell: "echo '[1]'; echo why >&2; exit 3" }))
      .use("join", echo(), { dependsOn: ["list", "broken"], allowPartial: true })
      .use("each", echo(), { dependsOn: ["list"], fanOut: true })
      .run("hi").result;

    const plain = { input: "hi", base_input: "hi", parameters: {}, chunk_index: null, total_chunks: null };
    expect(outputs.root).toEqual({ ...plain, agent_name: "root", parameters: { depth: 2 }, dependencies: {} });
    expect(outputs.join).toEqual({
      ...plain,
      agent_name: "join",
      dependencies: {
        list: { status: "success", response: ["x", "y"] },
        broken: {
          status: "failed",
          response: [1],
          error: "The script exited with status 3: why",
          error_code: "script_failed",
          stderr: "why",
        },
      },
    });
    expect(outputs.each[1]).toEqual({
      ...plain,
      agent_name: "each[1]",
      input: "y",
      chunk_index: 1,
      total_chunks: 2,
      dependencies: { list: { status: "success", response: "y" } },
    });
  });

  test("may be megabytes long, whether or not the script reads it", async () => {
    const { run } = workspace();
    const input = "é".repeat(2_000_000);
    expect((await run({ shell: "cat" }, { input })).value.input === input).toBe(true);
    expect(await run({ shell: "echo 1" }, { input })).toMatchObject({ status: "success", value: 1 });
  });
});

describe("the response", () => {
  test.each([
    ['\uFEFF{\r\n"a": 1}\r\n', { a: 1 }],
    ["[1, 2]", [1, 2]],
    ["null", null],
    ['{"success": true, "error": "ignored"}', { success: true, error: "ignored" }],
    ['  log line\n{"a": 1}\n', 'log line\n{"a": 1}'],
    ["", ""],
  ])("%j is a success", async (text, value) => {
    const { run, write } = workspace();
    const outcome = await run({ shell: `cat ${write("out", text)}; echo noise >&2` });
    expect([outcome.status, outcome.value, outcome.stderr]).toEqual(["success", value, undefined]);
  });

  test("with success: false is a failure that keeps it", async () => {
    const value = { success: false, error: "no rows" };
    const outcome = await workspace().run({ shell: `echo '${JSON.stringify(value)}'` });
    expect(outcome).toMatchObject({ ...failure(/^The script reported failure: no rows$/), value });
  });

  test("is kept when a signal ends the script", async () => {
    const outcome = await workspace().run({ shell: "echo half; kill -KILL $$" });
    expect(outcome).toMatchObject({ ...failure(/killed by SIGKILL/), value: "half" });
  });

  test.each([
    ["a.py", "raise ValueError('boom')", /status 1: ValueError: boom$/],
    ["a.js", "throw Object.assign(new Error('boom'), { code: 1 })", /status 1: Error: boom$/],
  ])("of %s after an uncaught error quotes that error", async (name, text, message) => {
    const { run, write } = workspace();
    expect(await run(write(name, text))).toMatchObject(failure(message));
  });

  test("is refused above the limit", async () => {
    const outcome = await workspace().run({ shell: "yes" }, { maxOutputBytes: 1000 });
    expect([outcome.error.code, outcome.value]).toEqual(["limit_exceeded", undefined]);
  });
});

describe("in a run", () => {
  test("eight scripts run at once", async () => {
    const { cwd } = workspace();
    const shell = "touch $$; until [ $(ls | wc -l) -eq 8 ]; do sleep 0.05; done; echo met";
    const { outputs } = await ensemble("rendezvous")
      .step("pieces", () => Array.from({ length: 8 }, (_, index) => index))
      .use("meet", script({ shell }, { cwd }), { dependsOn: ["pieces"], fanOut: true })
      .run("", { timeoutMs: 30_000 }).result;
    expect(outputs.meet).toEqual(Array(8).fill("met"));
  });

  test("a background process does not hold up the result", async () => {
    expect(await workspace().run({ shell: "sleep 600 & echo '{}'" })).toMatchObject({ status: "success", value: {} });
  });

  const STUCK = { shell: "echo half; echo stuck >&2; sleep 600 & echo $! >pid; wait" };

  test.each([
    ["the run's", {}, { timeoutMs: 2000 }],
    ["its own", { timeoutMs: 2000 }, {}],
  ])("%s timeout ends a script and its children, and keeps what it printed", async (_, own, limits) => {
    const { cwd, pid } = workspace();
    const { agents } = await ensemble("slow")
      .use("stuck", script(STUCK, { cwd, ...own }))
      .run("", limits).result;
    expect(agents.stuck).toMatchObject({
      status: "failed",
      error: { code: "timeout" },
      value: "half",
      stderr: "stuck",
    });
    await expectEnded(await pid("pid"));
  });

  test("cancelling ends a script and its children", async () => {
    const { cwd, pid } = workspace();
    const controller = new AbortController();
    const run = ensemble("slow").use("stuck", script(STUCK, { cwd })).run("", { signal: controller.signal });
    const grandchild = await pid("pid");
    controller.abort();
    expect((await run.result).agents.stuck.status).toBe("cancelled");
    await expectEnded(grandchild);
  });
});
