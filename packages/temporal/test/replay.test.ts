import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { DefaultLogger, Runtime, Worker } from "@temporalio/worker";
import { expect, it } from "vitest";

const WORKFLOW_BUNDLE = fileURLToPath(new URL("../dist/workflow-bundle.js", import.meta.url));

// The events of `temporal workflow show --output json`, one on each line. Never record one again to make it pass:
// a history that no longer replays stands for runs that an upgrade would break.
const HISTORIES = new URL("histories/", import.meta.url);

Runtime.install({
  logger: new DefaultLogger("ERROR", () => {}),
  telemetryOptions: { logging: { filter: "ERROR", forward: {} } },
});

const replay = (text) =>
  Worker.runReplayHistory(
    { workflowBundle: { codePath: WORKFLOW_BUNDLE } },
    {
      events: text
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line)),
    },
  );
const recorded = (name) => readFileSync(new URL(name, HISTORIES), "utf8");

it.each(readdirSync(HISTORIES))("replays %s", async (name) => {
  await expect(replay(recorded(name))).resolves.toBeUndefined();
});

it("would notice a workflow that takes other steps", async () => {
  await expect(replay(recorded("budget-and-answer.jsonl").replaceAll('"perform"', '"other"'))).rejects.toThrow(
    /determinis/i,
  );
});
