import { cpSync, existsSync, readdirSync, readFileSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { PLACES, servedSandbox } from "./support/store-project.ts";
import { storeUnfinished } from "./support/store-unfinished.ts";

// The first release wrote these runs, and was killed in three. If a change fails here, mend the change, and never them.
// A release with a new format adds its own beside them: ORCHESTRA_TEST_STORE_IN=FOLDER npx vitest run stored-runs -t stores
const STORED = fileURLToPath(new URL("fixtures/stored-project-1-unfinished", import.meta.url));
const { ORCHESTRA_TEST_STORE_IN: storeIn } = process.env;
if (storeIn) test("stores runs of this release", { timeout: 300_000 }, () => storeUnfinished(storeIn));

const filesIn = (folder) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => join(parentPath, name));

async function restored() {
  const box = await servedSandbox();
  for (const [name, place] of Object.entries(PLACES)) {
    cpSync(join(STORED, name), box.path(place), { recursive: true, verbatimSymlinks: true });
  }
  // A lock that another machine has just written is that of a run which is still going.
  for (const file of filesIn(box.root)) if (file.endsWith(".lock")) utimesSync(file, 0, 0);
  const json = async (line) => {
    const { status, stderr, json } = await box.run([...line.split(" "), "--output-format", "json"]);
    expect({ status, stderr }, line).toEqual({ status: 0, stderr: "" });
    return json();
  };
  return { ...box, json };
}

test("the first release's runs hold no path of the machine that made them", () => {
  const text = filesIn(STORED)
    .map((file) => readFileSync(file, "utf8"))
    .join();
  expect(text).toContain("run-start");
  expect(text).not.toMatch(/sandbox-|\/(tmp|home|Users)\/|127\.0\.0\.1/);
});

test("they open whole, with the calls that the killed ones made", async () => {
  const { json } = await restored();
  const [listed, killed, usage] = await Promise.all(["artifacts list", "artifacts show killed", "usage"].map(json));
  expect(Object.fromEntries(listed.map((each) => [each.name, each.latest_status]))).toEqual({
    council: "killed",
    finished: "completed",
    killed: "killed",
    "solver.eval": "killed",
    stopped: "stopped",
    waiting: "stopped",
  });
  expect(killed).toMatchObject({
    input: { data: "Tea" },
    results: { gather: { response: "Some facts." }, draft: { response: '{"quality": 4}' } },
  });
  expect(usage).toMatchObject({ total: { runs: 6, calls: 13, cost_usd: 0.18, cost_incomplete: true }, skipped: [] });
});

const POLISH = { system: "Polish it." };

test.each([
  ["finished run", "resume finished", [], { status: "completed" }],
  ["killed run", "resume killed", [POLISH], { status: "completed" }],
  ["stopped run", "resume stopped --max-cost 5", [POLISH], { status: "completed" }],
  ["waiting run", "resume waiting --answer approve=yes", [POLISH], { status: "completed" }],
  [
    "killed council",
    "council --resume",
    [{ user: expect.stringMatching(/^You are the chairman/) }],
    { final_result: { quality: 4 }, meta: { usage: { reused: { calls: 4 } } } },
  ],
  // Of two cases for the ensemble and two for its baseline, one was answered. The two systems share the call for the second case.
  [
    "killed evaluation",
    "eval --resume",
    [{ user: "What is 2 + 2?" }, { user: "What is 2 + 3?" }],
    { systems: ["solver", "paid"].map((name) => ({ name, correct: 1, total: 2 })) },
  ],
])("its %s resumes with the stored key, and repeats no call or script", async (_kind, line, calls, printed) => {
  const { json, requests, path } = await restored();
  expect(await json(line)).toMatchObject(printed);
  const headers = { authorization: "Bearer dummy-stored-key" };
  expect(requests.toSorted((a, b) => a.user.localeCompare(b.user))).toMatchObject(
    calls.map((call) => ({ ...call, headers })),
  );
  expect(existsSync(path("effects"))).toBe(false);
});
