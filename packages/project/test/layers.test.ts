import { listEnsembles, listProfiles } from "@orchestra/project";
import { describe, expect, test } from "vitest";
import { projectWith } from "./support/project.ts";

const ensemble = (name, more = "") => `name: ${name}\n${more}agents: [{ name: a, model_profile: local }]\n`;
const own = async (project, cwd) =>
  (await listEnsembles(project.open(cwd))).filter(({ path }) => !path.includes("bundled-library"));

describe("layers", () => {
  test("a name leads to the project, the chosen library, the global folders and the bundled library, in turn", async () => {
    const folders = [".orchestra", "llm-orchestra-library", "~/.config/orchestra", "~/.config/llm-orc", "~/.llm-orc"];
    for (const [index, winner] of [...folders, "bundled-library"].entries()) {
      const files = folders.slice(index).map((folder) => [`${folder}/ensembles/x.yaml`, ensemble("code-review")]);
      const listed = await listEnsembles(projectWith(Object.fromEntries(files)).open());
      const visible = listed.filter(({ name, shadowed }) => name === "code-review" && !shadowed);
      expect(visible.map(({ path }) => path)).toEqual([expect.stringContaining(`/${winner.replace("~/", "")}/`)]);
    }
  });

  test("a subfolder sees the project and its library", async () => {
    const project = projectWith({
      ".llm-orc/ensembles/a.yaml": ensemble("a"),
      "llm-orchestra-library/ensembles/c/b.yaml": ensemble("b"),
      "src/deep/.llm-orc/artifacts/left.txt": "",
    });
    expect((await own(project, "src/deep")).map(({ name }) => name)).toEqual(["a", "b"]);
  });

  test("XDG_CONFIG_HOME moves the global folders, unless it is relative", async () => {
    const elsewhere = projectWith({ "xdg/llm-orc/ensembles/a.yaml": ensemble("moved") });
    const files = { "~/.config/orchestra/ensembles/a.yaml": ensemble("usual") };
    expect(await own(projectWith(files, { XDG_CONFIG_HOME: elsewhere.path("xdg") }))).toMatchObject([
      { name: "moved" },
    ]);
    expect(await own(projectWith(files, { XDG_CONFIG_HOME: "xdg" }))).toMatchObject([{ name: "usual" }]);
  });

  test("many unknown keys in config.yaml make one warning, which names them all", () => {
    const config = "owner: me\nperformance:\n  concurrency: { base_limit: 5, adaptive_enabled: true }";
    expect(projectWith({ ".llm-orc/config.yaml": config }).open().warnings).toMatchObject([
      { line: 1, message: "these keys have no effect: owner, base_limit, adaptive_enabled" },
    ]);
  });

  test("each rate and setting comes from the highest layer that has it, and none from a library", () => {
    const { settings } = projectWith({
      ".orchestra/config.yaml": "providers: { anthropic-api: { requests_per_minute: 5 } }",
      "llm-orchestra-library/config.yaml": "performance: { execution: { default_max_tokens: 1 } }",
      "~/.config/orchestra/config.yaml": `providers: { anthropic: { requests_per_minute: 50, tokens_per_minute: 900 } }
performance: { execution: { default_max_tokens: 700 } }`,
    }).open();
    expect(settings.rates).toEqual({ anthropic: { requestsPerMinute: 5, tokensPerMinute: 900 } });
    expect(settings.defaultMaxTokens).toBe(700);
  });
});

