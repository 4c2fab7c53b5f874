import { readFileSync } from "node:fs";
import {
  councilDefaults,
  councilResultOf,
  listCouncilModels,
  loadCouncil,
  loadModelList,
  readOutputSchema,
  resetCouncilDefaults,
  saveCouncilDefaults,
  saveModelList,
} from "@orchestra/project";
import { requireCouncilKeys } from "@orchestra/project/internal";
import { invoke, latestCouncilRun, openCouncilRun, resume } from "@orchestra/runtime";
import { describe, expect, it } from "vitest";
import { DEFAULT_MEMBERS } from "../../council/src/index.ts";
import { councilServer, refusal } from "../../council/test/council-server.ts";
import { projectWith } from "./support/project.ts";

const PROFILES = `model_profiles:
  small: { provider: ollama, model: tiny, max_tokens: 50, system_prompt: Speak French. }
  flaky: { provider: ollama, model: gone, fallback_model_profile: small }
`;
const CONFIG = { ".orchestra/config.yaml": PROFILES };
const THEIRS = "~/.config/llm-council/config.json";
const OURS = "~/.config/orchestra/council.json";

const ask = async (project, request) =>
  councilResultOf(await invoke(project, await loadCouncil(project, { prompt: "Why?", ...request })).finished);

describe("a council request", () => {
  it("mixes profiles and models, and gives all the council's system prompt", async () => {
    const server = await councilServer(({ model }) => (model === "gone" ? refusal(404) : undefined));
    const members = ["small", "openai/gpt-5.2", "ollama:big:7b", "flaky"];
    const { finalResult, assessments, meta } = await ask(projectWith(CONFIG, server.env).open(), {
      members,
      system: "Be exact.",
    });
    expect([finalResult, meta.councilModels, meta.chairmanModel]).toEqual([{ quality: 100 }, members, "small"]);
    expect(assessments.map(({ model, modelName }) => `${model} ${modelName}`)).toEqual([
      "small tiny",
      "openai/gpt-5.2 GPT-5.2",
      "ollama:big:7b big:7b",
      "small tiny",
    ]);
    expect(server.requests.filter(({ system }) => system.includes("French"))).toEqual([]);
    const limits = server.requests.map(({ model, body }) => `${model} ${body.options?.num_predict ?? body.max_tokens}`);
    expect(new Set(limits)).toEqual(
      new Set(["tiny 50", "openai/gpt-5.2 undefined", "big:7b undefined", "gone undefined"]),
    );
  });

  it("holds the chairman to the configured timeout, like any call", async () => {
    const server = await councilServer(({ duty }) => (duty === "chair" ? new Promise(() => {}) : undefined));
    const files = { ".orchestra/config.yaml": "performance: { execution: { default_timeout: 1 } }" };
    const { meta } = await ask(projectWith(files, server.env).open(), { members: ["a/b"] });
    expect(meta.failures).toMatchObject([{ stage: 3, code: "timeout", message: expect.stringContaining("after 1 s") }]);
  });

  it("names every fault at once", async () => {
    const request = { members: ["smal", "qwen3:4b"], chairman: "gpt-5.2", quorum: 3, output: { typ: "object" } };
    const { message } = await loadCouncil(projectWith(CONFIG).open(), request).catch((error) => error);
    for (const part of ["quorum of 3", '"small"?', "ollama:qwen3:4b", '"openai/gpt-5.2"?', "typ"])
      expect(message).toContain(part);
  });

  it("finds a deputy's missing key before any call", async () => {
    const council = await loadCouncil(projectWith(CONFIG).open(), { members: ["small"], deputy: "openai:gpt-5.2" });
    await expect(requireCouncilKeys(council, "Try local.")).rejects.toThrow(/OPENAI_API_KEY.*Try local/s);
  });

  it("is resumed by its question, with a failed member replaced", async () => {
    const server = await councilServer(({ model }) => (model === "a/dead" ? refusal(404) : undefined));
    const project = projectWith({}, server.env).open();
    await ask(project, { members: ["a/dead", "a/b"], system: "Be exact." });
    await ask(project, { members: ["a/b"], prompt: "How?" });
    expect(latestCouncilRun(project, "When?")).toBe(latestCouncilRun(project, "How?"));
    const resumable = await openCouncilRun(project, latestCouncilRun(project, "Why?"), { members: ["a/new", "a/b"] });
    const { meta } = councilResultOf(await resume(project, resumable).finished);
    expect(meta).toMatchObject({
      chairmanModel: "a/new",
      degraded: false,
      usage: { total: { calls: 4 }, reused: { calls: 1 } },
    });
  });
});

