import { existsSync } from "node:fs";
import { checkConfiguration, checkEnsemble, openProject } from "@orchestra/project";
import { expect, it } from "vitest";
import { standInClaude } from "../../providers/test/fakes/claude.ts";
import { serve } from "../../providers/test/fakes/server.ts";
import { storeFiles } from "../../runtime/test/support/credentials.ts";
import { modelServer } from "../../runtime/test/support/model-server.ts";
import { projectWith } from "./support/project.ts";

const CONFIG = ".orchestra/config.yaml";
const profiles = (model_profiles, more = {}) => ({ [CONFIG]: JSON.stringify({ model_profiles, ...more }) });
const ensemble = (name, ...agents) => ({ [`.orchestra/ensembles/${name}.yaml`]: JSON.stringify({ agents }) });
const byName = (list) => Object.fromEntries(list.map((each) => [each.name, each]));

const QUICK = { provider: "ollama", model: "tiny" };
const CLOUD = { provider: "openai", model: "gpt-5.2" };

async function withOllama(files, env = {}) {
  const server = await modelServer(undefined, ["tiny:latest", "big:7b"]);
  return {
    ...projectWith(files, { OLLAMA_HOST: server.url, PATH: "/nowhere", ORCHESTRA_KEYCHAIN: "off", ...env }),
    server,
  };
}

it("says of each profile whether it is ready, and what to do if not", async () => {
  const lab = await modelServer();
  const { open, server } = await withOllama({
    ...profiles({
      quick: { provider: "ollama", model: "Tiny" },
      untagged: { provider: "ollama", model: "big" },
      down: { ...QUICK, base_url: "127.0.0.1:9" },
      stored: CLOUD,
      retired: { ...CLOUD, model: "gpt-5" },
      unlisted: { ...CLOUD, model: "unheard-of" },
      keyless: { provider: "google", model: "gemini-3.8-flash" },
      unset: { ...CLOUD, api_key_env: "TEAM_KEY" },
      elsewhere: { ...CLOUD, base_url: lab.url },
      lab: { provider: "openai-compatible", model: "any", base_url: lab.url },
      plan: { provider: "anthropic-claude-pro-max", model: "sonnet" },
      program: { provider: "claude-cli", model: "sonnet" },
      broken: { provider: "olama", model: "tiny" },
    }),
    ...storeFiles("format-1", "~/.config/orchestra"),
  });
  const needs = (status, remedy) => ({ status, remedy: expect.stringContaining(remedy) });
  const warns = (warning) => ({ status: "available", warning: expect.stringContaining(warning) });
  expect(byName((await checkConfiguration(open(), "local")).profiles)).toMatchObject({
    quick: { status: "available", models: ["tiny:latest", "big:7b"] },
    untagged: needs("model_unavailable", "ollama pull big"),
    down: needs("provider_unavailable", "ollama serve"),
    stored: { status: "available", detail: "key from the credential store" },
    retired: warns("Use gpt-5.2"),
    unlisted: warns("tried all the same"),
    keyless: needs("provider_unavailable", "orchestra auth add gemini"),
    unset: { status: "provider_unavailable", reason: expect.stringContaining("TEAM_KEY") },
    elsewhere: needs("provider_unavailable", `orchestra auth allow-host ${new URL(lab.url).host}`),
    lab: warns("does not list any"),
    plan: needs("provider_unavailable", "orchestra auth add anthropic-claude-pro-max"),
    program: needs("provider_unavailable", "Install Claude Code"),
    broken: needs("invalid_profile", 'did you mean "ollama"'),
  });
  expect([...server.requests, ...lab.requests]).toEqual([]);
});

it("points to the key when a gateway answers a bad one with 400, as LiteLLM does", async () => {
  const { url } = await serve(() => ({ status: 400, body: { error: { message: "No connected db." } } }));
  const keyless = { provider: "openai-compatible", model: "any", base_url: url };
  const { open } = await withOllama(profiles({ keyless, withheld: { ...keyless, api_key_env: "KEY" } }), { KEY: "k" });
  expect(byName((await checkConfiguration(open(), "local")).profiles)).toMatchObject({
    keyless: { remedy: expect.stringContaining("Check its key") },
    withheld: { remedy: expect.stringContaining("orchestra auth allow-host") },
  });
});

