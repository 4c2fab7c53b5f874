import { mkdirSync, renameSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { script } from "../src/index.ts";
import { workspace } from "./workspace.ts";

const OPTIONS = { parameters: { n: 1 }, env: ["A", "B"], watch: ["data", "one.txt"] };

function project() {
  const { cwd, write } = workspace();
  for (const folder of ["data/deep", "data/__pycache__", "data/.git"])
    mkdirSync(join(cwd, folder), { recursive: true });
  for (const name of ["s.py", "one.txt", "data/deep/a.txt"]) write(name, "first");
  symlinkSync("..", join(cwd, "data/deep/loop"));
  const settings = (changes = {}) => {
    const { identity } = script(join(cwd, "s.py"), { cwd, ...OPTIONS, ...changes });
    return JSON.stringify([
      identity.settings(),
      identity
        .sources()
        .map((each) => `${each.name} ${each.digest()}`)
        .sort(),
    ]);
  };
  return { cwd, write, settings };
}

describe("a script's identity", () => {
  test("is the same in a project that was moved", () => {
    expect(project().settings()).toBe(project().settings());
  });

  test.each(["s.py", "one.txt", "data/deep/a.txt", "data/.new"])("changes with the contents of %s", (name) => {
    const { write, settings } = project();
    const before = settings();
    write(name, "second");
    expect(settings()).not.toBe(before);
  });

  test("changes when a watched file is renamed or removed", () => {
    const { cwd, settings } = project();
    const seen = [settings()];
    for (const name of ["data/deep/a.txt", "one.txt"]) {
      renameSync(join(cwd, name), join(cwd, `${name}.old`));
      seen.push(settings());
    }
    expect(new Set(seen).size).toBe(3);
  });

  test("changes with its parameters, the names in env, and inline text", () => {
    const { settings } = project();
    expect(new Set([settings(), settings({ parameters: { n: 2 } }), settings({ env: ["A"] })]).size).toBe(3);
    expect(script({ shell: "a" }).identity.settings()).not.toEqual(script({ shell: "b" }).identity.settings());
  });

  test("ignores its timeout, the order of env, and what tools write in a watched folder", () => {
    const { write, settings } = project();
    const before = settings();
    for (const name of ["data/__pycache__/a.pyc", "data/.git/index"]) write(name, "noise");
    expect(settings({ timeoutMs: 5, env: ["B", "A"] })).toBe(before);
  });
});

describe("the files that a script could load", () => {
  const FILES = `scripts/helper.py scripts/deeper.py scripts/other.py scripts/pkg/__init__.py scripts/pkg/a.py
    scripts/pkg/b.py scripts/lib.js scripts/lib.sh scripts/lib.rb scripts/rates.json scripts/rates_eu.csv
    scripts/rules/one.txt scripts/rules/two.txt scripts/out.log scripts/token.txt shared/far.js data/in.csv
    README.md calc.py`.split(/\s+/);

  function sourcesOf(source, text, parameters) {
    const { cwd, write } = workspace();
    for (const name of FILES) {
      mkdirSync(dirname(join(cwd, name)), { recursive: true });
      write(name, name.endsWith("helper.py") ? "import deeper" : "");
    }
    const written = text === undefined ? source : write(`scripts/${source}`, text);
    const { identity } = script(written, { cwd, parameters });
    return identity
      .sources()
      .map(({ name }) => name.replace("scripts/", ""))
      .sort()
      .join(" ");
  }

  test.each([
    ["s.py", "import os, helper as h", "deeper.py helper.py"],
    ["s.py", "from pkg import (\n  a,\n)", "pkg/__init__.py pkg/a.py"],
    ["s.py", "def f():\n  from pkg.b import x", "pkg/__init__.py pkg/b.py"],
    ["s.py", 'sys.path.append(str(HERE / "pkg"))\nimport a', "pkg/a.py"],
    ["s.py", 'importlib.import_module("other")', "other.py"],
    ["s.py", "import_module(name)", "deeper.py helper.py other.py pkg/__init__.py pkg/a.py pkg/b.py"],
    ["s.py", 'subprocess.run("python3 scripts/other.py", shell=True)', "other.py"],
    ["s.py", '(Path(__file__).parent / "rates.json").read_text()', "rates.json"],
    ["s.py", 'open(f"{here}/rates_{region}.csv")', "rates_eu.csv"],
    ["s.py", 'open(name + ".json")', "rates.json"],
    ["s.py", 'open(HERE / "rules" / "one.txt")', "rules/one.txt"],
    ["s.py", 'for name in os.listdir(HERE / "rules"): pass', "rules"],
    ["s.py", "open(Path(__file__).parent / name)", "out.log rates.json rates_eu.csv rules/one.txt rules/two.txt"],
    ["s.py", '"""Unlike other.py."""\n# import helper\nprint(request["other"], {"rules": 1}, "README.md")', ""],
    ["s.py", 'open(HERE / "out.log", "a"); open(HERE / "token.txt")', ""],
    ["s.mjs", 'import x from "./lib.js"; import "../shared/far.js"; // "./rates.json"', "lib.js shared/far.js"],
    [
      "s.cjs",
      'require("./lib"); require("./rates"); appendFileSync(join(__dirname, "out.log"), "")',
      "lib.js rates.json",
    ],
    ["s.sh", 'source "$(dirname "$0")/lib.sh"; cat "$HERE/rates.json" >> "$HERE/out.log"', "lib.sh rates.json"],
    ["s.sh", "python3 calc.py # and other.py", "calc.py"],
    ["s.rb", 'require_relative "lib"', "lib.rb"],
  ])("%s with %j", (name, text, expected) => {
    expect(sourcesOf(name, text)).toBe(expected);
  });

  test.each([
    ["python3 calc.py --in=data/in.csv > scripts/out.log", "calc.py data/in.csv"],
    ["cd scripts && python3 helper.py", "deeper.py helper.py"],
    ["PYTHONPATH=scripts python3 -m other", "other.py"],
    ["cat data/*a*a*a*a*a*a*a*a*a*a*v", "data/in.csv"],
    ["cat data/*.csv", "data/in.csv"],
    ["ls data . .. /tmp scripts; /bin/sh -c 'echo 2 * 3'", "data"],
  ])("the command %s", (shell, expected) => {
    expect(sourcesOf({ shell })).toBe(expected);
  });

  test("its parameters, from the project's root or its own folder", () => {
    const parameters = { files: [{ path: "./data/in.csv" }], table: "rates.json", root: ".", text: "a\0b".repeat(9) };
    expect(sourcesOf("s.py", "", parameters)).toBe("data/in.csv rates.json");
  });
});