describe("a council in YAML", () => {
  const ensembleOf = (agent) => ({ ...CONFIG, ".orchestra/ensembles/e.yaml": `name: e\nagents:\n${agent}` });

  it("fans out over a dependency, under a schema and a prompt of its own", async () => {
    const server = await councilServer();
    const agents = `
  - { name: split, script: 'echo ''["red", "blue"]''' }
  - name: verdict
    depends_on: [split]
    fan_out: true
    prompt: Judge \${input}.
    output_schema: { type: object, properties: { quality: { type: number } }, required: [quality] }
    council: { members: [small, a/bcdef], chairman: a/chair, aggregation: Kemeny, review_system_prompt: Be harsh. }`;
    const { results, metadata } = await projectWith(ensembleOf(agents), server.env).run("e", "");
    expect(results.verdict.response).toEqual([{ quality: 100 }, { quality: 100 }]);
    expect(results["verdict[1]"].meta.aggregate_rankings[0]).toMatchObject({ model: "a/bcdef", average_rank: 1 });
    expect(metadata.usage.totals.total_calls).toBe(10);
    expect(
      server.requests.filter(({ system, user }) => system === "Be harsh." && user.includes("Judge blue.")),
    ).toHaveLength(2);
  });

  it("puts one profile in place of every model when asked to", async () => {
    const server = await councilServer();
    const project = projectWith(
      ensembleOf("  - { name: c, council: { members: [a/b, a/c], chairman: a/d } }"),
      server.env,
    );
    await project.run("e", "Why?", { profile: "small" });
    expect(server.requests.map(({ model }) => model)).toEqual(Array(5).fill("tiny"));
  });

  it.each([
    ["council: { members: [small, smal] }", /e.yaml:4:33 .*"smal" is neither.*did you mean "small"/s],
    ["council: { members: [small], chairman: a b }", /"a b" is neither/],
    ["council: { chairman: small }", /has no members/],
    ["council: { members: [small], quorum: 2 }", /too few for its quorum/],
    ["council: { members: [small], chairmen: small }", /did you mean "chairman"/],
    ["council: [small, small]", /must be a map/],
  ])("points at the fault in %s", async (line, fault) => {
    expect(await projectWith(ensembleOf(`  - name: c\n    ${line}`)).faults("e")).toMatch(fault);
  });
});

describe("saved defaults", () => {
  const saved = JSON.stringify({ council_models: ["a/b", "a/c"], chairman: "a/d", theirs: 1 }, null, "\t");

  it("come from llm-council's file, wherever XDG_CONFIG_HOME points", async () => {
    const files = { [THEIRS]: `\ufeff${saved.replaceAll("\n", "\r\n")}` };
    const { request } = await loadCouncil(projectWith(files, { XDG_CONFIG_HOME: "/nowhere" }).open(), {});
    expect(request).toMatchObject({ members: ["a/b", "a/c"], chairman: "a/d" });
  });

  it("are set and reset key by key, and leave llm-council's file as it is", () => {
    const { open, path } = projectWith({ [THEIRS]: saved, [OURS]: '{"note": "mine"}' });
    saveCouncilDefaults(open(), { chairman: "local" });
    expect(councilDefaults(open())).toMatchObject({ members: ["a/b", "a/c"], chairman: "local" });
    expect(JSON.parse(readFileSync(path(OURS), "utf8"))).toEqual({ format: 1, note: "mine", chairman: "local" });
    resetCouncilDefaults(open());
    expect(councilDefaults(open())).toEqual({ members: DEFAULT_MEMBERS, chairman: undefined, files: [], warnings: [] });
    expect(readFileSync(path(THEIRS), "utf8")).toBe(saved);
  });

  it("never put a paid chairman that nobody named over the members", async () => {
    expect((await loadCouncil(projectWith({}).open(), { members: ["local"] })).request.chairman).toBe("local");
  });

  it("warn of retired and unknown ids, and refuse what is no name at all", () => {
    const project = projectWith({}).open();
    expect(saveCouncilDefaults(project, { members: ["openai/gpt-5", "openai/gpt-5.2"], chairman: "a/b" })).toEqual([
      expect.stringContaining("retired: try openai/gpt-5.2"),
      expect.stringContaining("a/b is not in the registry"),
    ]);
    expect(() => saveCouncilDefaults(project, { chairman: "locl" })).toThrow('Nothing was saved: "locl"');
    expect(councilDefaults(project).chairman).toBe("a/b");
  });

  it("pass over a broken file of llm-council's with a warning, but stop at one of ours", () => {
    const broken = '{\n"council_models": "a/b"}';
    expect(councilDefaults(projectWith({ [THEIRS]: broken }).open())).toMatchObject({
      members: DEFAULT_MEMBERS,
      warnings: [{ line: 2 }],
    });
    expect(() => councilDefaults(projectWith({ [OURS]: broken }).open())).toThrow("council.json:2:");
    expect(() => councilDefaults(projectWith({ [OURS]: '{"format": 2}' }).open())).toThrow("has format 2");
  });
});

it("saves a list of models and loads it again", async () => {
  const project = projectWith({ "bad.json": '{"models": [{"id": 1}]}' }).open();
  saveModelList(project, "models.json", (await listCouncilModels(project)).models);
  expect(loadModelList(project, "models.json")).toContainEqual({ id: "openai/o3", name: "o3", tier: "reasoning" });
  expect(loadModelList(project, "absent.json")).toBeUndefined();
  expect(() => loadModelList(project, "bad.json")).toThrow("bad.json:1:");
});

it("reads an output schema from a file, and refuses one that is empty or misspelt", async () => {
  const project = projectWith({ "good.yaml": "type: object", "empty.json": "", "bad.json": '{"typ": 1}' }).open();
  expect(await readOutputSchema(project, "good.yaml")).toEqual({ type: "object" });
  await expect(readOutputSchema(project, "empty.json")).rejects.toThrow("is empty");
  await expect(readOutputSchema(project, "bad.json")).rejects.toThrow("typ");
});