it("follows an ensemble into its children and fallbacks, and offers local profiles", async () => {
  const { open } = await withOllama({
    ...profiles({ quick: QUICK, cloud: CLOUD, covered: { ...CLOUD, fallback_model_profile: "quick" } }),
    ...ensemble("parent", { name: "a", model_profile: "quick" }, { name: "b", ensemble: "child" }),
    ...ensemble("child", { name: "c", model_profile: "cloud" }),
    ...ensemble("safe", { name: "a", model_profile: "covered" }, { name: "b", ...QUICK }),
    ...ensemble("typo", { name: "a", model_profile: "quik" }),
  });

  expect(await checkEnsemble(open(), "parent")).toMatchObject({
    runnable: false,
    agents: [
      { name: "a", status: "available", alternatives: [] },
      { name: "b/c", profile: "cloud", provider: "openai", status: "provider_unavailable", alternatives: ["quick"] },
    ],
  });
  expect(await checkEnsemble(open(), "safe")).toMatchObject({
    runnable: true,
    agents: [{ fallback: "quick" }, { model: "tiny" }],
  });
  expect(await checkEnsemble(open(), "typo")).toMatchObject({
    runnable: false,
    errors: [expect.stringContaining('did you mean "quick"')],
    agents: [{ status: "missing_profile", alternatives: ["quick"] }],
  });
  await expect(checkEnsemble(open(), "nothing")).rejects.toThrow("was not found");
});

it("runs no script, provider module or claude program, and writes nothing", async () => {
  const claude = standInClaude();
  const { open, path } = await withOllama(
    {
      ...profiles({ house: { provider: "house", model: "one" } }, { providers: { house: { module: "house.mjs" } } }),
      ".orchestra/house.mjs":
        'import { writeFileSync } from "node:fs"; writeFileSync(new URL("../ran", import.meta.url), "");',
      ...ensemble(
        "code",
        { name: "a", script: "touch ran" },
        { name: "b", model_profile: "house" },
        { name: "c", provider: "claude-cli", model: "sonnet" },
      ),
    },
    { PATH: claude.folder },
  );
  expect(byName((await checkConfiguration(open())).ensembles).code).toMatchObject({ runnable: true, agents: [{}, {}] });
  expect([existsSync(path("ran")), existsSync(path("~/.config")), claude.call()]).toEqual([false, false, undefined]);
});

it("runs a built-in profile on a paid model only if its name says whose", async () => {
  const { open, path } = await withOllama({}, { ANTHROPIC_API_KEY: "dummy", GEMINI_API_KEY: "dummy" });
  const loadLocal = async () => ({ local: () => ({ id: "owner/repo" }) });
  const report = await checkConfiguration(openProject({ cwd: path("."), env: open().env, loadLocal }), "global");
  const paid = report.profiles.filter(({ provider }) => !["local", "ollama"].includes(provider));
  expect(paid.filter(({ name }) => !/claude|anthropic|google/.test(name))).toEqual([]);
  expect(paid.filter(({ warning }) => warning)).toEqual([]);
  expect(byName(report.profiles)).toMatchObject({
    default: { provider: "local", status: "available" },
    "default-claude": { provider: "anthropic", status: "available" },
    "free-local": { provider: "ollama", status: "model_unavailable" },
  });
});

it("warns of a retired or mock model when loading, and still asks for it", async () => {
  const cloud = await modelServer();
  const agents = [
    { name: "old", ...CLOUD, model: "gpt-5" },
    { name: "mock", ...QUICK, model: "mock-model" },
  ];
  const { load, run } = await withOllama(
    { ".llm-orc/ensembles/one.yaml": JSON.stringify({ agents }) },
    { OPENAI_BASE_URL: cloud.url, OPENAI_API_KEY: "dummy" },
  );
  expect((await load("one")).warnings.map(({ remedy }) => remedy)).toEqual([
    "use gpt-5.2",
    expect.stringContaining("--profile local"),
  ]);
  expect((await run("one", "Hi")).results).toMatchObject({
    old: { response: "gpt-5 says hello" },
    mock: { response: "mock-model says hello" },
  });
});
