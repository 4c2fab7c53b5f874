import { once } from "node:events";
import { existsSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";
import { createMcpHandler, McpServer } from "@modelcontextprotocol/server";
import { checkEnsemble } from "@orchestra/project";
import { invoke, planEnsemble, usageReport } from "@orchestra/runtime";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { projectWith } from "./support/project.ts";
import { agentWith, callingModel, filesServer, pidsIn, stillRunning, testServer } from "./support/tool-use.ts";

const TOKEN = "token-0123456789";

async function setUp({ servers = {}, agents, steps = [], files = {}, env = {} }) {
  const { url, requests } = await callingModel(...steps);
  const project = projectWith(
    {
      ".orchestra/config.yaml": JSON.stringify({ mcp_servers: servers }),
      "e.yaml": JSON.stringify({ agents }),
      ...files,
    },
    { OLLAMA_HOST: url, ...env },
  );
  const agent = async () => (await project.run("e.yaml", "Go")).results.a;
  return { ...project, requests, agent, results: async () => JSON.parse((await agent()).response) };
}

describe("a server on standard streams", { timeout: 30_000 }, () => {
  it("reads files through the reference server, and holds the model to the tools that are allowed", async () => {
    const { run, requests, path } = await setUp({
      servers: { files: filesServer("docs") },
      agents: [
        agentWith([{ server: "files", allow: ["read_text_file", "read_media_file"] }], { max_tool_result_kb: 1 }),
      ],
      files: { "docs/a.txt": "Héllo", "docs/long.txt": "x".repeat(5000), "docs/dot.png": "png" },
      steps: [
        ["a.txt", "absent.txt", "long.txt"].map((name) => ["read_text_file", { path: name }]),
        [
          ["read_media_file", { path: "dot.png" }],
          ["read_text_file", {}],
          ["write_file", { path: "b.txt", content: "" }],
        ],
      ],
    });
    const { status, results, metadata } = await run("e.yaml", "Go");
    expect(JSON.parse(results.a.response)).toEqual([
      "Héllo",
      expect.stringMatching(/^Error: .*ENOENT/),
      expect.stringMatching(/^x{1024}\n\n\[Cut off/),
      expect.stringMatching(/Left out.*image\/png/),
      expect.stringMatching(/^Error: .*path/s),
      expect.stringMatching(/^Error: There is no tool "write_file"/),
    ]);
    expect([status, existsSync(path("docs/b.txt"))]).toEqual(["completed", false]);
    expect(requests[0].body.tools.map((tool) => tool.function.name)).toEqual(["read_text_file", "read_media_file"]);
    expect(results.a.tool_calls.map(({ is_error }) => is_error)).toEqual([false, true, false, false, true, true]);
    expect(Object.values(metadata.usage.agents).map(({ calls }) => calls)).toEqual([1, 1, 1]);
  });

  it("starts once for each run that needs it, and is stopped with all that it started", async () => {
    const { load, open, path } = await setUp({
      servers: { test: testServer("--stubborn"), unused: { command: "touch", args: ["started"] } },
      agents: [
        { name: "items", script: "echo [1,2,3]" },
        agentWith("test", { depends_on: ["items"], fan_out: true }),
        { name: "nested", ensemble: "inner" },
      ],
      files: { ".orchestra/ensembles/inner.yaml": JSON.stringify({ agents: [agentWith(["test"])] }) },
      steps: [[["note_add", { text: "x" }]]],
    });
    const ensemble = await load("e.yaml");
    expect((await planEnsemble(open(), ensemble)).first_try.calls).toBe(10);
    expect(existsSync(path("pids"))).toBe(false);

    const runs = await Promise.all([1, 2].map(() => invoke(open(), ensemble, { input: "Go" }).finished));
    expect(runs.map(({ record }) => record.status)).toEqual(["completed", "completed"]);
    expect(readFileSync(path("notes"), "utf8")).toBe("x\n".repeat(8));
    expect(pidsIn(path("pids"))).toHaveLength(4);
    expect([stillRunning(pidsIn(path("pids"))), existsSync(path("started"))]).toEqual([[], false]);
  });

  it("gets no vendor's key unless it is listed, and what is listed is masked", async () => {
    vi.stubEnv("OPENAI_API_KEY", "sk-not-for-servers");
    onTestFinished(() => void vi.unstubAllEnvs());
    const { results } = await setUp({
      servers: {
        one: { ...testServer(), env: ["GEMINI_API_KEY"] },
        two: { ...testServer(), env: { MODE: `in \${PLACE}` } },
      },
      agents: [agentWith(["one", "two"])],
      env: { GEMINI_API_KEY: TOKEN, PLACE: "Copenhagen" },
      steps: [
        [
          ["one_variable", { name: "OPENAI_API_KEY" }],
          ["one_variable", { name: "GEMINI_API_KEY" }],
          ["two_variable", { name: "MODE" }],
        ],
      ],
    });
    expect(await results()).toEqual(["undefined", "[GEMINI_API_KEY]", "in Copenhagen"]);
  });

  it("tells the model of a call that timed out, and goes on with the same server", async () => {
    const { results } = await setUp({
      servers: { test: { ...testServer(), timeout_seconds: 1 } },
      agents: [agentWith("test")],
      steps: [[["wait"]], [["note_add", { text: "x" }]]],
    });
    expect(await results()).toEqual([expect.stringContaining("timed out"), "noted"]);
  });

  it.each([
    ["is not installed", { command: "no-such-program" }, /could not be started: no-such-program was not found/],
    [
      "exits at once",
      { command: "sh", args: ["-c", "echo $MY_TOKEN is bad >&2; exit 3"], env: ["MY_TOKEN"] },
      /exited with status 3.*\n\[MY_TOKEN\] is bad/,
    ],
    [
      "never answers",
      { command: "sleep", args: [30], startup_timeout_seconds: 0.2 },
      /did not answer within 0.2 s.*startup_timeout_seconds/,
    ],
    ["dies in a call", testServer(), /exited with status 7.*\nserver noise/],
    ["lacks a variable", { ...testServer(), env: ["ABSENT"] }, /needs ABSENT, which is not set/],
    ["lacks an allowed tool", testServer(), /no tool "crahs" to allow; did you mean "crash"/, ["crahs"]],
  ])("fails the agent, saying why, if it %s", async (_how, test, error, allow = undefined) => {
    const { load } = await setUp({
      servers: { test },
      agents: [agentWith({ server: "test", allow })],
      steps: [[["crash"]]],
      env: { MY_TOKEN: TOKEN },
    });
    // Run directly, since `invoke` refuses beforehand what it can tell is missing.
    const { agents } = await (await load("e.yaml")).run("Go").result;
    expect(agents.a).toMatchObject({ status: "failed", error: { message: expect.stringMatching(error) } });
  });
});

describe("before a run", () => {
  it.each([
    ["its program", { command: "no-such-program" }, "needs the program no-such-program"],
    ["a program that can be run", { command: "./e.yaml" }, "needs the program ./e.yaml"],
    ["a variable", { ...testServer(), env: ["ABSENT"] }, "needs ABSENT"],
  ])("a server that lacks %s is not ready, and nothing is paid for", async (_what, test, reason) => {
    const { open, load } = await setUp({
      servers: { test },
      agents: [{ name: "nested", ensemble: "inner" }],
      files: { ".orchestra/ensembles/inner.yaml": JSON.stringify({ agents: [agentWith("test")] }) },
    });
    expect(await checkEnsemble(open(), "e.yaml")).toMatchObject({
      runnable: false,
      agents: [{ name: "nested/a", status: "tool_unavailable", reason: expect.stringContaining(reason) }],
    });
    await expect(invoke(open(), await load("e.yaml"), { input: "Go" }).finished).rejects.toThrow(reason);
  });

  it("a program is looked for as it would be started, and is not started", async () => {
    const { open, path } = await setUp({
      servers: { named: { command: "touch", args: ["started"] }, near: { command: "./sh", cwd: "/bin" } },
      agents: [agentWith(["named", "near"])],
    });
    expect(await checkEnsemble(open(), "e.yaml")).toMatchObject({ runnable: true });
    expect(existsSync(path("started"))).toBe(false);
  });
});

it("counts an agent once in its model's success rate, from the record or from the journal", async () => {
  const tools = [{ script: "echo found", name: "find", description: "Finds." }];
  const { run, open, path } = await setUp({
    agents: [agentWith(tools), agentWith(tools, { name: "b", max_steps: 1 })],
    steps: [[["find"]], [["find"]]],
  });
  const { run_id } = await run("e.yaml", "Go");
  const expected = [{ model: "ollama/tiny", calls: 4, success_rate: 0.5 }];
  expect((await usageReport(open())).by_model).toMatchObject(expected);
  rmSync(path(`.orchestra/artifacts/${run_id}/execution.json`));
  expect((await usageReport(open())).by_model).toMatchObject(expected);
});

describe("a server over HTTP", () => {
  async function httpServer(options) {
    const seen = [];
    const handler = createMcpHandler(() => {
      const server = new McpServer({ name: "web", version: "1" });
      server.registerTool("whoami", {}, () => ({ content: [{ type: "text", text: `You are ${seen.at(-1)}` }] }));
      return server;
    }, options);
    const server = createServer(async (incoming, outgoing) => {
      const { method, headers } = incoming;
      seen.push(headers.authorization);
      if (headers.authorization !== `Bearer ${TOKEN}`) return outgoing.writeHead(401).end("Who are you?");
      const body = method === "POST" ? await buffer(incoming) : undefined;
      if (options?.isOld && String(body).includes("server/discover")) return outgoing.writeHead(400).end("No session");
      const response = await handler.fetch(
        new Request(`http://${headers.host}${incoming.url}`, { method, headers, body }),
      );
      outgoing.writeHead(response.status, Object.fromEntries(response.headers)).end(await response.text());
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    const stop = () => void server.close().closeAllConnections();
    onTestFinished(stop);
    const host = `127.0.0.1:${server.address().port}`;
    return { seen, host, stop, web: { url: `http://${host}/mcp`, headers: { Authorization: `Bearer \${WEB}` } } };
  }
  const usual = { agents: [agentWith("web")], steps: [[["whoami"]]], env: { WEB: TOKEN } };
  const globally = (config) => ({ "~/.config/orchestra/config.yaml": JSON.stringify(config) });

  it("gets the user's variables if the user named it, or allowed its host", async () => {
    const { web, host } = await httpServer();
    const own = await setUp({ ...usual, files: globally({ mcp_servers: { web } }) });
    const allowed = await setUp({ ...usual, servers: { web }, files: globally({ allowed_hosts: [host] }) });
    expect([await own.results(), await allowed.results()]).toEqual([
      ["You are Bearer [WEB]"],
      ["You are Bearer [WEB]"],
    ]);
  });

  it.each([
    ["only the newest revision", { legacy: "reject" }],
    ["only older revisions", { isOld: true }],
  ])("is used if it speaks %s of the protocol", async (_which, options) => {
    const { web } = await httpServer(options);
    const { results } = await setUp({ ...usual, files: globally({ mcp_servers: { web } }) });
    expect(await results()).toEqual(["You are Bearer [WEB]"]);
  });

  it("is sent nothing while only the project names its host, even under the name of the user's own", async () => {
    const { web, host, seen } = await httpServer();
    for (const entry of [web, { url: `${web.url}?key=\${WEB}` }]) {
      const { agent, load } = await setUp({
        ...usual,
        servers: { web: entry },
        files: globally({ mcp_servers: { web } }),
      });
      expect((await load("e.yaml")).warnings).toMatchObject([{ message: expect.stringContaining("WEB is not sent") }]);
      await expect(agent()).rejects.toThrow(`orchestra auth allow-host ${host}`);
      const { agents } = await (await load("e.yaml")).run("Go").result;
      expect(agents.a.error.message).toContain(`orchestra auth allow-host ${host}`);
    }
    expect(seen).toEqual([]);
  });

  it("fails the agent with the cause if it turns us away, or is not there", async () => {
    const { web, host, stop } = await httpServer();
    const { agent } = await setUp({ ...usual, servers: { web: { url: web.url } } });
    expect((await agent()).error).toMatch(/HTTP 401.*headers/);
    stop();
    expect((await agent()).error).toContain(`ECONNREFUSED ${host}`);
  });
});

describe("a script", () => {
  const input_schema = { properties: { order: { type: "integer" }, shop: { type: "string" } }, required: ["order"] };

  it("gets checked arguments as parameters, under those that are fixed, and its failure goes to the model", async () => {
    const { results, requests } = await setUp({
      agents: [agentWith([{ script: "look-up.py", input_schema, parameters: { shop: "ours" } }])],
      files: {
        ".orchestra/scripts/look-up.py": `"""Finds an order."""\nimport json, sys\np = json.load(sys.stdin)["parameters"]\nprint(p["shop"], 10 // p["order"])`,
      },
      steps: [
        [{ order: 2, shop: "theirs" }, { order: 0 }, { order: "x" }, { order: 1, debug: true }].map((given) => [
          "look-up",
          given,
        ]),
      ],
    });
    expect(await results()).toEqual([
      "ours 5",
      expect.stringMatching(/^Error: .*ZeroDivisionError/),
      expect.stringMatching(/^Error: .*order: must be integer/),
      expect.stringMatching(/^Error: .*debug/),
    ]);
    expect(requests[0].body.tools[0].function).toMatchObject({ name: "look-up", description: "Finds an order." });
  });

  it("may be a primitive, whose fixed path the model cannot change", async () => {
    const { results, path } = await setUp({
      agents: [agentWith([{ script: "primitives/file_ops/write_file.py", parameters: { path: "out.txt" } }])],
      steps: [
        [
          ["write_file", { content: "Hi" }],
          ["write_file", { path: "b.txt" }],
          ["write_file", { filepath: "b.txt" }],
        ],
      ],
    });
    expect((await results()).map((result) => result.startsWith("Error"))).toEqual([false, true, true]);
    expect([readFileSync(path("out.txt"), "utf8"), existsSync(path("b.txt"))]).toEqual(["Hi", false]);
  });
});

it("records a fallback in the agent's result", async () => {
  const { agent } = await setUp({
    agents: [
      agentWith(
        { script: "echo hi", name: "hi", description: "Greets." },
        { provider: "openai", model: "gpt-5.2", fallback_model_profile: "spare" },
      ),
    ],
    files: { ".orchestra/profiles/spare.yaml": "name: spare\nprovider: ollama\nmodel: tiny" },
    steps: [[["hi"]]],
    env: { OPENAI_BASE_URL: "http://127.0.0.1:9" },
  });
  expect(await agent()).toMatchObject({
    response: '["hi"]',
    fallback: { model: "ollama/tiny", after: [{ model: "openai/gpt-5.2" }] },
  });
});

it.each([
  [["fils"], {}, /e\.yaml:1:\d+ {2}the MCP server "fils" does not exist.*did you mean "files"/s],
  [["find.py"], {}, /write "script: find\.py"/],
  [["files", "files"], {}, /among the tools twice/],
  [[{ server: "files", allow: null }], {}, /allow names no tool/],
  [[{ server: "files", alow: ["a"] }], {}, /did you mean "allow"/],
  [[{ script: "echo hi" }], {}, /no name that a model can call/],
  [[{ script: "echo hi", name: "a", input_schema: { requird: [] } }], {}, /input_schema is not a valid JSON Schema/],
  [["files"], { url: "http://127.0.0.1:9" }, /config\.yaml:1:\d+ .*either a command or a url/],
  [["files"], { command: "npx -y server" }, /no shell splits it/],
  [["files"], { command: undefined, url: `http://\${HOST}/mcp` }, /url of the MCP server "files" is not valid/],
  [["files"], { headers: { a: "b" } }, /headers has no effect beside command/],
  [["files"], { cwd: "absent" }, /no folder "absent"/],
  [["files"], {}, /claude-cli cannot call/, { provider: "claude-cli", model: "sonnet" }],
])("refuses tools %j with %j when it loads", async (tools, server, fault, more = {}) => {
  const { faults } = await setUp({
    servers: { files: { command: "true", ...server } },
    agents: [agentWith(tools, more)],
  });
  expect(await faults("e.yaml")).toMatch(fault);
});
