import { existsSync } from "node:fs";
import { expect, test } from "vitest";
import { modelServer } from "../../../packages/runtime/test/support/model-server.ts";
import { asCsv, labelBy, PROFILES, TRIAGE, tickets } from "../../../packages/runtime/test/support/tuning.ts";
import { sandbox } from "./support/sandbox.ts";

const OUTPUT = ".orchestra/ensembles/triage-cheap.yaml";
const TUNE = ["tune", "triage", "--cases", "cases.csv", "--models", "small,other", "-o", OUTPUT];

test("stops at a cap, is resumed to a report, and writes an ensemble that runs by its name", async () => {
  const { url, requests } = await modelServer(({ model, user }) => labelBy(model, user));
  const files = {
    ".orchestra/config.yaml": PROFILES,
    ".orchestra/ensembles/triage.yaml": `${TRIAGE}    max_tokens: 7\n`,
    "cases.csv": asCsv(tickets(60), ["input"]),
  };
  const { run, path } = sandbox(files, { OLLAMA_HOST: url });
  const stopped = await run([...TUNE, "--agreement", "85%", "--max-cost", "0.05", "--output-format", "json"]);
  expect([stopped.status, stopped.json().status, existsSync(path(OUTPUT))]).toEqual([3, "stopped", false]);

  const { status, stdout } = await run(["resume", stopped.json().run_id, "--max-cost", "none"]);
  expect([status, requests.length]).toEqual([0, 180]);
  expect(stdout).toContain("The cheapest that agrees with large on 85% of inputs:");
  expect(stdout).toContain("This is agreement with large, not accuracy");
  expect(stdout).toMatch(/\$[\d.]+ saved on each 1,000 inputs \(95% CI/);
  expect(stdout).toMatch(/^\w +\$0\.0180 +1\.0% +75\.0% .* small$/m);
  expect(stdout).toMatch(/│.*\*/);
  expect(stdout).toMatch(/Tuning cost \$0\.1112, which \d+ inputs would repay/);

  const [answer, usage] = await Promise.all([run(["invoke", "triage-cheap", "ticket 102"]), run(["usage"])]);
  expect(answer.stdout).toContain("billing");
  expect(usage.stdout).toMatch(/^triage\.tune .*\$0\.1112/m);
});

test("refuses a tolerance that is no number of points", async () => {
  const { status, stderr } = await sandbox().run([...TUNE, "--tolerance", "one"]);
  expect([status, stderr]).toEqual([2, expect.stringContaining("Give points of accuracy")]);
});
