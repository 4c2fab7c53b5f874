import { readdirSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { tableOf, tickets } from "../../runtime/test/support/maps.ts";
import { modelServer } from "../../runtime/test/support/model-server.ts";
import { ADDRESS, eventually, fleet, onTemporal, projectOf, recordOf, SMALL } from "./support/fleet.ts";

const MAP = [
  "map",
  "triage",
  "--rows",
  "rows.csv",
  "-o",
  "out.jsonl",
  "--output-format",
  "json",
  "--temporal",
  ADDRESS,
];

const LABEL = { name: "label", model_profile: "small" };

const rowsIn = (caller) => caller.read("out.jsonl").trim().split("\n").map(JSON.parse);

onTemporal("a map on Temporal", () => {
  test("spreads calls and scripts over workers, is not stalled by a slow row, and survives a lost worker", async () => {
    const agents = [LABEL, { name: "where", script: "echo $WORKER", env: ["WORKER"], depends_on: ["label"] }];
    const { caller, worker, store } = await fleet(
      projectOf({ triage: agents }, {}, { "rows.csv": tableOf(tickets(40)) }),
    );
    let held;
    const start = async (name) => {
      const server = await modelServer(({ user }) => {
        if (user !== "ticket-0" || held) return sleep(100, user);
        held = name;
        return new Promise(() => {});
      });
      return { server, ...(await worker({ env: { WORKER: name, OLLAMA_HOST: server.url } })) };
    };
    const workers = { a: await start("a"), b: await start("b") };
    const calls = () => workers.a.server.requests.length + workers.b.server.requests.length;
    const mapping = caller.start(MAP);
    await eventually(() => expect(calls()).toBe(40));
    await sleep(2000);
    workers[held].child.kill("SIGKILL");

    expect((await recordOf(mapping)).rows.success).toBe(40);
    expect([new Set(rowsIn(caller).map(({ output }) => output)), calls()]).toEqual([new Set(["a", "b"]), 41]);
    expect(readdirSync(store)).toEqual([".gitignore"]);
  });

  test("keeps to one rate and one cap over all workers, goes on after a kill, and buys no answer twice", async () => {
    const ollama = await modelServer(({ user }) => user);
    const files = projectOf({ triage: [LABEL] }, {}, { "rows.csv": tableOf(tickets(30)) });
    const configWith = (rate) => ({
      ".orchestra/config.yaml": JSON.stringify({
        model_profiles: { small: { ...SMALL, max_tokens: 10, cost_per_token: 0.001 } },
        providers: { ollama: rate },
      }),
    });
    const { caller, worker, store } = await fleet({ ...files, ...configWith({ requests_per_minute: 6 }) }, { ollama });
    await Promise.all([worker(), worker()]);
    const limited = caller.start(MAP);
    await eventually(() => expect(ollama.requests.length).toBeGreaterThan(0));
    await sleep(2000);
    expect(ollama.requests.length).toBeLessThanOrEqual(6);
    limited.child.kill("SIGKILL");
    await limited.exited;

    caller.write(configWith({}));
    await recordOf(caller.start([...MAP, "--max-cost", "0.4"]), 3);
    expect(ollama.requests.length * 0.018).toBeLessThanOrEqual(0.4);
    await recordOf(caller.start(MAP));
    expect([rowsIn(caller).map(({ output }) => output), ollama.requests.length]).toEqual([tickets(30), 30]);
    expect(readdirSync(store)).toEqual([".gitignore"]);
  });

  test("stops at its first rows if a worker's ensemble is another", async () => {
    const ollama = await modelServer();
    const { caller, worker } = await fleet(projectOf({ triage: [LABEL] }, {}, { "rows.csv": tableOf(tickets(60)) }), {
      ollama,
    });
    await worker({ changes: projectOf({ triage: [{ ...LABEL, system_prompt: "Other" }] }) });
    const { reasons } = await recordOf(caller.start(MAP), 1);
    expect([reasons.join(), ollama.requests]).toEqual([expect.stringContaining("differs from the caller"), []]);
  });
});
