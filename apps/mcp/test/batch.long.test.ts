import { expect, onTestFinished, test } from "vitest";
import { addressesOf, batchConfig, batchServer, KEYS } from "../../../packages/runtime/test/support/batch-server.ts";
import { connected } from "./support/client.ts";
import { overStreams, scratchProject } from "./support/server.ts";

test("a map that does not wait names its batch, and gives the arguments that collect it without waiting", async () => {
  const server = await batchServer();
  onTestFinished(server.stop);
  const project = scratchProject({
    ".orchestra/config.yaml": batchConfig(server),
    ".orchestra/ensembles/triage.yaml": "agents: [{ name: label, model_profile: openai }]",
    "rows.csv": "input\na\nb\nc\n",
  });
  const env = { HOME: project.home, ORCHESTRA_KEYCHAIN: "off", ...KEYS, ...addressesOf(server) };
  const mcp = await connected(overStreams(project, { env }));
  server.isHeld = true;
  const first = await mcp.call("map", { ensemble_name: "triage", rows: "rows.csv", output: "o.csv", batch: "no-wait" });
  const second = await mcp.call("resume_run", first.resume);
  for (const { next_step } of [first, second]) expect(next_step).toContain("It waits for job0 (2 calls");
  server.isHeld = false;
  const { outcome, map } = await mcp.call("resume_run", second.resume);
  expect([outcome, map.cost_usd, server.jobs.length]).toEqual(["whole", 0.036, 1]);
});