describe("choosing a library", () => {
  const checkout = { "llm-orchestra-library/ensembles/a.yaml": "", ".llm-orc/config.yaml": "" };
  const dotenv = { ...checkout, ".llm-orc/.env": "LLM_ORC_LIBRARY_PATH=from-file" };

  test.each([
    [dotenv, { ORCHESTRA_LIBRARY_PATH: "ours", LLM_ORC_LIBRARY_PATH: "theirs" }, "ours"],
    [dotenv, { ORCHESTRA_LIBRARY_PATH: " ", LLM_ORC_LIBRARY_PATH: "theirs" }, "theirs"],
    [dotenv, { LLM_ORC_LIBRARY_SOURCE: "remote" }, "from-file"],
    [{ ...checkout, ".env": '\uFEFFexport ORCHESTRA_LIBRARY_PATH="~/my lib"\r\n# shared\r\nA=1\r\n' }, {}, "~/my lib"],
    [checkout, { LLM_ORC_LIBRARY_SOURCE: "LOCAL" }, "llm-orchestra-library"],
    [checkout, {}, "llm-orchestra-library"],
  ])("a path, the .env, the source and the checkout count in that order (%#)", (files, variables, folder) => {
    const project = projectWith(files, variables);
    expect(project.open().library.folder).toBe(project.path(folder));
  });

  test("remote means llm-orc's repository, and beats the checkout", () => {
    const { library } = projectWith(checkout, { LLM_ORC_LIBRARY_SOURCE: "remote" }).open();
    expect(library.url).toBe("https://github.com/mrilikecoding/llm-orchestra-library.git");
  });

  test("a .env sets no other variable, and one that is not text is only a warning", () => {
    const project = projectWith({ ".orchestra/.env": "OPENAI_BASE_URL=x", ".env": Buffer.from([0xff, 0xfe, 65, 0]) });
    const { env, warnings } = project.open();
    expect(env.OPENAI_BASE_URL).toBeUndefined();
    expect(warnings).toMatchObject([{ file: project.path(".env"), message: expect.stringContaining("not UTF-8") }]);
  });
});

describe("listing", () => {
  test("a broken file is listed with its faults and hides no other", async () => {
    const bomb = Array.from({ length: 9 }, (_, n) => `k${n + 1}: &k${n + 1} [${Array(9).fill(`*k${n}`)}]`).join("\n");
    const project = projectWith({
      ".orchestra/config.yaml": "limits: { ensemble_file_mb: 0.01 }",
      ".orchestra/ensembles/bomb.yaml": `k0: &k0 x\n${bomb}`,
      ".orchestra/ensembles/cycle.yaml": "agents: [{ name: a, script: x, depends_on: [a] }]",
      ".orchestra/ensembles/large.yaml": `# ${"x".repeat(20_000)}`,
      ".orchestra/ensembles/schema.yaml": "agents: [{ name: a, model_profile: local, output_schema: { typ: x } }]",
      ".orchestra/ensembles/tabs.yaml": "name: tabbed\ndescription: Still read\nagents:\n\t- name: a\n",
      ".orchestra/ensembles/team/deep/x.YML": `\uFEFF# fine\n${ensemble("n", "description: Fine\n")}`.replaceAll(
        "\n",
        "\r\n",
      ),
    });
    const fault = (pattern) => expect.arrayContaining([expect.stringMatching(pattern)]);
    expect(await own(project)).toMatchObject([
      { name: "bomb", errors: fault(/alias/i) },
      { name: "cycle", agentCount: 1, errors: fault(/cycle|itself/) },
      { name: "large", errors: fault(/limits.ensemble_file_mb/) },
      { name: "schema", errors: fault(/not a valid JSON Schema/) },
      { name: "tabbed", description: "Still read", errors: fault(/tabs.yaml:4:1.*spaces/) },
      { name: "n", reference: "team/deep/n", relativePath: "team/deep/x.YML", description: "Fine", errors: [] },
    ]);
  });

  test("a missing profile, script or child is no fault of the file", async () => {
    const agents = "[{ name: a, model_profile: no }, { name: b, script: no.py }, { name: c, ensemble: no }]";
    const project = projectWith({ ".orchestra/ensembles/a.yaml": `agents: ${agents}` });
    expect(await own(project)).toMatchObject([{ agentCount: 3, errors: [] }]);
  });

  test("profiles are listed from every layer, the broken with their faults", () => {
    const project = projectWith({
      ".orchestra/config.yaml": "model_profiles: { a: { provider: google, model: m }, half: { model: m } }",
      "llm-orchestra-library/profiles/b.yaml": "name: b\nprovider: ollama\nmodel: tiny",
      "~/.config/llm-orc/config.yaml":
        "model_profiles: { a: { provider: ollama, model: hidden }, c: { provider: local } }",
    }).open();
    expect(listProfiles(project).filter(({ source }) => source !== "built-in")).toMatchObject([
      { name: "a", source: "local", model: "m", errors: [] },
      { name: "half", errors: [expect.stringContaining("has no provider")] },
      { name: "b", source: "library" },
      { name: "c", source: "global", model: "default" },
    ]);
    const atGoogle = listProfiles(project, { provider: "gemini" }).filter(({ path }) => path);
    expect(atGoogle).toMatchObject([{ name: "a" }]);
  });
});
