import { existsSync, readdirSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test, vi } from "vitest";
import {
  CALL_COST,
  configFor,
  REFUSED,
  TRIAGE,
  tableOf,
  tickets,
} from "../../../packages/runtime/test/support/maps.ts";
import { modelServer } from "../../../packages/runtime/test/support/model-server.ts";
import { sandbox } from "./support/sandbox.ts";

const MAP = ["map", "triage", "--rows", "rows.csv", "-o", "out.csv"];
const SLOTS = 4;

async function project(bodies, answer = ({ user }) => user.toUpperCase(), files = {}) {
  const server = await modelServer(answer);
  const box = sandbox({
    ".orchestra/config.yaml": configFor(server.url),
    ".orchestra/ensembles/triage.yaml": TRIAGE,
    "rows.csv": tableOf(bodies),
    ...files,
  });
  const column = (at) =>
    box
      .read("out.csv")
      .trimEnd()
      .split("\n")
      .slice(1)
      .map((line) => line.split(",").at(at));
  return { ...box, server, column };
}

test("reads standard input, writes standard output, and exits with 4 for a failed row", async () => {
  const { run, server } = await project([], ({ user }) => (user === "bad" ? REFUSED : user.toUpperCase()));
  const stdin = '{"id":1234567890123456789,"input":"a"}\n{"id":3.10,"input":"bad"}\n';
  const { status, stdout, stderr } = await run(["map", "triage"], { stdin });
  expect([status, stdout.split("\n")[0]]).toEqual([
    4,
    '{"id":1234567890123456789,"input":"a","output":"A","status":"success","error":null,"cost_usd":0.018}',
  ]);
  expect(stderr).toMatch(/standard input:2: label failed.*2 rows: 1 answered, 1 failed.*run the same command again/s);
  expect([(await run(["map", "triage", "--allow-partial"], { stdin })).status, server.requests.length]).toEqual([0, 3]);
});

test("stops at a cap with 3, and resume goes on under a higher one", async () => {
  const { run, column } = await project(tickets(30));
  const stopped = await run([...MAP, "--max-cost", "0.2", "--output-format", "json"]);
  const { rows, resume_command } = stopped.json();
  expect([stopped.status, column(3).filter((status) => status === "pending").length]).toEqual([3, rows.pending]);
  expect(stopped.stderr).toContain("run the same command again, with a higher --max-cost");
  const resumed = await run([...resume_command.split(" ").slice(1, 3), "--max-cost", "1"]);
  expect([resumed.status, resumed.stderr]).toEqual([0, expect.stringContaining("the map has cost $0.5400")]);
});

test("writes what it has at Ctrl-C, and shows its progress on a terminal", async () => {
  const { inTerminal, column } = await project(tickets(30), ({ user }) =>
    user === "ticket-7" ? new Promise(() => {}) : user,
  );
  const { child, output, exited } = inTerminal(MAP);
  await vi.waitFor(() => expect(output.stdout).toMatch(/29 of 30 rows, .* a second, .* left/), 20_000);
  expect(output.stdout).toContain("$0.5220 so far, $0.5400 projected, 0 failed");
  child.stdin.write("\x03");
  expect((await exited).status).toBe(130);
  expect(column(3)).toEqual(tickets(30).map((_, at) => (at === 7 ? "pending" : "success")));
});

test("after kills, has every row once and in its place, repeats only calls in flight, and keeps to its cap", async () => {
  const { start, run, server, column, path } = await project(tickets(400));
  const killAt = async (calls, flags) => {
    const { child, exited } = start([...MAP, ...flags]);
    while (server.requests.length < calls && child.exitCode === null) await sleep(1);
    child.kill("SIGKILL");
    await exited;
  };
  for (const calls of [1, 37, 120]) await killAt(calls, ["--max-cost", "4"]);
  expect(existsSync(path("out.csv"))).toBe(false);
  expect((await run([...MAP, "--max-cost", "4"])).status).toBe(3);
  expect(server.requests.length * CALL_COST).toBeLessThanOrEqual(4);

  await killAt(300, []);
  expect((await run(MAP)).status).toBe(0);
  expect(column(2)).toEqual(tickets(400).map((each) => each.toUpperCase()));
  expect(column(-1).filter((cost) => Number(cost) < CALL_COST)).toEqual([]);
  expect(server.requests.length).toBeLessThanOrEqual(400 + 4 * SLOTS);
  expect(readdirSync(path(".")).sort()).toEqual([".orchestra", "out.csv", "rows.csv"]);
});

test("after a kill, runs no finished script again", async () => {
  const yaml = `agents:
  - { name: send, script: "echo sent >> sent.txt; echo ok" }
  - { name: label, model_profile: paid, depends_on: [send], prompt: "\${input}" }`;
  let isHeld = true;
  const answer = ({ user }) => (isHeld ? new Promise(() => {}) : user);
  const { start, run, server, read } = await project(tickets(3), answer, { ".orchestra/ensembles/triage.yaml": yaml });
  const { child, exited } = start(MAP);
  await vi.waitFor(() => expect(server.requests).toHaveLength(3), 20_000);
  child.kill("SIGKILL");
  await exited;
  isHeld = false;
  expect([(await run(MAP)).status, read("sent.txt")]).toEqual([0, "sent\n".repeat(3)]);
});
