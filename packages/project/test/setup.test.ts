import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { councilDefaults, initProject, listEnsembles, resetGlobal, resetLocal, testScript } from "@orchestra/project";
import { Ajv } from "ajv";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { projectWith } from "./support/project.ts";

const ENSEMBLE = "name: mine\nagents: [{ name: a, script: mine.sh }]";
const PROFILE = "provider: ollama\nmodel: tiny";

const at = (project, cwd = ".") => ({ cwd: project.path(cwd), env: { HOME: project.path("~/") } });
const read = (project, path) => readFileSync(project.path(path), "utf8");
const contentsOf = (folder) =>
  Object.fromEntries(
    readdirSync(folder, { recursive: true })
      .filter((path) => statSync(join(folder, path)).isFile())
      .map((path) => [path, readFileSync(join(folder, path), "utf8")]),
  );

describe("init", () => {
  test("new files load with no warning, and fit the schemas that they refer to", async () => {
    const project = projectWith({});
    const { sample, warnings } = await initProject({ ...at(project), projectName: 'no: "#1"\n' });
    expect([...warnings, ...project.open().warnings, ...(await project.load(sample)).warnings]).toEqual([]);
    expect(parse(read(project, ".orchestra/config.yaml")).project.name).toBe('no: "#1"\n');
    for (const file of [".orchestra/config.yaml", `.orchestra/ensembles/${sample}.yaml`]) {
      const [, path] = read(project, file).match(/^# yaml-language-server: \$schema=(.*)/);
      const fits = new Ajv({ strict: false }).compile(JSON.parse(read(project, join(file, "..", path))));
      expect(fits(parse(read(project, file))), JSON.stringify(fits.errors)).toBe(true);
    }
  });

  test("the example profiles work once they are uncommented", async () => {
    const project = projectWith({});
    await initProject(at(project));
    const uncommented = read(project, ".orchestra/config.yaml").replaceAll(/^# (model_profiles:| )/gm, "$1");
    writeFileSync(project.path(".orchestra/config.yaml"), uncommented);
    for (const profile of ["claude", "gpt", "qwen"])
      expect(await project.faults("hello", { profile })).toBe("no faults");
  });

  test("a second init overwrites nothing, and says what it left", async () => {
    const project = projectWith({});
    await initProject(at(project));
    const folder = project.path(".orchestra");
    for (const path of Object.keys(contentsOf(folder))) writeFileSync(join(folder, path), "# mine");
    const { created, warnings } = await initProject({ ...at(project, ".orchestra/ensembles"), projectName: "other" });
    expect([created, new Set(Object.values(contentsOf(folder)))]).toEqual([[], new Set(["# mine"])]);
    expect(warnings.join("\n")).toMatch(/name was not set.*does not list \.env.*not from this release/s);
  });

  test("an llm-orc project is completed in place, with no sample among its ensembles", async () => {
    const project = projectWith({ ".llm-orc/ensembles/a.yaml": ENSEMBLE });
    expect(await initProject(at(project))).toMatchObject({ folder: project.path(".llm-orc"), sample: undefined });
    expect(readdirSync(project.path("."))).toEqual([".llm-orc"]);
  });

  test("it refuses a home that holds llm-orc's old global folder, and warns below another project", async () => {
    const project = projectWith({ "~/.llm-orc/config.yaml": "", ".orchestra/config.yaml": "", "sub/file": "" });
    await expect(initProject(at(project, "~/"))).rejects.toThrow("llm-orc's global folder");
    expect((await initProject(at(project, "sub"))).warnings).toEqual([expect.stringContaining("hides")]);
  });

  test("installed primitives keep the library's protocol, and the project's other scripts keep ours", async () => {
    const script = 'echo "${AGENT_PARAMETERS:-none}"';
    const agents = (path) => `agents: [{ name: a, script: ${path}, parameters: { k: 1 } }]`;
    const project = projectWith({
      "llm-orchestra-library/scripts/primitives/text/show.sh": script,
      "llm-orchestra-library/ensembles/text/theirs.yaml": agents("primitives/text/show.sh"),
      ".orchestra/scripts/show.sh": script,
      ".orchestra/ensembles/uses-theirs.yaml": agents("primitives/text/show.sh"),
      ".orchestra/ensembles/ours.yaml": agents("show.sh"),
    });
    const responseOf = async (name) => (await project.run(name, "")).results.a.response;
    expect((await initProject(at(project))).warnings).toEqual([]);
    expect((await testScript(project.open(), "text/show", { parameters: { k: 2 } })).response).toBe('{"k": 2}');
    expect(await Promise.all(["theirs", "uses-theirs", "ours"].map(responseOf))).toEqual([
      '{"k": 1}',
      '{"k": 1}',
      "none",
    ]);
  });

  test.each(["scripts/primitives", "primitives/python", "primitives"])(
    "primitives are installed from %s",
    async (from) => {
      const project = projectWith({
        [`llm-orchestra-library/${from}/text/count.py`]: "theirs",
        [`llm-orchestra-library/${from}/text/edited.py`]: "theirs",
        "llm-orchestra-library/scripts/other.py": "",
        ".orchestra/scripts/primitives/text/edited.py": "mine",
      });
      await initProject(at(project));
      expect(contentsOf(project.path(".orchestra/scripts"))).toEqual({
        "primitives/text/count.py": "theirs",
        "primitives/text/edited.py": "mine",
      });
    },
  );

  test("a missing library is a warning, and a file in a folder's place an error", async () => {
    const project = projectWith({ ".env": "LLM_ORC_LIBRARY_PATH=gone" });
    expect(await initProject(at(project))).toMatchObject({
      sample: "hello",
      warnings: [expect.stringContaining("gone")],
    });
    await expect(initProject(at(projectWith({ ".orchestra": "" })))).rejects.toThrow("cannot be written");
  });
});

const filled = (folder, config = "project: { name: named }\nlimits: { agents: 7 }") => ({
  [`${folder}/config.yaml`]: config,
  [`${folder}/profiles/p.yaml`]: PROFILE,
  [`${folder}/ensembles/mine.yaml`]: ENSEMBLE,
  [`${folder}/scripts/mine.sh`]: "echo kept",
});

describe("reset-local", () => {
  test("it keeps ensembles, scripts, runs and the name, and backs up what goes", async () => {
    const project = projectWith({
      ...filled(".llm-orc"),
      ".llm-orc/artifacts/run": "",
      ".llm-orc/.env": "A=1",
      "src/a": "",
    });
    const { backup } = await resetLocal(at(project, "src"));
    expect(backup).toMatch(/\.llm-orc\.backup-\d{8}T\d{9}Z$/);
    expect(Object.values(contentsOf(backup)).sort()).toEqual(Object.values(filled("")).sort());
    expect([project.open().settings.maxAgents, project.open().profiles.has("p")]).toEqual([50_000, false]);
    expect(read(project, ".llm-orc/config.yaml")).toContain("name: named");
    expect(contentsOf(project.path(".llm-orc"))).toMatchObject({ "artifacts/run": "", ".env": "A=1" });
    expect((await project.run("mine", "")).results.a.response).toContain("kept");
    expect((await resetLocal(at(project))).backup).not.toBe(backup);
  });

  test("it mends a broken configuration, and can start afresh with no backup", async () => {
    const project = projectWith(filled(".orchestra", "a:\n\tb"));
    await resetLocal({ ...at(project), backup: false, resetEnsembles: true, projectName: "fresh" });
    expect((await listEnsembles(project.open())).filter(({ source }) => source === "local")).toMatchObject([
      { name: "hello" },
    ]);
    expect([readdirSync(project.path(".")), readdirSync(project.path(".orchestra/scripts"))]).toEqual([
      [".orchestra"],
      [],
    ]);
    expect(read(project, ".orchestra/config.yaml")).toContain("name: fresh");
  });

  test("it changes nothing if it is declined, or if there is no project", async () => {
    const project = projectWith(filled(".orchestra"));
    const before = contentsOf(project.path("."));
    expect(await resetLocal({ ...at(project), confirm: async () => false })).toBeUndefined();
    expect(contentsOf(project.path("."))).toEqual(before);
    await expect(resetLocal(at(projectWith({})))).rejects.toThrow("orchestra init");
  });
});

describe("reset-global", () => {
  test.each(["~/.config/llm-orc", "~/.llm-orc"])("it masks %s part by part, and never changes it", async (folder) => {
    const project = projectWith(filled(folder));
    const before = contentsOf(project.path(folder));
    await resetGlobal(at(project));
    expect([project.open().settings.maxAgents, project.open().profiles.has("p")]).toEqual([50_000, false]);
    expect(await project.faults("mine")).toBe("no faults");
    await resetGlobal({ ...at(project), resetEnsembles: true });
    await resetGlobal(at(project));
    expect(await project.faults("mine")).toContain("was not found");
    expect(contentsOf(project.path(folder))).toEqual(before);
  });

  test("it resets the saved council, which may name a profile that goes, and masks llm-council's", async () => {
    const theirs = '{"chairman": "openai/gpt-5.2"}';
    const project = projectWith({
      "~/.config/orchestra/council.json": '{"council_models": ["p"]}',
      "~/.config/llm-council/config.json": theirs,
    });
    const { backup, removes, masks } = await resetGlobal(at(project));
    expect([removes, masks]).toEqual([["council.json"], [project.path("~/.config/llm-council")]]);
    expect(councilDefaults(project.open())).toEqual(councilDefaults(projectWith({}).open()));
    expect(contentsOf(backup)["council.json"]).toContain('"p"');
    expect(read(project, "~/.config/llm-council/config.json")).toBe(theirs);
  });

  test("keys stay by default, and reach a backup only when they are reset", async () => {
    const ours = "~/.config/orchestra";
    const project = projectWith({ ...filled(ours, "a:\n\tb"), [`${ours}/credentials.json`]: "sealed" });
    const { backup } = await resetGlobal(at(project));
    expect([read(project, `${ours}/credentials.json`), existsSync(join(backup, "credentials.json"))]).toEqual([
      "sealed",
      false,
    ]);
    expect(await project.faults("mine")).toBe("no faults");

    const second = await resetGlobal({ ...at(project), resetAuth: true });
    expect(read(project, `${ours}/credentials.json`)).not.toBe("sealed");
    expect([contentsOf(second.backup)["credentials.json"], statSync(second.backup).mode & 0o777]).toEqual([
      "sealed",
      0o700,
    ]);
  });
});
