import { createCipheriv, createHmac, randomBytes } from "node:crypto";
import { existsSync, lstatSync, readFileSync, rmSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import {
  addCredential,
  allowHost,
  disallowHost,
  listCredentials,
  removeAllCredentials,
  removeCredential,
  resetGlobal,
} from "@orchestra/project";
import { describe, expect, it } from "vitest";
import { standInClaude } from "../../providers/test/fakes/claude.ts";
import { storeFiles } from "../../runtime/test/support/credentials.ts";
import { modelServer } from "../../runtime/test/support/model-server.ts";
import { projectWith } from "./support/project.ts";

const OURS = "~/.config/orchestra";
const THEIRS = "~/.config/llm-orc";
const STORE = `${OURS}/credentials.json`;
const addKey = async (project, provider, apiKey) => (await addCredential(project, provider, { apiKey })).key;
const GPT = { provider: "openai", model: "gpt-5.2" };

/** A project whose ensemble `one` asks the profile `p`. OpenAI's address is a loopback server. */
async function setUp(files = {}, { profile = () => GPT, env = {} } = {}) {
  const [server, other] = [await modelServer(), await modelServer()];
  const project = projectWith(
    {
      ".orchestra/config.yaml": JSON.stringify({ model_profiles: { p: profile(other.url) } }),
      ".orchestra/ensembles/one.yaml": "agents: [{ name: a, model_profile: p }]",
      ...files,
    },
    {
      ORCHESTRA_KEYCHAIN: "off",
      OPENAI_BASE_URL: server.url,
      ANTHROPIC_BASE_URL: server.url,
      PATH: "/nowhere",
      ...env,
    },
  );
  const run = async () => (await project.run("one", "Hi")).results.a;
  /** The key that a run sent, or its error. */
  const sent = async (to = server) => {
    const before = to.requests.length;
    const { error } = await run();
    return to.requests[before]?.headers.authorization.replace("Bearer ", "") ?? error;
  };
  return { ...project, server, other, run, sent, read: (name) => readFileSync(project.path(name), "utf8") };
}

/** Writes a store as the Fernet specification says, for entries that the checked-in one lacks. */
function fernetStore(yaml) {
  const [key, iv] = [randomBytes(32), randomBytes(16)];
  const cipher = createCipheriv("aes-128-cbc", key.subarray(16), iv);
  const signed = Buffer.concat([Buffer.from([0x80]), Buffer.alloc(8), iv, cipher.update(yaml), cipher.final()]);
  const token = Buffer.concat([signed, createHmac("sha256", key.subarray(0, 16)).update(signed).digest()]);
  return {
    [`${THEIRS}/credentials.yaml`]: token.toString("base64url"),
    [`${THEIRS}/.encryption_key`]: key.toString("base64url"),
  };
}

describe("the store", () => {
  it("keeps a key encrypted and to its owner, and gives it to a run", async () => {
    const { open, path, read, sent } = await setUp();
    expect(await sent()).toMatch(/Set OPENAI_API_KEY, or run "orchestra auth add openai"/);
    expect(await addKey(open(), "OpenAI", " dummy-one\r\n")).toMatchObject({ provider: "openai", replaced: false });
    expect(await addKey(open(), "openai", "dummy-two")).toMatchObject({ replaced: true, protection: "file" });
    expect(await sent()).toBe("dummy-two");
    expect(Buffer.from(JSON.parse(read(STORE)).keys.openai, "base64").includes("dummy")).toBe(false);
    const modes = [OURS, STORE, `${OURS}/credentials.key`].map((name) => statSync(path(name)).mode & 0o777);
    expect(modes).toEqual([0o700, 0o600, 0o600]);
  });

  it.each([
    ["as it was written", (text) => text],
    ["saved with a BOM and CRLF", (text) => `\uFEFF${text.replaceAll("\n", "\r\n")}`],
  ])("opens a store of format 1 %s", async (_how, save) => {
    const files = Object.entries(storeFiles("format-1", OURS)).map(([name, text]) => [name, save(text)]);
    expect(await (await setUp(Object.fromEntries(files))).sent()).toBe("dummy-stored-key");
  });

  it("lets the environment win, without so much as reading the store", async () => {
    const { open, path, sent } = await setUp(storeFiles("format-1", OURS), { env: { OPENAI_API_KEY: "dummy-env" } });
    expect((await listCredentials(open())).credentials).toEqual([
      { provider: "openai", source: "environment", kind: "api_key", detail: "OPENAI_API_KEY" },
      { provider: "openai", source: "store", kind: "api_key", unused: "OPENAI_API_KEY wins" },
    ]);
    writeFileSync(path(STORE), "ruined");
    expect(await sent()).toBe("dummy-env");
  });

  const edited = (change) => (path) => writeFileSync(path(STORE), change(readFileSync(path(STORE), "utf8")));

  it.each([
    ["whose key is gone", (path) => rmSync(path(`${OURS}/credentials.key`)), /credentials.key is missing/],
    [
      "with another key",
      (path) => writeFileSync(path(`${OURS}/credentials.key`), randomBytes(32).toString("base64")),
      /cannot be decrypted/,
    ],
    ["that is cut off", edited((text) => text.slice(0, 90)), /not JSON/],
    ["that is empty", edited(() => ""), /not JSON/],
    ["of a later format", edited((text) => text.replace('"format": 1', '"format": 2')), /Upgrade/],
    [
      "whose keychain is out of reach",
      edited((text) => text.replace('"file"', '"keychain", "account": "x"')),
      /keychain/,
    ],
  ])("reports a store %s, and leaves it as it is", async (_what, damage, said) => {
    const { open, path, read, sent } = await setUp({
      ...storeFiles("format-1", OURS),
      ...storeFiles("llm-orc", THEIRS),
    });
    damage(path);
    const before = read(STORE);
    await expect(addKey(open(), "gemini", "dummy")).rejects.toThrow(said);
    await expect(removeAllCredentials(open())).rejects.toThrow(said);
    expect((await listCredentials(open())).error).toMatch(said);
    expect(await sent()).toMatch(said);
    expect(read(STORE)).toBe(before);

    rmSync(path(STORE));
    await addKey(open(), "openai", "dummy-again");
    expect(await sent()).toBe("dummy-again");
  });

  it("gives a provider module the key of its own name, but not a vendor's whose name it takes", async () => {
    const providers = { house: { module: "echo.mjs" }, openai: { module: "echo.mjs" } };
    const agents = Object.keys(providers).map((name) => ({ name, provider: name, model: "one" }));
    const { open, run } = projectWith({
      ...storeFiles("format-1", OURS),
      ".orchestra/config.yaml": JSON.stringify({ providers }),
      ".orchestra/ensembles/two.yaml": JSON.stringify({ agents }),
      ".orchestra/echo.mjs": `export default (id, { apiKey = "none" }) => ({
        async *stream() { yield { type: "text", delta: apiKey }; yield { type: "finish", reason: "stop" }; } });`,
    });
    await addKey(open(), "house", "dummy-house");
    const { results } = await run("two", "Hi");
    expect([results.house.response, results.openai.response]).toEqual(["dummy-house", "none"]);
  });

  it("does not take one provider's entry for another's", async () => {
    const { open, path } = await setUp(storeFiles("format-1", OURS));
    edited((text) => text.replace('"openai"', '"gemini"'))(path);
    expect((await listCredentials(open())).error).toMatch(/entry for gemini/);
  });

  it.each([
    ["openai", "", /empty/],
    ["openai", "two\nlines", /line break/],
    ["openai", "OPENAI_API_KEY=dummy", /without NAME=/],
    ["openai", '"dummy"', /quotes/],
    ["anthropic", "sk-ant-oat01-dummy", /sign-in token/],
    ["antropic", "dummy", /did you mean "anthropic"/],
    ["local", "dummy", /needs no key/],
  ])("refuses %s with %j, and writes nothing", async (provider, key, said) => {
    const { open, path } = projectWith({});
    await expect(addKey(open(), provider, key)).rejects.toThrow(said);
    expect(existsSync(path(OURS))).toBe(false);
  });
});

describe("llm-orc's store", () => {
  it.each([THEIRS, "~/.llm-orc"])("in %s is read after ours, and masked but never changed", async (folder) => {
    const files = storeFiles("llm-orc", folder);
    const { open, read, sent } = await setUp(files);
    expect(await sent()).toBe("dummy-llm-orc-key");
    await addKey(open(), "openai", "dummy-ours");
    expect(await sent()).toBe("dummy-ours");
    expect((await removeCredential(open(), "openai")).maskedIn).toMatch(/credentials.yaml$/);
    expect(await sent()).toMatch(/needs an API key/);
    await removeCredential(open(), "google-gemini");
    expect((await listCredentials(open())).credentials.map(({ provider }) => provider)).toEqual(["anthropic"]);
    await expect(removeCredential(open(), "openai")).rejects.toThrow(/Nothing is stored/);
    await resetGlobal({ env: open().env, resetAuth: true });
    expect((await listCredentials(open())).credentials).toEqual([]);
    for (const [name, text] of Object.entries(files)) expect(read(name)).toBe(text);
  });

  it("is reported if it cannot be decrypted, and stands in the way of no new key", async () => {
    const wrongKey = { [`${THEIRS}/.encryption_key`]: randomBytes(32).toString("base64url") };
    const { open, sent } = await setUp({ ...storeFiles("llm-orc", THEIRS), ...wrongKey });
    expect(await sent()).toMatch(/credentials.yaml cannot be decrypted/);
    expect((await listCredentials(open())).warnings).toHaveLength(1);
    await addKey(open(), "openai", "dummy-ours");
    expect(await sent()).toBe("dummy-ours");
  });

  it("gives up no sign-in token", async () => {
    const files = fernetStore("anthropic-api: {auth_method: oauth, access_token: dummy-token, api_key: dummy-token}");
    const { open, sent } = await setUp(files, {
      profile: () => ({ provider: "anthropic-api", model: "claude-sonnet-4-6" }),
    });
    expect(await sent()).toMatch(/needs an API key/);
    expect((await listCredentials(open())).credentials).toEqual([
      { provider: "anthropic", source: "llm-orc", kind: "oauth", unused: expect.any(String) },
    ]);
  });

  it("names the program of claude-cli", async () => {
    const { program } = standInClaude();
    const files = fernetStore(`claude-cli: {auth_method: api_key, api_key: ${program}}`);
    const { run } = await setUp(files, { profile: () => ({ provider: "claude-cli", model: "sonnet" }) });
    expect((await run()).response).toBe("Hello there");
  });
});

describe("a host that only a project names", () => {
  it.each(["openai", "openai-compatible/lab"])(
    "gets the stored key of %s only while it is allowed",
    async (provider) => {
      const { open, other, sent } = await setUp({}, { profile: (url) => ({ ...GPT, provider, base_url: url }) });
      await addKey(open(), provider, "dummy-stored");
      expect(await sent(other)).toBe("no-key");
      await allowHost(open(), "127.0.0.1:9");
      expect(await sent(other)).toBe("no-key");
      await allowHost(open(), `${other.url}/v1`);
      expect(await sent(other)).toBe("dummy-stored");
      await disallowHost(open(), other.url);
      expect(await sent(other)).toBe("no-key");
    },
  );

  it("is added to config.yaml with its comments and its link kept", async () => {
    const { open, path, read } = await setUp({
      "~/dotfile.yaml": "# mine\nallowed_hosts:\n  - a.example # work\n",
      [`${OURS}/x`]: "",
    });
    symlinkSync(path("~/dotfile.yaml"), path(`${OURS}/config.yaml`));
    await Promise.all(["B.example:443", "b.example:443", "a.example"].map((host) => allowHost(open(), host)));
    expect(read("~/dotfile.yaml")).toBe("# mine\nallowed_hosts:\n  - a.example # work\n  - b.example:443\n");
    expect(lstatSync(path(`${OURS}/config.yaml`)).isSymbolicLink()).toBe(true);
    await expect(allowHost(open(), "*.example")).rejects.toThrow(/not one host/);
  });

  it("is a self-run Ollama, which never gets the key of Ollama's cloud", async () => {
    const { open, other, run } = await setUp(
      {},
      { profile: (url) => ({ provider: "ollama", model: "tiny", base_url: url }) },
    );
    await addKey(open(), "ollama", "dummy-cloud");
    await allowHost(open(), other.url);
    expect((await run()).status).toBe("success");
    expect(other.requests[0].headers.authorization).toBeUndefined();
  });
});

describe("a Pro/Max profile", () => {
  const profile = () => ({ provider: "anthropic-claude-pro-max", model: "claude-sonnet-4-6", cost_per_token: 0 });

  it("uses no API key until the user says so, and then has the API's price", async () => {
    const { open, load, sent } = await setUp({}, { profile, env: { ANTHROPIC_API_KEY: "dummy-env" } });
    expect(await sent()).toMatch(/does not allow .* "orchestra auth add anthropic-claude-pro-max"/);
    await addCredential(open(), "anthropic-claude-pro-max", { use: "api-key" });
    const [{ model }] = (await load("one")).graph.agents[0].work.asks.chain;
    await model.loadPrice();
    expect(model.price({ inputTokens: 1000, outputTokens: 0 })).toBeCloseTo(0.003, 9);
    expect(await sent()).toBe("dummy-env");
  });

  it("can be served by the user's own program, until that choice is removed", async () => {
    const claude = standInClaude();
    const { open, run } = await setUp({}, { profile });
    await addCredential(open(), "anthropic-claude-pro-max", { program: claude.program });
    expect(claude.call()).toBeUndefined();
    expect((await run()).response).toBe("Hello there");
    await removeCredential(open(), "anthropic-claude-pro-max");
    expect((await run()).status).toBe("failed");
  });
});
