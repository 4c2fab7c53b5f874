import { describe, expect, test, vi } from "vitest";
import { councilServer } from "../../../packages/council/test/council-server.ts";
import { modelServer } from "../../../packages/runtime/test/support/model-server.ts";
import { agentWith, callingModel, testServer } from "../../../packages/runtime/test/support/tool-use.ts";
import { connect } from "../../mcp/test/support/client.ts";
import { collector } from "./support/collector.ts";
import { overStdio } from "./support/mcp.ts";
import { sandbox } from "./support/sandbox.ts";

const PATIENTLY = { timeout: 30_000 };
const CONTENT = { OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT: "true" };
const INVOKE = ["invoke", "e", "PRIVATE question"];
const never = () => new Promise(() => {});

const tiny = (name, more) => ({ name, provider: "ollama", model: "tiny", ...more });
const ensemble = (name, ...agents) => ({ [`.orchestra/ensembles/${name}.yaml`]: JSON.stringify({ name, agents }) });
const ECHO = ensemble("e", { name: "a", script: "echo PRIVATE answer" });

/** Each case starts a process and may wait for a collector, so they share the time. */
const sideBySide = (cases, check) => Promise.all(cases.map((each) => check(...each)));

async function traced(files = ensemble("e", tiny("a")), { models, ...options } = {}) {
  const { url } = await (models ?? modelServer(() => "PRIVATE answer"));
  const otlp = await collector(options);
  const vendors = { OLLAMA_HOST: url, OPENAI_BASE_URL: `${url}/v1`, OPENAI_API_KEY: "test-key" };
  const env = { ...vendors, ...otlp.env };
  return { ...sandbox(files, env), env, otlp };
}

