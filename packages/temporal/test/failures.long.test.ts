import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { dirname, join } from "node:path";
import { Connection } from "@temporalio/client";
import { expect, it, onTestFinished } from "vitest";
import { CLI, sandbox } from "../../../apps/cli/test/support/sandbox.ts";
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

const TEMPORAL = process.env.ORCHESTRA_TEST_TEMPORAL_CLI;

const answersTo = (count) => Array.from({ length: count }, (_, index) => `got ${index}`);

/** Answers `count` calls, and holds the rest until it is opened. */
async function gatedModel(count) {
  let open;
  const opened = new Promise((resolve) => (open = resolve));
  const server = await modelServer(async ({ user }) => {
    if (server.requests.length > count) await opened;
    return `got ${user}`;
  });
  return { ...server, open, held: (more) => eventually(() => expect(server.requests).toHaveLength(count + more)) };
}

async function freeAddress() {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return `127.0.0.1:${port}`;
}

onTemporal("a run on Temporal", () => {
  it("asks before it repeats an approved action whose worker died", async () => {
    const outbox = sandbox({ sent: "" });
    const script = `echo mail >> '${outbox.path("sent")}'; sleep "$PAUSE"`;
    const agents = [
      { name: "approve", ask: "Send?", approval: true },
      { name: "send", script, depends_on: ["approve"] },
    ];
    const { worker, invoke, resume } = await fleet(projectOf({ mail: agents }));
    const victim = await worker({ env: { PAUSE: "60" } });
    const started = invoke("mail", "--answer", "approve=yes");
    await eventually(() => expect(outbox.read("sent")).toBe("mail\n"));
    victim.child.kill("SIGKILL");
    await worker({ env: { PAUSE: "0" } });

    expect((await recordOf(started, 3)).needs).toMatchObject([{ agent: "send", approval: true }]);
    expect(outbox.read("sent")).toBe("mail\n");
    await recordOf(resume("--answer", "send=yes"));
    expect(outbox.read("sent")).toBe("mail\nmail\n");
  });

  // A stopped process keeps its connections open, as a machine that has vanished does.
  it.each(["SIGKILL", "SIGSTOP"])(
    "hands on a worker's tasks after %s, and repeats no finished call",
    async (signal) => {
      const [doomed, ollama] = [await gatedModel(2), await gatedModel(0)];
      const { worker, invoke } = await fleet(projectOf({ many: fanOutOver(10, { max_tokens: 10 }) }), { ollama });
      const flags = ["--slots", "2"];
      const [victim] = await Promise.all([worker({ flags, env: { OLLAMA_HOST: doomed.url } }), worker({ flags })]);
      const started = invoke("many", "--max-tokens-total", "5000");
      await doomed.held(2);
      victim.child.kill(signal);
      ollama.open();

      const record = await recordOf(started);
      expect(record.results.each.response).toEqual(answersTo(10));
      const finished = [...doomed.requests.slice(0, 2), ...ollama.requests].map(({ user }) => `got ${user}`);
      expect(finished.sort()).toEqual(answersTo(10));
      expect(record.budget.charged_tokens).toBe(10 * 18 + 2 * 75);
    },
  );

  it("stops, and does not hang, when the budget's last room was lost with a worker", async () => {
    const [doomed, ollama] = [await gatedModel(0), await modelServer()];
    const { worker, invoke } = await fleet(projectOf({ many: fanOutOver(3, { max_tokens: 10 }) }), { ollama });
    const flags = ["--slots", "1"];
    const victim = await worker({ flags, env: { OLLAMA_HOST: doomed.url } });
    const started = invoke("many", "--max-tokens-total", "100");
    await doomed.held(1);
    victim.child.kill("SIGKILL");
    await worker({ flags });
    expect((await recordOf(started, 3)).budget.charged_tokens).toBe(75);
    expect(ollama.requests).toEqual([]);
  });

  it.each(["SIGKILL", "SIGHUP"])("outlives a caller that gets %s, and is recorded once", async (signal) => {
    const ollama = await gatedModel(3);
    const { worker, invoke, resume, journalOf } = await fleet(projectOf({ many: fanOutOver(8) }), { ollama });
    await worker({ flags: ["--slots", "1"] });
    const started = invoke("many");
    await ollama.held(1);
    started.child.kill(signal);
    await started.exited;
    ollama.open();
    await ollama.held(5);

    const record = await recordOf(resume());
    expect(record.results.each.response).toEqual(answersTo(8));
    expect(ollama.requests).toHaveLength(8);
    const count = (wanted) => journalOf(record.run_id).filter(({ type }) => type === wanted).length;
    expect(["run-start", "call-end", "task-end", "run-end"].map(count)).toEqual([1, 8, 10, 1]);
  });

  it.skipIf(!TEMPORAL)("goes on when the server is killed and restarted from its database", async () => {
    const [address, { home, path }] = [await freeAddress(), sandbox()];
    const startServer = async () => {
      const where = ["--ip", "127.0.0.1", "--port", address.split(":")[1], "--db-filename", path("temporal.db")];
      const server = spawn(TEMPORAL, ["server", "start-dev", "--headless", ...where], {
        env: { HOME: home },
        stdio: "ignore",
      });
      onTestFinished(() => server.kill("SIGKILL"));
      await eventually(async () => (await Connection.connect({ address, connectTimeout: 500 })).close());
      return server;
    };
    const server = await startServer();
    const ollama = await gatedModel(3);
    const { worker, invoke } = await fleet(projectOf({ many: fanOutOver(8) }), { ollama, address });
    await worker({ flags: ["--slots", "2"] });
    const started = invoke("many");
    await ollama.held(2);
    server.kill("SIGKILL");
    // These two finish while there is no server to tell.
    ollama.open();
    await eventually(() => expect(started.output.stderr).toContain("waits for its server"));
    await startServer();

    expect((await recordOf(started)).results.each.response).toEqual(answersTo(8));
    expect(ollama.requests).toHaveLength(8);
  });

  it("names a worker whose script or store is not the caller's, and goes on once it is mended", async () => {
    const script = ".orchestra/scripts/say.mjs";
    const files = projectOf({ one: [{ name: "say", script: "say.mjs" }] }, {}, { [script]: "console.log('new')" });
    const { worker, invoke, resume } = await fleet(files);
    const { machine, child } = await worker({ changes: { [script]: "console.log('old')" } });
    const stale = await invoke("one").exited;
    expect(stale.stderr).toMatch(
      new RegExp(`The worker ${child.pid} on .* differs from the caller in the script of "say"`),
    );
    expect(stale.status).toBe(2);

    machine.write({ [script]: files[script] });
    expect((await recordOf(resume())).results.say.response).toBe("new");
    expect((await invoke("one", "--store", "elsewhere").exited).stderr).toContain("does not find the run in its store");
  });

  it("refuses to follow a run in another format, and continues it from its journal as the message says", async () => {
    const agents = [
      { name: "draft", model_profile: "small" },
      { name: "approve", ask: "Send?", approval: true, depends_on: ["draft"] },
    ];
    const ollama = await modelServer();
    const { worker, invoke, resume, store, client } = await fleet(projectOf({ send: agents }), { ollama });
    await worker();
    await recordOf(invoke("send", "hi"), 3);
    const request = join(store, readdirSync(store).sort().at(-1), "request.jsonl");
    writeFileSync(request, readFileSync(request, "utf8").replace(/"format":\d+/, '"format":1'));

    const { stderr, status } = await resume().exited;
    expect([status, stderr]).toEqual([2, expect.stringContaining("Resume it with the release that started it")]);
    const [, workflow, placement] = stderr.match(/--workflow-id (\S+), and delete (\S+)/);
    await client.workflow.getHandle(workflow).terminate();
    rmSync(placement);
    await recordOf(resume("--temporal", ADDRESS, "--answer", "approve=yes"));
    expect(ollama.requests).toHaveLength(1);
  });

  it("refuses a worker whose profile has another price or other options", async () => {
    const ollama = await modelServer();
    const priced = (more) =>
      projectOf({ one: [{ name: "a", model_profile: "paid" }] }, { paid: { ...SMALL, cost_per_token: 1e-6, ...more } });
    const { worker, invoke } = await fleet(priced(), { ollama });
    const { machine } = await worker();
    for (const change of [{ cost_per_token: 0 }, { options: { seed: 1 } }]) {
      machine.write(priced(change));
      const { stderr } = await invoke("one", "hi", "--max-cost", "1").exited;
      expect(stderr).toContain('differs from the caller in the profile of "a"');
    }
    expect(ollama.requests).toEqual([]);
  });

  it("keeps the lines of a worker's faulty file out of the history", async () => {
    const asking = (prompt) => projectOf({ one: [{ name: "a", model_profile: "small", prompt }] });
    const { worker, invoke, workflowOf } = await fleet(asking("hi"));
    const { output } = await worker({ changes: asking(`confidential \${typo}`) });
    const { stderr } = await invoke("one").exited;
    expect(stderr).toContain('cannot load "one"');
    await eventually(() => expect(output.stderr).toContain("confidential"));
    const history = await historyTextOf(workflowOf(stderr.match(/resume (one\/\S+)/)[1]));
    expect(history).toContain("cannot load");
    expect(history).not.toContain("confidential");
  });

  it("needs a worker on the default queue for the tools of a model on another", async () => {
    const agents = [{ name: "a", model_profile: "large", tools: [{ script: "tool.mjs", description: "Counts." }] }];
    const profiles = { large: { ...SMALL, task_queue: "gpu" } };
    const { invoke } = await fleet(projectOf({ one: agents }, profiles, { ".orchestra/scripts/tool.mjs": "" }));
    expect((await invoke("one", "hi").exited).stderr).toContain('No worker serves the queues "gpu", "default"');
  });

  it("says what to do about no worker, no such namespace and no server", async () => {
    const { caller, invoke } = await fleet(projectOf({ one: [{ name: "say", script: "echo hi" }] }));
    const nowhere = await freeAddress();
    const ended = await Promise.all([
      invoke("one").exited,
      caller.run(["invoke", "one", "--temporal", ADDRESS], { env: { TEMPORAL_NAMESPACE: "absent" } }),
      caller.run(["invoke", "one", "--temporal", nowhere]),
      caller.run(["worker", "--temporal", nowhere]),
    ]);
    expect(ended).toMatchObject([
      { status: 2, stderr: expect.stringContaining(`orchestra worker --temporal ${ADDRESS}\nNothing was run.`) },
      { status: 2, stderr: expect.stringContaining('has no namespace "absent"') },
      { status: 2, stderr: expect.stringMatching(/does not answer(?!.*DEADLINE).*temporal server start-dev/) },
      { status: 2, stderr: expect.stringContaining("temporal server start-dev") },
    ]);
  });
});

it("says how to install the package where the CLI is without it", async () => {
  const { root, path, home } = sandbox({ "package.json": '{"type": "module"}' });
  cpSync(dirname(CLI), path("dist"), { recursive: true });
  const child = spawn(process.execPath, ["dist/index.js", "worker", "--temporal", await freeAddress()], {
    cwd: root,
    env: { HOME: home },
  });
  const [stderr, [status]] = await Promise.all([child.stderr.toArray(), once(child, "close")]);
  expect(stderr.join("")).toContain("needs @orchestra/temporal, which is not installed");
  expect(status).toBe(2);
});
