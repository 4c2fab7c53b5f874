import { expect, it } from "vitest";
import { fleet, onTemporal, projectOf, recordOf } from "./support/fleet.ts";

const FILES = projectOf(
  {
    e: [
      { name: "calc", script: "calc.py", env: ["MODE"] },
      { name: "read", script: "file_ops/read_file.py", parameters: { path: "notes.txt" } },
      { name: "send", script: 'echo sent >> "$(echo notes).txt"; echo x >> effects', depends_on: ["read"] },
    ],
  },
  {},
  {
    ".orchestra/scripts/calc.py": "import os, helper\nprint(helper.N, os.environ['MODE'])",
    ".orchestra/scripts/helper.py": "N = 1",
    "notes.txt": "notes\n",
  },
);

onTemporal("resuming on Temporal", () => {
  it("sees an edit of a module or a variable, and none in what the run wrote", async () => {
    const { caller, worker, invoke, resume } = await fleet(FILES);
    const first = await worker({ env: { MODE: "quick" } });
    expect((await recordOf(invoke("e", "hi"))).results.calc.response).toBe("1 quick");

    const edit = { ".orchestra/scripts/helper.py": "N = 22" };
    caller.write(edit);
    expect((await resume().exited).stderr).toContain('differs from the caller in the script of "calc"');
    first.machine.write(edit);
    expect((await recordOf(resume())).results.calc.response).toBe("22 quick");
    expect(first.machine.read("effects")).toBe("x\n");

    first.child.kill("SIGTERM");
    await first.exited;
    await worker({ env: { MODE: "slow" }, changes: edit });
    const { calc, send } = (await recordOf(resume())).results;
    expect([calc.response, send.reused]).toEqual(["22 slow", true]);
  });
});