describe("a run's spans", () => {
  test("nest as the tasks do, under the caller's, with usage and cost, and are marked when reused", async () => {
    const { run, otlp } = await traced({
      ...ensemble(
        "e",
        { name: "list", script: `echo '["x","y"]'` },
        { name: "each", ensemble: "inner", depends_on: ["list"], fan_out: true },
        { name: "lead", provider: "openai", model: "gpt-5.2", depends_on: ["each"] },
      ),
      ...ensemble("inner", tiny("read")),
    });
    const [traceId, parentSpanId] = ["ab".repeat(16), "cd".repeat(8)];
    const env = { TRACEPARENT: `00-${traceId}-${parentSpanId}-01`, OTEL_SERVICE_NAME: "reviews" };
    const { json, stderr } = await run([...INVOKE, "--output-format", "json"], { env });
    expect(stderr).toBe("");
    const read = "invoke_workflow e > fan-out each > invoke_workflow each > invoke_agent read > chat tiny";
    expect(otlp.tree().filter((line) => /chat|script/.test(line))).toEqual([
      read,
      read,
      "invoke_workflow e > invoke_agent lead > chat gpt-5.2",
      "invoke_workflow e > script list",
    ]);
    expect(new Set(otlp.spans.map((span) => span.traceId))).toEqual(new Set([traceId]));
    const cost = json().metadata.usage.totals.total_cost_usd;
    expect(cost).toBeGreaterThan(0);
    expect(otlp.named("invoke_workflow e")).toMatchObject({
      parentSpanId,
      resource: { "service.name": "reviews" },
      attributes: { "orchestra.run.id": json().run_id, "orchestra.total.input_tokens": 33 },
    });
    expect(otlp.named("chat gpt-5.2").attributes).toMatchObject({
      "gen_ai.operation.name": "chat",
      "gen_ai.provider.name": "openai",
      "gen_ai.request.model": "gpt-5.2",
      "gen_ai.request.stream": true,
      "gen_ai.response.finish_reasons": ["stop"],
      "gen_ai.usage.input_tokens": 11,
      "gen_ai.usage.output_tokens": 7,
      "orchestra.cost_usd": expect.closeTo(cost, 6),
    });

    otlp.spans.length = 0;
    await run(["resume", "--from", "lead"]);
    const reused = "invoke_workflow e > reused each > reused each > reused read";
    expect(otlp.tree().filter((line) => /chat|read/.test(line))).toEqual([
      "invoke_workflow e > invoke_agent lead > chat gpt-5.2",
      reused,
      reused,
    ]);
    expect(otlp.named("reused read").attributes).toMatchObject({
      "orchestra.reused": true,
      "orchestra.saved.input_tokens": 11,
    });
    expect(otlp.named("invoke_agent lead").attributes).not.toHaveProperty(["orchestra.reused"]);
    expect(otlp.named("invoke_workflow e")).toMatchObject({
      resource: { "service.name": "orchestra" },
      attributes: { "orchestra.run.resumed_from": json().run_id },
    });
  });

  test("hold no prompt, answer or error message unless asked", async () => {
    const models = modelServer(({ model }) =>
      model === "big" ? { status: 400, body: '{"error":"PRIVATE quotation"}' } : "PRIVATE answer",
    );
    const agents = [tiny("a", { system_prompt: "PRIVATE role" }), tiny("b", { model: "big" })];
    const { run, otlp } = await traced(ensemble("e", ...agents, { name: "s", script: "echo PRIVATE >&2; exit 1" }), {
      models,
    });
    await run(INVOKE);
    expect(otlp.named("chat big")).toMatchObject({ status: { code: 2 }, attributes: { "error.type": "bad_request" } });
    expect(otlp.named("script s").attributes["error.type"]).toBe("script_failed");
    expect(otlp.sent()).not.toContain("PRIVATE");

    otlp.spans.length = 0;
    await run(INVOKE, { env: CONTENT });
    const said = (name) => JSON.parse(otlp.named("chat tiny").attributes[`gen_ai.${name}`]);
    const parts = (text) => [{ type: "text", content: `PRIVATE ${text}` }];
    expect(said("system_instructions")).toEqual(parts("role"));
    expect(said("input.messages")).toEqual([{ role: "user", parts: parts("question") }]);
    expect(said("output.messages")).toEqual([{ role: "assistant", parts: parts("answer"), finish_reason: "stop" }]);
    expect(otlp.named("chat big").status.message).toContain("PRIVATE quotation");
  });

  test("show each turn and tool call, with arguments and results only if asked", async () => {
    const config = { ".orchestra/config.yaml": JSON.stringify({ mcp_servers: { test: testServer() } }) };
    const models = callingModel([["note_add", { text: "PRIVATE" }], ["nope"]]);
    const { run, otlp } = await traced({ ...config, ...ensemble("e", agentWith(["test"])) }, { models });
    await run(INVOKE);
    expect(otlp.tree().filter((line) => /chat|execute/.test(line))).toEqual(
      ["execute_tool nope", "execute_tool note_add", "step > chat tiny", "step > chat tiny"].map(
        (line) => `invoke_workflow e > invoke_agent a > ${line}`,
      ),
    );
    expect(otlp.named("execute_tool nope").attributes["error.type"]).toBe("tool_error");
    expect(otlp.sent()).not.toMatch(/PRIVATE|noted/);

    otlp.spans.length = 0;
    await run(INVOKE, { env: CONTENT });
    expect(otlp.named("execute_tool note_add").attributes).toMatchObject({
      "gen_ai.tool.name": "note_add",
      "gen_ai.tool.call.arguments": '{"text":"PRIVATE"}',
      "gen_ai.tool.call.result": "noted",
    });
  });

  test("count a failed attempt as a call, and note the retry", async () => {
    let calls = 0;
    const busy = { status: 429, headers: { "retry-after": "0" }, body: "{}" };
    const { run, otlp } = await traced(undefined, { models: modelServer(() => (calls++ ? "Fine" : busy)) });
    await run(INVOKE);
    const chats = otlp.spans.filter(({ name }) => name === "chat tiny");
    expect(chats.map(({ attributes }) => attributes["error.type"])).toEqual(["rate_limited", undefined]);
    expect(otlp.named("invoke_agent a").events.map(({ name }) => name)).toEqual(["orchestra.retry"]);
  });

  test("come from a council, an evaluation and a server too", async () => {
    const { run, start, otlp } = await traced({ ...ensemble("e", tiny("a")), "c.csv": "input,expected\nPRIVATE,1\n" });
    const chats = () => otlp.spans.splice(0).filter(({ name }) => name.startsWith("chat ")).length;
    await run(["council", "--models", "a/b,a/bc", "--user-message", "PRIVATE"], { env: (await councilServer()).env });
    expect(chats()).toBe(5);
    await run(["eval", "e", "--cases", "c.csv", "--score", "last_number"]);
    expect(otlp.tree()).toContain("invoke_workflow e.eval > invoke_workflow cases > case");
    expect(chats()).toBeGreaterThan(0);

    const server = start(["serve", "--port", "0"]);
    const [url] = await vi.waitUntil(() => server.output.stderr.match(/http:\S+\/v1/), PATIENTLY);
    const body = JSON.stringify({ model: "e", messages: [{ role: "user", content: "PRIVATE" }] });
    const request = { method: "POST", headers: { "content-type": "application/json" }, body };
    await Promise.all([1, 2].map(() => fetch(`${url}/chat/completions`, request)));
    await vi.waitUntil(() => otlp.spans.length === 6, PATIENTLY);
    expect(new Set(otlp.spans.map(({ traceId }) => traceId)).size).toBe(2);
    expect(otlp.sent()).not.toContain("PRIVATE");
  });

  test("come from the MCP server", async () => {
    const { otlp, env, ...box } = await traced();
    const { client } = await connect(overStdio(box, [], env));
    await client.callTool({ name: "invoke", arguments: { ensemble_name: "e", input_data: "Hi" } });
    await client.close();
    expect(otlp.tree().at(-1)).toBe("invoke_workflow e > invoke_agent a > chat tiny");
  });
});

