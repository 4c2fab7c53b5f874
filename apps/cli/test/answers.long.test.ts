import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { councilServer } from "../../../packages/council/test/council-server.ts";
import { modelServer } from "../../../packages/runtime/test/support/model-server.ts";
import { sandbox } from "./support/sandbox.ts";

const PRICE = "cost_per_token: 0.001";
const FOLDER = ".orchestra/artifacts/.answers";
const ASK = ["invoke", "solver", "Why?", "--reuse"];
const EVAL = ["eval", "solver", "--cases", "cases.csv", "--no-baselines"];

async function setUp(answer) {
  const { url, requests } = await modelServer(answer);
  const files = {
    ".orchestra/config.yaml": `model_profiles: { small: { provider: ollama, model: tiny, ${PRICE} } }`,
    ".orchestra/ensembles/solver.yaml": "agents: [{ name: answer, model_profile: small }]",
    "cases.csv": `input,expected\n${Array.from({ length: 12 }, (_, n) => `case ${n},yes\n`).join("")}`,
  };
  return { ...sandbox(files, { OLLAMA_HOST: url }), requests };
}

test("invoke --reuse says what it saved, and answers shows and prunes it", async () => {
  const { run, path, requests } = await setUp();
  expect((await run(["answers"])).stderr).toContain("No answers are stored");
  await run(ASK);
  expect((await run(ASK)).stderr).toContain("From the answer store: 1 call, $0.018");
  expect([requests.length, readdirSync(path(FOLDER))]).toEqual([1, ["answers.db"]]);
  expect((await run(["answers"])).stdout).toMatch(/ollama\/tiny +1 +[\d.]+ kB +\$0\.018/);
  expect((await run(["answers", "prune"])).status).toBe(2);
  expect((await run(["answers", "prune", "--all"], { stdin: "n\n" })).stderr).toContain("Nothing was removed");
  const pruned = await run(["answers", "prune", "--model", "tiny", "--yes", "--output-format", "json"]);
  expect(pruned.json().removed).toMatchObject({ answers: 1, cost_usd: 0.018 });
  await run(ASK);
  expect(requests).toHaveLength(2);
});

test("only a command that uses the store loads its database", async () => {
  const { run } = await setUp();
  const report = "process.on('exit',()=>console.error(process.report.getReport().sharedObjects.join()))";
  const env = { NODE_OPTIONS: `--import=data:text/javascript,${report}` };
  const loads = async (args) => (await run(args, { env })).stderr.includes("libsql");
  expect([await loads(ASK), await loads(ASK.slice(0, -1)), await loads(["--version"])]).toEqual([true, false, false]);
});

test("an evaluation that is killed repeats only the call in flight, and --fresh asks anew", async () => {
  let killed;
  const { run, start, requests } = await setUp(() => {
    if (requests.length === 5) killed.child.kill("SIGKILL");
    return "yes";
  });
  killed = start([...EVAL, "--max-concurrent", "1"]);
  await killed.exited;
  expect((await run(EVAL)).stdout).toMatch(/paid for 8 calls \(\$0\.14\d*\), and the answer store saved 4 calls/);
  const { paid, from_store } = (await run([...EVAL, "--fresh", "--output-format", "json"])).json();
  expect([paid.calls, from_store.calls, requests.length]).toEqual([12, 0, 25]);
});

test("a damaged store gives one warning, and the evaluation goes on", async () => {
  const { run, write } = await setUp(() => "yes");
  write({ [`${FOLDER}/answers.db`]: "garbage ".repeat(100) });
  const { status, stdout, stderr } = await run(EVAL);
  expect([status, stderr.match(/answer store failed/g)]).toEqual([0, ["answer store failed"]]);
  expect(stdout).toContain("12/12");
});

test("council --reuse makes no call the second time", async () => {
  const { env } = await councilServer();
  const { run } = sandbox({}, env);
  const ask = async () => (await run(["council", "--user-message", "Why?", "--reuse"])).json();
  const [first, again] = [await ask(), await ask()];
  expect(again.final_result).toEqual(first.final_result);
  expect(again.meta.usage).toMatchObject({ total: { calls: 0 }, from_store: first.meta.usage.total });
});
