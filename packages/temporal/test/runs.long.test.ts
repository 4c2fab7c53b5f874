import { readdirSync, readFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { expect, it } from "vitest";
import { modelServer } from "../../runtime/test/support/model-server.ts";
import {
  ADDRESS,
  eventually,
  fanOutOver,
  fleet,
  historyTextOf,
  onTemporal,
  projectOf,
  recordOf,
  SMALL,
} from "./support/fleet.ts";

if (!ADDRESS) {
  process.stderr.write(
    "Skipping the tests on Temporal: ORCHESTRA_TEST_TEMPORAL_ADDRESS names no server. See CONTRIBUTING.md.\n",
  );
}

const small = { model_profile: "small" };
const panel = { model_profiles: ["small", "big"] };

const EVERY_KIND = projectOf(
  {
    all: [
      ...fanOutOver(3),
      { name: "again", ensemble: "child", depends_on: ["each"], fan_out: true },
      { name: "poll", vote: { ...panel, samples: 2 } },
      { name: "tiers", cascade: [{ ...panel, accept: "agree" }, { model_profiles: ["big"] }] },
      { name: "board", council: { members: ["small", "big"], chairman: "big" }, output_format: "text" },
      { name: "rounds", loop: { body: "child", max_iterations: 2, carry: `\${input}!` } },
      { name: "route", script: `echo '{"target": "child"}'` },
      { name: "routed", dispatch: `\${route.target}`, targets: ["child"], depends_on: ["route"] },
      { name: "never", ...small, depends_on: ["route"], when: `\${route.target} == "other"` },
      { name: "user", ...small, tools: [{ script: "tool.mjs", description: "Counts." }] },
      { name: "rescued", provider: "ollama", model: "broken", fallback_model_profile: "small" },
      { name: "fails", script: "echo no >&2; exit 3" },
      { name: "late", ensemble: "sleeper", timeout_seconds: 1 },
      { name: "approve", ask: "Go on?", approval: true },
      { name: "last", ...small, depends_on: ["again", "fails", "approve", "rescued"] },
    ],
    child: [{ name: "inner", ...small }],
    sleeper: [
      { name: "first", script: "sleep 30" },
      { name: "second", ...small, depends_on: ["first"] },
    ],
  },
  { big: { ...SMALL, model: "big" } },
  { ".orchestra/scripts/tool.mjs": "console.log(42)" },
);

function answerByQuestion({ model, user, body }) {
  if (model === "broken") return { status: 400, body: '{"error": "no"}' };
  if (user.includes("FINAL RANKING")) return "FINAL RANKING:\n1. Response A\n2. Response B";
  if (!body.tools?.length) return `${model} read ${user.length}`;
  if (body.messages.at(-1).role === "tool") return `the tool said ${body.messages.at(-1).content}`;
  const message = { content: "", tool_calls: [{ function: { name: "tool", arguments: {} } }] };
  return { status: 200, body: `${JSON.stringify({ message, done: true, eval_count: 7 })}\n` };
}

const timeless = (value) =>
  JSON.parse(
    JSON.stringify(value, (key, each) => (/duration|_at$|time|_ms$|Ms$|seconds/i.test(key) ? undefined : each)),
  );

const ASKING = projectOf({
  send: [
    { name: "draft", ...small },
    { name: "approve", ask: `Send \${draft}?`, approval: true, depends_on: ["draft"] },
    { name: "sent", ...small, depends_on: ["draft", "approve"] },
  ],
});

onTemporal("a run on Temporal", () => {
  it("gives what one process gives, for every kind of agent", async () => {
    const ollama = await modelServer(answerByQuestion);
    const { caller, worker, invoke, journalOf, store } = await fleet(EVERY_KIND, { ollama });
    await Promise.all([worker(), worker()]);
    const flags = ["hello", "--answer", "approve=yes"];
    const local = caller.start(["invoke", "all", "--output-format", "json", ...flags], {
      env: { OLLAMA_HOST: ollama.url },
    });
    const here = await recordOf(local, 1);
    const asked = () =>
      ollama.requests
        .splice(0)
        .map(({ body }) => JSON.stringify(body))
        .sort();
    const askedHere = asked();
    const there = await recordOf(invoke("all", ...flags), 1);

    const failed = Object.keys(there.results).filter((name) => there.results[name].status !== "success");
    expect(failed).toEqual(["never", "fails", "late", "last"]);
    expect(there.results.last).toMatchObject({ status: "partial", missing: ['"fails" failed'] });
    expect(timeless(there.results)).toEqual(timeless(here.results));
    expect(timeless(there.metadata.usage)).toEqual(timeless(here.metadata.usage));
    expect(asked()).toEqual(askedHere);
    const outline = ({ run_id }) =>
      journalOf(run_id)
        .map(({ type, agent, fingerprint }) => JSON.stringify([agent, type, fingerprint]))
        .sort();
    expect(outline(there)).toEqual(outline(here));
    expect(readdirSync(store)).toEqual([".gitignore"]);
  });

  it("sends a profile's tasks to its queue, and keeps keys, prompts and large values out of the history", async () => {
    const [ollama, gpu] = [await modelServer(), await modelServer(({ user }) => `${user}!`)];
    const profiles = { large: { ...SMALL, task_queue: "gpu" } };
    const agents = [
      { name: "echo", model_profile: "large" },
      { name: "size", script: "size.mjs", depends_on: ["echo"] },
    ];
    const size = `import { json } from "node:stream/consumers";
      const { dependencies } = await json(process.stdin);
      console.log(JSON.stringify([dependencies.echo.response.length, process.env.TEMPORAL_GRPC_META_TOKEN ?? null]));`;
    const files = projectOf({ big: agents }, profiles, {
      ".orchestra/scripts/size.mjs": size,
      "in.txt": "confidential ".repeat(250_000).trim(),
    });
    const { worker, invoke, workflowOf } = await fleet(files, { ollama });
    await worker({ env: { TEMPORAL_GRPC_META_TOKEN: "temporal-secret" } });

    const refused = await invoke("big", "-f", "in.txt").exited;
    expect(refused.stderr).toContain(`No worker serves the queue "gpu"`);
    expect(refused.stderr).toContain(`orchestra worker --temporal ${ADDRESS} --task-queue gpu`);
    expect(refused.status).toBe(2);

    await worker({ flags: ["--task-queue", "gpu"], env: { OLLAMA_HOST: gpu.url, OLLAMA_API_KEY: "worker-secret" } });
    const record = await recordOf(invoke("big", "-f", "in.txt"));
    expect(record.results.size.response).toEqual([3_250_000, null]);
    expect([ollama.requests.length, gpu.requests.length]).toEqual([0, 1]);
    const bytes = await historyTextOf(workflowOf(record.run_id));
    expect(bytes).toContain("orchestra/gpu");
    expect(bytes).not.toMatch(/secret|confidential/);
    expect(bytes.length).toBeLessThan(20_000);
  });

  it("waits for a person without a caller, and takes the answer as a signal", async () => {
    const ollama = await modelServer();
    const { caller, worker, invoke, resume, workflowOf, journalOf } = await fleet(ASKING, { ollama });
    await worker();
    const { run_id: id } = await recordOf(invoke("send", "hi", "--detach"));
    const waiting = await recordOf(resume(), 3);
    expect(waiting.needs).toMatchObject([{ agent: "approve", question: "Send tiny says hello?" }]);
    expect((await workflowOf(id).describe()).status.name).toBe("RUNNING");
    expect((await resume("--no-temporal").exited).stderr).toContain("This run is on Temporal");
    expect((await recordOf(resume("--answer", "approve=perhaps"), 3)).needs[0].because).toContain("is not one of");

    const ended = await recordOf(resume("--answer", "approve=yes"));
    expect([ended.run_id, ended.results.sent.status, ollama.requests.length]).toEqual([id, "success", 2]);
    const { events } = await workflowOf(id).fetchHistory();
    expect(events.filter((event) => event.workflowExecutionSignaledEventAttributes)).toHaveLength(2);
    expect(journalOf(id).flatMap(({ type, agent }) => (type === "task-end" ? agent : []))).toEqual([
      "draft",
      "approve",
      "sent",
    ]);

    const typed = await caller.run(["invoke", "send", "hi", "--temporal", ADDRESS, "--output-format", "json"], {
      stdin: "yes\n",
    });
    expect(typed.json().results.sent.status).toBe("success");
  });

  it("holds one budget over all workers, and goes on under a higher cap", async () => {
    let [inFlight, most] = [0, 0];
    const ollama = await modelServer(async () => {
      most = Math.max(most, ++inFlight);
      await setTimeout(200);
      inFlight--;
      return "ok";
    });
    // Each call reserves about 76 tokens, and uses 18.
    const { worker, invoke, resume } = await fleet(projectOf({ many: fanOutOver(20, { max_tokens: 10 }) }), { ollama });
    await Promise.all([worker(), worker()]);
    const stopped = await recordOf(invoke("many", "--max-tokens-total", "200"), 3);
    expect([ollama.requests.length, stopped.budget.charged_tokens]).toEqual([7, 7 * 18]);
    expect(most).toBeLessThanOrEqual(2);

    const ended = await recordOf(resume("--max-tokens-total", "5000"));
    expect([ollama.requests.length, ended.budget.charged_tokens]).toEqual([20, 20 * 18]);
    expect(ended.metadata.usage.reused.total_tokens).toBe(7 * 18);
  });

  it("runs the bundled library's ensembles, whose scripts the add-on has its own copy of", async () => {
    const ollama = await modelServer();
    const { worker, invoke } = await fleet(projectOf({}, { local: SMALL }), { ollama });
    await worker();
    const { stdout, stderr } = await invoke("classify-and-route", "Where is my receipt?").exited;
    expect(stdout, stderr).toMatch(/^{/);
    expect(JSON.parse(stdout).results.split.status).toBe("success");
  });

  it("retries a failing call in one layer only", async () => {
    const ollama = await modelServer(() => ({ status: 503, body: '{"error": "busy"}' }));
    const { worker, invoke } = await fleet(projectOf({ one: [{ name: "a", ...small }] }), { ollama });
    await worker();
    expect((await recordOf(invoke("one", "hi"), 1)).results.a.status).toBe("failed");
    expect(ollama.requests).toHaveLength(3);
  });

  it("is cancelled by Ctrl-C, scripts included, and keeps what had finished", async () => {
    const ollama = await modelServer();
    const slow = {
      name: "slow",
      script: "test -e pid || { echo $$ > pid; exec sleep 60; }; echo done",
      depends_on: ["quick"],
    };
    const { worker, invoke, resume, workflowOf } = await fleet(
      projectOf({ two: [{ name: "quick", ...small }, slow] }),
      { ollama },
    );
    const { machine } = await worker();
    const started = invoke("two", "hi");
    const pid = await eventually(() => Number(readFileSync(machine.path("pid"), "utf8").match(/\d+/)[0]));
    started.child.kill("SIGINT");
    const cancelled = await recordOf(started, 130);
    expect(cancelled.results).toMatchObject({ quick: { status: "success" }, slow: { status: "cancelled" } });
    expect((await workflowOf(cancelled.run_id).describe()).status.name).toBe("CANCELLED");
    await eventually(() => expect(() => process.kill(pid, 0)).toThrow());

    expect((await recordOf(resume())).results.slow.response).toBe("done");
    expect(ollama.requests).toHaveLength(1);
  });
});
