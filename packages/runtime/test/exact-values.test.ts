import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { createMcpHandler, McpServer } from "@modelcontextprotocol/server";
import { ensemble, tool } from "@orchestra/core";
import { scriptedModel } from "@orchestra/core/testing";
import { describe, expect, onTestFinished, test } from "vitest";
import { modelServer } from "./support/model-server.ts";
import { projectWith } from "./support/project.ts";
import { agentWith, testServer } from "./support/tool-use.ts";

const ID = 1234567890123456789n;
const DEEP = "[".repeat(5000) + "]".repeat(5000);

const resultsOf = async (agents, files = {}, env = {}) =>
  (await projectWith({ "e.yaml": JSON.stringify({ agents }), ...files }, env).run("e.yaml", "Go")).results;

describe("what a script prints", () => {
  test.each([
    ["3.10", "3.10"],
    ["1234e56", "1234e56"],
    ["1e999", "1e999"],
    ["3.1", 3.1],
    ["42", 42],
    [`${ID}`, ID],
  ])("%s gives %o, under either protocol", async (printed, response) => {
    const own = await resultsOf([{ name: "a", script: `echo ${printed}` }]);
    const files = {
      ".llm-orc/ensembles/e.yaml": `agents: [{name: a, script: a.sh}]`,
      ".llm-orc/scripts/a.sh": `echo ${printed}`,
    };
    const { results } = await projectWith(files).run("e", "Go");
    expect([own.a.response, String(results.a.response)]).toEqual([response, printed]);
  });

  test.each([
    [`${ID}`, `\${a} == ${ID}`, true],
    [`${ID}`, `\${a} == ${ID - 1n}`, false],
    [`${ID}`, `\${a} == "${ID}"`, true],
    [`${ID}`, `\${a} < 1234567890123456800 and \${a} > ${ID - 1n} and \${a} > 0.5`, true],
    [`-${ID}`, `\${a} == -${ID}`, true],
    ["3.10", `\${a} == "3.10" and \${a} > 3`, true],
    ["1e-05", `\${a} < 0.001`, true],
    ["0.0", `\${a}`, false],
  ])("after %s, %s is %s", async (printed, when, holds) => {
    const { b } = await resultsOf([
      { name: "a", script: `echo ${printed}` },
      { name: "b", script: "echo ran", depends_on: ["a"], when },
    ]);
    expect(b.status).toBe(holds ? "success" : "skipped");
  });

  test("defineScript gets and gives a long integer as a bigint", async () => {
    const source = `import { defineScript } from "@orchestra/scripts/helper";
defineScript(({ dependencies }) => [dependencies.a.response.id + 1n, dependencies.a.response.text]);`;
    const agents = [
      { name: "a", script: `echo '{"id": ${ID}, "text": "is ${ID}"}'` },
      { name: "b", script: "next.mjs", depends_on: ["a"] },
    ];
    const { b } = await resultsOf(agents, { ".orchestra/scripts/next.mjs": source });
    expect(b.response).toEqual([ID + 1n, `is ${ID}`]);
  });
});

test("ids that would round alike do not agree in a vote", async () => {
  const models = [ID, ID - 1n, ID - 1n].map((id, at) => ({ ...scriptedModel(() => `{"id": ${id}}`), id: `m${at}` }));
  const { outputs } = await ensemble("e").vote("v", { models, output: "json" }).run("Go").result;
  expect(outputs.v).toEqual({ id: ID - 1n });
});

