import { cpSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { STORED_PROJECT } from "../../../packages/runtime/test/support/stored-project.ts";
import { PLACES, servedSandbox, storeProject } from "./support/store-project.ts";

// Users have projects like this one on disk. If a change fails here, mend the change, and never the project.
// A release with a new format adds one beside it: ORCHESTRA_TEST_STORE_IN=FOLDER npx vitest run stored-project -t stores
const { ORCHESTRA_TEST_STORE_IN: storeIn } = process.env;
if (storeIn) test("stores a project of this release", { timeout: 300_000 }, () => storeProject(storeIn));

async function restored() {
  const box = await servedSandbox();
  for (const [name, place] of Object.entries(PLACES)) {
    cpSync(join(STORED_PROJECT, name), box.path(place), { recursive: true, verbatimSymlinks: true });
  }
  const json = async (line) => {
    const { status, stderr, json } = await box.run([...line.split(" "), "--output-format", "json"]);
    expect({ status, stderr }, line).toEqual({ status: 0, stderr: "" });
    return json();
  };
  return { ...box, json };
}

describe("a project of the first release", () => {
  test("holds no path of the machine that made it", () => {
    const files = readdirSync(STORED_PROJECT, { recursive: true, withFileTypes: true }).filter((each) => each.isFile());
    const texts = files.map(({ parentPath, name }) => readFileSync(join(parentPath, name), "utf8"));
    expect(texts.join()).toContain("run-start");
    expect(texts.join()).not.toMatch(/sandbox-|\/(tmp|home|Users)\/|127\.0\.0\.1/);
  });

  test("opens whole, with no warning", async () => {
    const { json, write } = await restored();
    write({ "~/.config/llm-orc/config.yaml": "model_profiles: { masked: { provider: local } }" });
    const [ensembles, profiles, auth, council, runs, review, usage] = await Promise.all(
      ["le", "lp", "auth list", "council models", "artifacts list", "artifacts show review", "usage"].map(json),
    );
    const own = (entries) =>
      entries.flatMap(({ name, source, errors }) => (/local|global/.test(source) ? [name, ...errors] : []));
    expect([own(ensembles), own(profiles)]).toEqual([
      ["hello", "review", "solver", "release"],
      ["paid", "free"],
    ]);
    expect(auth).toMatchObject({ credentials: [{ provider: "openai" }], allowed_hosts: ["models.example.com"] });
    expect(council).toMatchObject({ council_models: ["free", "paid"], chairman: "paid" });
    expect(Object.fromEntries(runs.map((each) => [each.relative_path, each.executions_count]))).toEqual({
      council: 1,
      review: 1,
      "solver.eval": 1,
      "team/release": 2,
    });
    expect(review.results.read).toMatchObject({ status: "partial", response: ['{"quality": 4}', null] });
    expect(usage).toMatchObject({ total: { runs: 5, calls: 28, cost_usd: 0.144 }, skipped: [] });
  });

  test("finishes its stopped run with its stored key, and repeats no call or script", async () => {
    const { json, requests, path } = await restored();
    const { status, metadata, budget } = await json("resume release --answer approve=yes");
    expect(requests).toMatchObject([{ system: "Send it.", headers: { authorization: "Bearer dummy-stored-key" } }]);
    expect([status, metadata.usage.reused.total_calls, existsSync(path("effects"))]).toEqual(["completed", 14, false]);
    expect(budget).toMatchObject({ max_cost: 5, charged_cost_usd: expect.closeTo(0.036, 6) });
  });

  test("gives its council's verdict and its evaluation's scores again with no call", async () => {
    const { json, read, requests } = await restored();
    const { systems } = JSON.parse(read(".orchestra/artifacts/solver.eval/latest/evaluation.json"));
    const [council, evaluation] = await Promise.all([json("council --resume"), json("eval --resume")]);
    expect(council).toMatchObject({ final_result: { quality: 4 }, meta: { usage: { reused: { calls: 5 } } } });
    expect(evaluation.systems).toMatchObject(systems.map(({ latency_ms: _timed, ...scores }) => scores));
    expect([systems[0].correct, systems[0].total, requests]).toEqual([1, 2, []]);
  });
});

test.each([
  [".orchestra/config.yaml", "list-profiles"],
  [".orchestra/ensembles/team/release.yaml", "invoke release"],
  [".orchestra/profiles/free.yaml", "invoke solver"],
  [".orchestra/artifacts/team/release/latest/run.json", "resume release"],
  [".orchestra/artifacts/team/release/latest/input.json", "resume release"],
  [".orchestra/artifacts/team/release/latest/journal.jsonl", "resume release"],
  [".orchestra/artifacts/review/latest/execution.json", "artifacts show review"],
  ["~/.config/orchestra/credentials.json", "auth add gemini --api-key dummy"],
  ["~/.config/orchestra/council.json", "council models --set-chairman free"],
  ["~/.config/orchestra/masks.yaml", "list-profiles"],
])("a %s of a later format stops `%s`, and is left as it is", async (file, line) => {
  const { run, read, write, requests } = await restored();
  const before = read(file);
  const newer = /^format:|"format":/m.test(before)
    ? before.replace(/(format"?: ?)\d/, "$199")
    : `format: 99\n${before}`;
  write({ [file]: newer });
  const { status, stderr } = await run(line.split(" "));
  expect(stderr).toMatch(new RegExp(`${file.split("/").at(-1)}.* has format 99.*upgrade Orchestra`, "is"));
  expect([status > 0, requests, read(file)]).toEqual([true, [], newer]);
});
