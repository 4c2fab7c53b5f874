import { spawn, spawnSync } from "node:child_process";
import { chmodSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished, test, vi } from "vitest";
import { createProgram } from "../src/commands/program.ts";
import { complete } from "../src/completion/complete.ts";
import { CLI, sandbox } from "./support/sandbox.ts";

const STAMP = "20200101-120000-000";
const ODD_NAME = "odd one $(touch owned)";

const ensemble = (name) => JSON.stringify({ name, agents: [{ name: "a", script: "echo" }] });

const FILES = {
  ".orchestra/config.yaml": "model_profiles: {'qwen3:4b': {provider: ollama, model: tiny}}",
  ".orchestra/ensembles/team/x.yaml": ensemble("zebra"),
  ".orchestra/ensembles/odd.yaml": ensemble(ODD_NAME),
  ".orchestra/ensembles/bell.yaml": ensemble("zz\u0007\nbell"),
  ".orchestra/ensembles/broken.yaml": "agents: [",
  [`.orchestra/artifacts/team/zebra/${STAMP}/execution.json`]: "{}",
  "other/yak.yaml": ensemble("yak"),
  "notes.txt": "",
};

const SET_UP = {
  bash: [["--norc", "-i"], 'eval "$(orchestra completion --shell bash)"'],
  zsh: [["-f", "-i"], 'autoload -Uz compinit; compinit -u; eval "$(orchestra completion --shell zsh)"'],
  fish: [["--no-config", "-i"], "orchestra completion --shell fish | source"],
};

/** What is typed, and the arguments that the program then gets. */
const TYPED = [
  ["orchestra artif\tsh\tzeb\t--format j\t", "artifacts|show|zebra|--format|json"],
  ["llm-orc i team/z\t--profile qwen3:\t--output-format=j\t", "i|team/zebra|--profile|qwen3:4b|--output-format=json"],
  ["llm-orc invoke odd\t--input 'a b' --input-f\tnot\t", `invoke|${ODD_NAME}|--input|a b|--input-file|notes.txt`],
  ["orchestra invoke odd\\ o\t--input-file=not\t", `invoke|${ODD_NAME}|--input-file=notes.txt`],
];

test.for(Object.keys(SET_UP))(
  "Tab completes commands, flags and names in %s, under an alias too",
  async (shell, { skip }) => {
    skip(spawnSync(shell, ["--version"]).status !== 0, `${shell} is not installed`);
    const project = sandbox({
      ...FILES,
      "~/log": "",
      // Completion is real. Any other command only says what it was given.
      "~/bin/orchestra": `#!/bin/sh
      case $1 in completion|__complete) exec '${process.execPath}' '${CLI}' "$@";; esac
      IFS='|'; echo "$*" >> ~/log`,
    });
    chmodSync(project.path("~/bin/orchestra"), 0o755);
    const [flags, setUp] = SET_UP[shell];
    const terminal = spawn(
      "python3",
      [fileURLToPath(new URL("support/terminal.py", import.meta.url)), shell, ...flags],
      {
        cwd: project.root,
        env: { HOME: project.home, PATH: `${project.path("~/bin")}:${process.env.PATH}`, TERM: "dumb" },
      },
    );
    onTestFinished(() => terminal.kill());
    let screen = "";
    terminal.stdout.on("data", (chunk) => (screen += chunk));

    const logged = () => project.read("~/log").split("\n").slice(0, -1);
    for (const [index, [keys, expected]] of [
      [`${setUp}; alias llm-orc=orchestra; orchestra ready`, "ready"],
      ...TYPED,
    ].entries()) {
      terminal.stdin.write(`${keys}\n`);
      await vi.waitFor(() => expect(logged(), screen).toHaveLength(index + 1), 30_000);
      expect(logged()[index]).toBe(expected);
    }
    expect(() => project.read("owned")).toThrow("ENOENT");
  },
);

async function offered(line, files = FILES, program = createProgram()) {
  const project = sandbox(files);
  const cwd = vi.spyOn(process, "cwd").mockReturnValue(project.root);
  onTestFinished(() => cwd.mockRestore());
  return (await complete(program, line.split(" "))).candidates.map(({ word }) => word);
}

test.each([
  ["he", ["help"]],
  ["_", []],
  ["h artifacts c", ["clean"]],
  ["invoke --input-d", []],
  ["invoke --no-s", ["--no-streaming"]],
  ["invoke --strict zeb", ["zebra"]],
  ["invoke zebra zeb", []],
  ["invoke -- --s", []],
  ["invoke brok", ["broken"]],
  ["invoke --config-dir other ", ["yak"]],
  ["invoke zebra --profile loca", ["local"]],
  ["library copy zeb", []],
  ["l copy code-analysis/sec", ["code-analysis/security-review"]],
  ["library browse code-", ["code-analysis"]],
  ["ar show zebra/", [`zebra/${STAMP}`]],
  ["ar show zebra --execution ", [STAMP]],
])("after `orchestra %s` it offers %j", async (line, expected) => {
  expect(await offered(line)).toEqual(expected);
});

test("a new command is completed with no other change", async () => {
  const program = createProgram();
  program.command("polish").argument("<ensemble>");
  expect(await offered("polish zeb", FILES, program)).toEqual(["zebra"]);
});

test("a broken configuration offers no names, and no error", async () => {
  expect(await offered("invoke ", { ...FILES, ".orchestra/config.yaml": "limits: {agents: none}" })).toEqual([]);
});

test("a name with control characters is not offered", async () => {
  expect((await sandbox(FILES).run(["__complete", "--", "invoke", "z"])).stdout).toBe("words\nzebra\t\n");
});

test("the shell is the one in SHELL, or the one in llm-orc's start-up line", async () => {
  const { run } = sandbox();
  const [fish, zsh, other] = await Promise.all([
    run(["completion"], { env: { SHELL: "/usr/bin/fish" } }),
    run(["completion"], { env: { SHELL: "/bin/bash", _LLM_ORC_COMPLETE: "zsh_source" } }),
    run(["completion"], { env: { SHELL: "/bin/tcsh" } }),
  ]);
  expect(fish.stdout).toContain("complete --command orchestra");
  expect(zsh.stdout).toMatch(/^#compdef/);
  expect(other).toMatchObject({ status: 2, stderr: expect.stringContaining("no completion for tcsh") });
});
