import { expect, onTestFinished, test } from "vitest";
import { addressesOf, batchConfig, batchServer, KEYS } from "../../../packages/runtime/test/support/batch-server.ts";
import { tableOf, tickets } from "../../../packages/runtime/test/support/maps.ts";
import { sandbox } from "./support/sandbox.ts";

const MAP = ["map", "triage", "--rows", "rows.csv", "-o", "out.csv", "--output-format", "json"];
const EVAL = ["eval", "triage", "--cases", "cases.csv", "--no-baselines", "--output-format", "json"];

async function project(vendor) {
  const server = await batchServer(({ user }) => user);
  onTestFinished(server.stop);
  const files = {
    ".orchestra/config.yaml": batchConfig(server),
    ".orchestra/ensembles/triage.yaml": `agents: [{ name: label, model_profile: ${vendor} }]`,
    "rows.csv": tableOf(tickets(5)),
    "cases.csv": `input,expected\n${tickets(5)
      .map((each) => `${each},${each}\n`)
      .join("")}`,
  };
  const box = sandbox(files, { ...KEYS, ...addressesOf(server) });
  /** Kills the command when the server gets a request that `matches`, which it carries out first if `isHandled`. */
  const killAt = async (args, matches, isHandled) => {
    const { child, exited } = box.start(args);
    server.intercept = async (request) => {
      if (!matches(request)) return undefined;
      if (isHandled) await request.handle();
      child.kill("SIGKILL");
      return exited.then(() => "cut");
    };
    expect((await exited).status).toBeNull();
    server.intercept = undefined;
  };
  return { ...box, server, killAt };
}

const isCreation = (request) => request.isCreation;

test("a map that is killed before it has its batch's id, and again while it collects, submits once", async () => {
  const { run, killAt, server } = await project("anthropic");
  await killAt([...MAP, "--batch"], isCreation, true);
  let reads = 0;
  await killAt([...MAP, "--batch"], ({ route }) => route.endsWith("/results") && ++reads === 2);
  const { status, json } = await run([...MAP, "--batch"]);
  expect([status, json().rows.success, json().cost_usd]).toEqual([0, 5, 0.054]);
  expect([server.jobs.length, server.ordinary.length]).toEqual([1, 1]);
});

test("an evaluation that is killed before its batch is made submits it the next time", async () => {
  const { run, killAt, server } = await project("openai");
  await killAt([...EVAL, "--batch"], isCreation, false);
  const { status, json } = await run([...EVAL, "--batch"]);
  expect([status, json().systems[0].correct, server.jobs.length, server.ordinary.length]).toEqual([0, 5, 1, 1]);
});

test("--no-wait exits with 3 and says how to go on, and resume can cancel", async () => {
  const { run, server } = await project("gemini");
  server.isHeld = true;
  const { status, stderr } = await run([...MAP, "--batch", "--no-wait"]);
  expect(status).toBe(3);
  expect(stderr).toMatch(/waits for batches\/job0 \(4 calls to gemini.*run the same command again/s);
  const cancelled = await run(["resume", "--cancel-batch"]);
  expect([cancelled.status, server.jobs[0].isCancelled, server.jobs.length]).toEqual([3, true, 1]);
});
