import { execFileSync } from "node:child_process";
import {
  chmodSync,
  existsSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { dirname, relative } from "node:path";
import { pathToFileURL } from "node:url";
import {
  browseLibrary,
  copyFromLibrary,
  libraryInfo,
  libraryProblem,
  searchLibrary,
  showFromLibrary,
} from "@orchestra/project";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { projectWith } from "./support/project.ts";

const LIBRARY = "llm-orchestra-library";
const echo = (name, word = name) =>
  `name: ${name}\ndescription: Says ${word}\nagents: [{ name: a, script: echo ${word} }]\n`;
const withLibrary = (files, more = {}) =>
  projectWith({
    ...Object.fromEntries(Object.entries(files).map(([path, text]) => [`${LIBRARY}/${path}`, text])),
    ...more,
  });
const namesIn = async (project, options) =>
  (await browseLibrary(project.open(), { category: "tools", ...options })).ensembles.map(({ name }) => name);

describe("browsing", () => {
  test.each(["ensembles/", ""])("a library is read with its categories in %j", async (prefix) => {
    const project = withLibrary({
      [`${prefix}tools/a.yaml`]: echo("a"),
      [`${prefix}tools/pack/ensemble.yaml`]: echo("pack"),
      "templates/config.yaml": "project: {}",
      "mkdocs.yml": "site_name: x",
      "scripts/text/count.py": "",
    });
    const { categories, path } = await libraryInfo(project.open());
    expect(path).toBe(project.path(LIBRARY));
    expect(categories).toContainEqual({ name: "tools", ensembles: ["a", "pack"] });
    expect(categories.map(({ name }) => name).filter((name) => /templates|other/.test(name))).toEqual([]);
    expect(await namesIn(project, { category: "Tools/" })).toEqual(["a", "pack"]);
    expect((await browseLibrary(project.open(), { category: "text" })).scripts).toMatchObject([{ name: "count" }]);
    expect((await project.run("tools/pack", "")).results.a.response).toContain("pack");
  });

  test("a search needs every word, and puts matches in the name first", async () => {
    const project = withLibrary({ "tools/a.yaml": echo("a", "zebra"), "tools/zebra.yaml": echo("zebra", "hello") });
    const found = async (query) => (await searchLibrary(project.open(), query)).ensembles.map(({ name }) => name);
    expect(await found("ZEBRA")).toEqual(["zebra", "a"]);
    expect(await found("hello zebra")).toEqual(["zebra"]);
    expect(await found(".*")).toEqual([]);
  });

  test("a slip in a name, a category or the library's path gets a remedy", async () => {
    const project = projectWith({}).open();
    await expect(showFromLibrary(project, "code-analysis/securty-review")).rejects.toThrow(
      '"code-analysis/security-review"?',
    );
    await expect(browseLibrary(project, { category: "pattern" })).rejects.toThrow('did you mean "patterns"?');
    await expect(libraryInfo(projectWith({}, { LLM_ORC_LIBRARY_PATH: "no" }).open())).rejects.toThrow(
      /not a folder. Correct LLM_ORC_LIBRARY_PATH/,
    );
  });
});

describe("a library in git", () => {
  function repository() {
    const source = projectWith({ "tools/a.yaml": echo("a") });
    const git = (...args) =>
      execFileSync("git", ["-c", "user.name=Test", "-c", "user.email=test@example.com", ...args], {
        cwd: source.path("."),
      });
    const commit = (name) => {
      writeFileSync(source.path(`tools/${name}.yaml`), echo(name));
      git("add", ".");
      git("commit", "-qm", name);
    };
    git("init", "-q");
    commit("a");
    git("tag", "v1");
    return { commit, folder: source.path("."), url: pathToFileURL(source.path(".")).href };
  }
  const using = (source) => projectWith({}, { ORCHESTRA_LIBRARY_SOURCE: source, PATH: process.env.PATH });
  const age = (project) => utimesSync(project.open().library.folder, 0, 0);

  test("it is fetched once, and again after a day or on request", async () => {
    const { commit, url } = repository();
    const project = using(url);
    expect(libraryProblem(project.open())).toContain("not fetched yet");
    expect(await Promise.all([namesIn(project), namesIn(project)])).toEqual([["a"], ["a"]]);
    commit("b");
    expect(await namesIn(project)).toEqual(["a"]);
    expect(await namesIn(project, { refresh: true })).toEqual(["a", "b"]);
    commit("c");
    age(project);
    expect(await namesIn(project)).toEqual(["a", "b", "c"]);
    expect((await project.run("c", "")).status).toBe("success");
    expect(readdirSync(dirname(project.open().library.folder))).toHaveLength(1);
    expect(await namesIn(using(`${url}#v1`))).toEqual(["a"]);
  });

  test("when it is out of reach the cache serves, with a warning", async () => {
    const { folder } = repository();
    const project = using(folder);
    await namesIn(project);
    rmSync(folder, { recursive: true });
    age(project);
    const warnings = [];
    expect(await namesIn(project, { onWarning: (text) => warnings.push(text) })).toEqual(["a"]);
    expect(warnings).toEqual([expect.stringContaining("The cached copy is used")]);
    await expect(namesIn(using(folder))).rejects.toThrow(/could not be fetched: .*Check ORCHESTRA_LIBRARY_SOURCE/);
  });

  test("a source cannot name a transport that runs a command", async () => {
    await expect(namesIn(using("ext::true"))).rejects.toThrow("transport 'ext' not allowed");
  });

  test("a password in the URL is not shown", () => {
    expect(libraryProblem(using("https://me:hunter2@example.com/lib.git").open())).toContain(
      "https://example.com/lib.git",
    );
  });
});

describe("copying", () => {
  const PIPELINE = {
    "ensembles/tools/pipe.yaml": `name: pipeline
agents:
  - { name: count, script: text-tools/count.py } # keep this comment
  - { name: child, ensemble: parts/child }
  - { name: near, ensemble: ./near.yaml }
`,
    "ensembles/tools/near.yaml": "agents: [{ name: a, script: shout.sh }]",
    "ensembles/tools/shout.sh": "echo LOUD",
    "ensembles/parts/child.yaml": echo("child"),
    "scripts/text_tools/count.py": "import json, _common\nprint(json.dumps({'n': _common.count()}))",
    "scripts/text_tools/_common.py": "import os\ndef count(): return len(os.environ['INPUT_DATA'])",
    "scripts/text_tools/unused.py": "",
  };
  const copy = (project, reference, options) => copyFromLibrary(project.open(), reference, options);

  test.each([
    [".orchestra", {}],
    [".llm-orc", {}],
    ["~/.config/orchestra", { global: true }],
  ])("a copy in %s runs as the original did, once the library is gone", async (folder, options) => {
    const project = withLibrary(PIPELINE, { [`${folder}/config.yaml`]: "" });
    chmodSync(project.path(`${LIBRARY}/ensembles/tools/shout.sh`), 0o555);
    const { files, warnings } = await copy(project, "tools/pipeline", options);
    expect(files.map(({ path }) => relative(project.path(folder), path))).toEqual([
      "ensembles/pipeline.yaml",
      "scripts/text_tools/count.py",
      "scripts/text_tools/_common.py",
      "ensembles/parts/child.yaml",
      "ensembles/near.yaml",
      "scripts/shout.sh",
    ]);
    expect(warnings).toEqual(options.global ? [expect.stringContaining(`still means ${LIBRARY}`)] : []);
    expect(readFileSync(files[0].path, "utf8")).toContain("# keep this comment");
    expect(statSync(files[5].path).mode & 0o700).toBe(0o700);

    rmSync(project.path(LIBRARY), { recursive: true });
    const { status, results } = await project.run("pipeline", "four");
    expect([status, JSON.parse(results.count.response)]).toEqual(["success", { n: 4 }]);
  });

  test("nothing is written while a changed file is in the way, and an equal file is no obstacle", async () => {
    const project = withLibrary(PIPELINE, { ".llm-orc/scripts/shout.sh": "mine" });
    const asked = [];
    const overwrite = async (paths) => asked.push(paths) > 1;
    expect((await copy(project, "pipeline")).copied).toBe(false);
    expect((await copy(project, "pipeline", { overwrite })).copied).toBe(false);
    expect(readdirSync(project.path(".llm-orc"), { recursive: true })).toEqual(["scripts", "scripts/shout.sh"]);
    expect((await copy(project, "pipeline", { overwrite })).copied).toBe(true);
    expect((await copy(project, "pipeline", { overwrite })).files.map(({ found }) => found)).not.toContain("different");
    expect(asked).toEqual(Array(2).fill([project.path(".llm-orc/scripts/shout.sh")]));
  });

  test("a copy that takes the name of another ensemble of the user's says so", async () => {
    const project = projectWith({ ".orchestra/ensembles/team/review.yaml": echo("code-review") });
    expect((await copy(project, "code-review")).warnings).toEqual([expect.stringMatching(/no longer .*team\/review/)]);
  });

  test("a path from the library's root copies an ensemble or a script, to a chosen place", async () => {
    const project = withLibrary(PIPELINE);
    const { destination } = await copy(project, "ensembles/parts/child.yaml", { destination: "mine/c" });
    expect(destination).toBe(project.path(".orchestra/ensembles/mine/c.yaml"));
    expect((await copy(project, "scripts/text_tools/count.py")).files).toHaveLength(2);
    expect(readFileSync(project.path(".orchestra/.gitignore"), "utf8")).toContain("artifacts/");
  });

  test("no name, reference, link or destination reaches outside its folder", async () => {
    const agents = [
      "script: ../../private.sh",
      "script: link.sh",
      "script: gone.py",
      "ensemble: ../../private",
      "ensemble: tools/a",
    ];
    const project = withLibrary(
      {
        "tools/a.yaml": `name: ../../../out\nagents:\n${agents.map((work, n) => `  - { name: a${n}, ${work} }\n`).join("")}`,
      },
      { "private.sh": "echo private", "private.yaml": echo("private") },
    );
    symlinkSync(project.path("private.sh"), project.path(`${LIBRARY}/tools/link.sh`));
    symlinkSync(project.path("private.yaml"), project.path(`${LIBRARY}/tools/linked.yaml`));
    for (const reference of [
      "../private",
      "private.yaml",
      project.path("private.yaml"),
      "tools/linked",
      "scripts/../../private.sh",
    ]) {
      await expect(copy(project, reference)).rejects.toThrow("The library has no ensemble");
    }
    await expect(copy(project, "tools/a", { destination: "../config" })).rejects.toThrow("leads out of");
    expect(existsSync(project.path(".orchestra"))).toBe(false);

    const { files, warnings } = await copy(project, "tools/a");
    expect(files.map(({ path }) => relative(project.path(".orchestra"), path))).toEqual([
      "ensembles/a.yaml",
      "ensembles/tools/a.yaml",
    ]);
    expect(warnings.filter((text) => text.includes("was not copied"))).toHaveLength(4);
  });
});

test("a copy into a folder with another version of YAML means what it meant", async () => {
  const text =
    '# Kept.\nname: 3.10\nagents: [{ name: a, script: echo, parameters: { on_: yes, mode: 010, word: "no" } }]';
  const project = withLibrary({ "tools/old.yaml": text }, { ".orchestra/config.yaml": "" });
  const { files } = await copyFromLibrary(project.open(), "tools/old");
  const { agents, protocol } = parse(readFileSync(files[0].path, "utf8"));
  expect([agents[0].parameters, protocol]).toEqual([{ on_: true, mode: 8, word: "no" }, "llm-orc"]);
  expect(readFileSync(files[0].path, "utf8")).toContain("# Kept.\nname: 3.10\n");
});

describe("a copy warns of each profile that is missing", () => {
  const warningsFor = async (agent, files) => {
    const project = withLibrary({ "ensembles/tools/e.yaml": `agents: [{ name: a, ${agent} }]` }, files);
    const { warnings } = await copyFromLibrary(project.open(), "e");
    return warnings.map((warning) => /^The profile "(.*)" does not exist/.exec(warning)?.[1] ?? warning);
  };

  test.each([
    [
      "council: { members: [local, x, openai/gpt-5.2, 'ollama:tiny'], chairman: chair, deputy: z }",
      ["x", "chair", "z"],
    ],
    ["model_profile: x, fallback_model_profile: z", ["x", "z"]],
    ["vote: { model_profiles: x }", ["x"]],
    ["cascade: [{ model_profiles: [local, x], accept: { judge: z } }]", ["x", "z"]],
  ])("in %s", async (agent, missing) => {
    expect(await warningsFor(agent)).toEqual(missing);
  });

  test("at the end of a chain of fallbacks, and a chain may be a cycle", async () => {
    const to = (next) => ({ provider: "local", fallback_model_profile: next });
    const files = {
      ".orchestra/config.yaml": JSON.stringify({ model_profiles: { a: to("b"), b: to("gone"), c: to("c") } }),
    };
    expect(await warningsFor("council: { members: [a, c] }", files)).toEqual(["gone"]);
  });
});

test("a copy brings the scripts of tools and tiers, and the ensembles of loops and dispatches", async () => {
  const project = withLibrary({
    "ensembles/tools/e.yaml": `agents:
  - { name: a, model_profile: local, tools: [files, { script: tool.sh }] }
  - { name: b, cascade: [{ model_profiles: local, accept: { script: check.sh } }] }
  - { name: c, loop: { body: round } }
  - { name: d, dispatch: "\${a}", targets: [target] }`,
    "ensembles/round.yaml": echo("round"),
    "ensembles/target.yaml": echo("target"),
    "scripts/tool.sh": "echo",
    "scripts/check.sh": "echo",
  });
  const { files } = await copyFromLibrary(project.open(), "e");
  expect(files.map(({ path }) => path.split("/").at(-1))).toEqual([
    "e.yaml",
    "tool.sh",
    "check.sh",
    "round.yaml",
    "target.yaml",
  ]);
});

test("a copy brings a gate along, and leaves one that lies outside the library", async () => {
  const tier = (gate) => `{ model_profiles: local, accept: { gate: ${gate}, threshold: 0 } }`;
  const project = withLibrary({
    "ensembles/tools/e.yaml": `agents: [{ name: a, cascade: [${tier("e.gate.json")}, ${tier("../../../x.json")}] }]`,
    "ensembles/tools/e.gate.json": "{}",
  });
  const { files, warnings, destination } = await copyFromLibrary(project.open(), "e");
  expect(files.map(({ path }) => path)).toEqual([destination, destination.replace(/yaml$/, "gate.json")]);
  expect(warnings).toEqual([expect.stringContaining('"../../../x.json" was not copied')]);
});
