import { expect, vi } from "vitest";

function isRunning(pid) {
  try {
    return process.kill(Number(pid), 0);
  } catch {
    return false;
  }
}

/** An ensemble whose second agent writes its process id to `pid`, and waits until there is a file `go`. */
export const SLOW = {
  ".orchestra/ensembles/slow.yaml": `agents:
  - { name: first, script: "echo ran >> count; echo one" }
  - name: second
    depends_on: [first]
    script: "echo $$ > pid.new; mv pid.new pid; until [ -e go ]; do sleep 0.05; done; echo two"
`,
};

export const GATED = {
  ".orchestra/ensembles/gated.yaml": `agents:
  - { name: draft, script: "echo ran >> count; echo Dear all" }
  - { name: approve, depends_on: [draft], ask: "Send \${draft}?", approval: true }
  - { name: send, depends_on: [approve], script: echo sent }
`,
};

/** Calls `leave` while SLOW runs, and waits until the run is saved and its script has ended. */
export async function expectToStop(box, leave) {
  const pid = await vi.waitFor(() => box.read("pid"), 20_000);
  await leave();
  await vi.waitFor(
    () => expect(box.read(".orchestra/artifacts/slow/latest/execution.json")).toContain('"cancelled"'),
    20_000,
  );
  expect(isRunning(pid)).toBe(false);
}
