import { expect, it } from "vitest";
import { modelServer } from "../../runtime/test/support/model-server.ts";
import { fanOutOver, fleet, onTemporal, projectOf, recordOf } from "./support/fleet.ts";

onTemporal("a gate on Temporal", () => {
  it("fails the run, which keeps its output", async () => {
    const ollama = await modelServer(({ user }) => (user === "1" ? "bad" : "fine"));
    const gated = {
      agents: fanOutOver(2),
      output: "${each each}${piece}=${item};${end}",
      fail_when: "any(${each}, ${item} == bad)",
    };
    const files = projectOf({}, {}, { ".orchestra/ensembles/gated.yaml": JSON.stringify(gated) });
    const { worker, invoke } = await fleet(files, { ollama });
    await worker();
    expect(await recordOf(invoke("gated", "q"), 1)).toMatchObject({ output: "0=fine;1=bad;", gate: { passed: false } });
  });
});
