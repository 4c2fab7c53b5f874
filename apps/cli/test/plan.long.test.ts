import { expect, test } from "vitest";
import { configFor, TRIAGE, tableOf, tickets } from "../../../packages/runtime/test/support/maps.ts";
import { modelServer } from "../../../packages/runtime/test/support/model-server.ts";
import { sandbox } from "./support/sandbox.ts";

const MAP = ["map", "triage", "--rows", "rows.csv", "-o", "out.csv"];

test("--plan leads with the likely cost of the rest, and asks no model", async () => {
  const server = await modelServer();
  const { run } = sandbox({
    ".orchestra/config.yaml": configFor(server.url),
    ".orchestra/ensembles/triage.yaml": TRIAGE,
    "rows.csv": tableOf(tickets(10)),
    "cases.csv": "input,expected\nticket-0,a\nticket-9,b\n",
  });
  await run([...MAP, "--limit", "4"]);
  const { stdout } = await run([...MAP, "--plan", "--max-cost", "0.05"]);
  expect(stdout).toMatch(/^triage.map\n\nLikely cost: \$0\.1080 \(\$[\d.]+ to \$[\d.]+\), for about 6 calls/);
  expect(stdout).toContain("10 rows. 4 calls will be reused, which saves $0.0720.");
  expect(stdout).toContain("It is likely to stop at that cap");
  expect((await run(["invoke", "triage", "ticket-x", "--plan"])).stdout).toContain("Likely cost: $0.0180");
  const evaluation = await run(["eval", "triage", "--cases", "cases.csv", "--plan", "--output-format", "json"]);
  expect(JSON.parse(evaluation.stdout)).toMatchObject({ inputs: 2, likely: { calls: 1 }, reused: { calls: 3 } });
  expect(server.requests).toHaveLength(4);
});