describe("exporting", () => {
  test.each([
    ["http/protobuf", "/v1/traces", "application/x-protobuf"],
    ["grpc", "/opentelemetry.proto.collector.trace.v1.TraceService/Export", "application/grpc"],
  ])("speaks %s, with headers that no script sees", async (protocol, path, type) => {
    const { run, otlp } = await traced(ensemble("e", { name: "show", script: "printenv" }), { protocol });
    const env = { OTEL_EXPORTER_OTLP_HEADERS: "x-a=SECRET%201", OTEL_EXPORTER_OTLP_TRACES_HEADERS: "x-b=SECRET2" };
    const { stdout, stderr } = await run(INVOKE, { env });
    expect(otlp.requests[0]).toMatchObject({
      path,
      headers: { "content-type": type, "x-a": "SECRET 1", "x-b": "SECRET2" },
    });
    expect(otlp.sent()).toContain("script show");
    expect(stdout).toContain("OTEL_EXPORTER_OTLP_ENDPOINT");
    expect([stdout.includes("SECRET"), stderr]).toEqual([false, ""]);
  });

  test("sends nothing if it is turned off, or the protocol is unknown", async () => {
    const cases = [
      [{ OTEL_SDK_DISABLED: "TRUE" }, /^$/],
      [{ OTEL_TRACES_EXPORTER: "none" }, /^$/],
      [{ OTEL_TRACES_SAMPLER: "always_off" }, /^$/],
      [{ OTEL_EXPORTER_OTLP_PROTOCOL: "post" }, /^warning: Runs are not traced: .*"post".*\n$/],
    ];
    const { run, otlp } = await traced(ECHO);
    await sideBySide(cases, async (env, warning) => {
      const { status, stderr } = await run(INVOKE, { env });
      expect([status, stderr, otlp.requests], JSON.stringify(env)).toEqual([0, expect.stringMatching(warning), []]);
    });
  });

  test("gives one warning and the same result, however the collector fails", async () => {
    const cases = [
      ["is down", {}, {}, "down or too slow"],
      ["never answers", { answer: never }, {}, "down or too slow"],
      ["refuses", { answer: () => 401 }, { OTEL_BSP_MAX_EXPORT_BATCH_SIZE: "1" }, "HTTP status 401"],
      ["falls behind", {}, { OTEL_BSP_MAX_QUEUE_SIZE: "1" }, "more than 1 were waiting"],
      ["speaks gRPC", { protocol: "grpc" }, { OTEL_EXPORTER_OTLP_PROTOCOL: "http/protobuf" }, "PROTOCOL=grpc"],
    ];
    await sideBySide(cases, async (fault, options, env, reason) => {
      const { run, otlp } = await traced(ECHO, options);
      if (fault === "is down") otlp.close();
      const { status, stdout, stderr } = await run(INVOKE, { env });
      expect([status, stdout], fault).toEqual([0, expect.stringContaining("PRIVATE answer")]);
      expect(stderr.trim().split("\n"), fault).toEqual([expect.stringMatching(`^warning: Some spans .*${reason}`)]);
    });
  });

  test("refuses an endpoint that is no HTTP URL, and does not quote it", async () => {
    const { run, env } = await traced();
    const OTEL_EXPORTER_OTLP_ENDPOINT = env.OTEL_EXPORTER_OTLP_ENDPOINT.replace("http://", "ftp://user:SECRET@");
    const { status, stderr } = await run(INVOKE, { env: { OTEL_EXPORTER_OTLP_ENDPOINT } });
    expect([status, stderr]).toEqual([0, expect.stringMatching(/^warning: Runs are not traced: the endpoint .*\n$/)]);
    expect(stderr).not.toContain("SECRET");
  });

  test("waits for the collector after Ctrl-C", async () => {
    const models = await modelServer(never);
    const answer = () => new Promise((resolve) => setTimeout(resolve, 900, 200));
    const { start, otlp } = await traced(undefined, { models, answer });
    const { child, exited } = start(INVOKE);
    await vi.waitUntil(() => models.requests.length, PATIENTLY);
    child.kill("SIGINT");
    expect((await exited).status).toBe(130);
    expect(otlp.tree().at(-1)).toBe("invoke_workflow e > invoke_agent a > chat tiny");
    expect(otlp.named("invoke_workflow e").attributes["orchestra.status"]).toBe("cancelled");
  });

  test("loses nothing of a fan-out of 10,000", async () => {
    // Instances that are skipped end fastest, which is hardest on a queue.
    const each = tiny("a", { depends_on: ["list"], fan_out: true, when: "${input} < 10" });
    const { run, otlp } = await traced({
      "items.json": JSON.stringify(Array.from({ length: 10_000 }, (_, n) => n)),
      ...ensemble("e", { name: "list", script: "cat items.json" }, each),
    });
    const { status, stderr } = await run([...INVOKE, "--no-detailed"]);
    expect([status, stderr]).toEqual([0, ""]);
    expect(new Set(otlp.spans.map(({ spanId }) => spanId)).size).toBe(10_013);
  });
});