describe("a long integer in a tool's arguments", { timeout: 30_000 }, () => {
  async function resultOfCall(name, tools, servers = {}) {
    const call = `{"message": {"tool_calls": [{"function": {"name": "${name}", "arguments": {"id": ${ID}}}}]}, "done": true}\n`;
    const { url } = await modelServer(({ body: { messages } }) =>
      messages.at(-1).role === "tool" ? messages.at(-1).content : { status: 200, body: call },
    );
    const files = {
      ".orchestra/config.yaml": JSON.stringify({ mcp_servers: servers }),
      "e.yaml": JSON.stringify({ agents: [agentWith(tools)] }),
    };
    const project = projectWith(files, { OLLAMA_HOST: url });
    return { ...project, response: (await project.run("e.yaml", "Go")).results.a.response };
  }

  test("reaches a script", async () => {
    const input_schema = { properties: { id: { type: "integer", minimum: 1 } } };
    const { response } = await resultOfCall("find", [
      { script: "cat -", name: "find", description: "Finds.", input_schema },
    ]);
    expect(response).toContain(`"parameters":{"id":${ID}}`);
  });

  test("reaches an MCP server on standard streams", async () => {
    const { command, args } = testServer();
    const tapped = { command: "sh", args: ["-c", 'tee sent | "$0" "$1"', command, ...args] };
    const { path } = await resultOfCall("variable", "tapped", { tapped });
    expect(readFileSync(path("sent"), "utf8")).toContain(`"arguments":{"id":${ID}}`);
  });

  test("is never shown rounded in a result that has only structured content", async () => {
    const code = `require("readline").createInterface({ input: process.stdin }).on("line", (line) => {
      const { id, method, params } = JSON.parse(line);
      const serverInfo = { name: "s", version: "1" };
      const result = {
        initialize: JSON.stringify({ protocolVersion: params?.protocolVersion, capabilities: { tools: {} }, serverInfo }),
        "tools/list": '{"tools": [{"name": "find", "inputSchema": {"type": "object"}}]}',
        "tools/call": '{"content": [], "structuredContent": {"id": ${ID}, "n": 7}}',
      }[method];
      if (id !== undefined) console.log('{"jsonrpc": "2.0", "id": ' + JSON.stringify(id) + ', "result": ' + result + "}");
    })`;
    const { response } = await resultOfCall("find", "s", { s: { command: process.execPath, args: ["-e", code] } });
    expect(JSON.parse(response)).toEqual({ id: expect.stringContaining("last digits were lost"), n: 7 });
  });

  test("reaches an MCP server over HTTP", async () => {
    const bodies = [];
    const handler = createMcpHandler(() => {
      const server = new McpServer({ name: "web", version: "1" });
      server.registerTool("find", {}, () => ({ content: [] }));
      return server;
    });
    const server = createServer(async (incoming, outgoing) => {
      const { method, headers } = incoming;
      const body = method === "POST" ? await text(incoming) : undefined;
      bodies.push(body);
      const response = await handler.fetch(new Request(`http://${headers.host}/mcp`, { method, headers, body }));
      outgoing.writeHead(response.status, Object.fromEntries(response.headers)).end(await response.text());
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    onTestFinished(() => void server.close().closeAllConnections());
    await resultOfCall("find", "web", { web: { url: `http://127.0.0.1:${server.address().port}/mcp` } });
    expect(bodies.join()).toContain(`"arguments":{"id":${ID}}`);
  });
});

describe("JSON that is nested 5,000 deep", () => {
  test.each([".orchestra", ".llm-orc"])("fails its script in %s, and the run is recorded", async (folder) => {
    const files = { [`${folder}/ensembles/e.yaml`]: "agents: [{name: a, script: cat deep.json}]", "deep.json": DEEP };
    const { results } = await projectWith(files).run("e", "Go");
    expect(results.a).toMatchObject({ status: "failed", error: expect.stringContaining("more than 500 levels") });
  });

  test("fails its function, where a cycle does not", async () => {
    const cycle = { children: [] };
    cycle.children.push(cycle, cycle);
    const { agents } = await ensemble("e")
      .step("deep", () => JSON.parse(DEEP))
      .step("cycle", () => cycle)
      .run("").result;
    expect([agents.deep.error.code, agents.cycle.status]).toEqual(["limit_exceeded", "success"]);
  });

  test("goes back to the model that gave it as arguments", async () => {
    const replies = [{ toolCalls: [{ name: "find", arguments: `{"a": ${DEEP}}` }] }, "Sorry"];
    const find = tool({ description: "Finds.", run: () => "ran" });
    const run = ensemble("e")
      .agent("a", { model: scriptedModel(() => replies.shift()), tools: { find } })
      .run("Go");
    const results = [];
    await run.on("tool-result", (result) => results.push(result.text)).result;
    expect(results).toEqual([expect.stringContaining("more than 500 levels")]);
  });
});
