import { expect, test } from "vitest";
import { connected } from "./support/client.ts";
import { overStreams, scratchProject } from "./support/server.ts";

test("invoke gives an ensemble's output and its gate, and no advice to resume", async () => {
  const yaml = '{ agents: [{ name: a, script: echo bad }], output: "It is ${a}", fail_when: "${a} == bad" }';
  const mcp = await connected(overStreams(scratchProject({ ".orchestra/ensembles/e.yaml": yaml })));
  const report = await mcp.call("invoke", { ensemble_name: "e", input_data: "Hi" });
  expect(report).toMatchObject({ outcome: "failed", gate: { passed: false, condition: "${a} == bad" } });
  expect([report.output.trim(), report.resume]).toEqual(["It is bad", undefined]);
});
