import { expect, test } from "vitest";
import { modelServer } from "../../../packages/runtime/test/support/model-server.ts";
import { sandbox } from "./support/sandbox.ts";

const CONFIG = `
model_profiles:
  small: { provider: ollama, model: tiny }
  large: { provider: ollama, model: big, cost_per_token: 0.001, max_tokens: 100 }
`;

async function served(agents) {
  const { url, requests } = await modelServer(({ model }) => (model === "big" ? "It is 3." : '{"ok": false}'));
  return {
    requests,
    ...sandbox({ ".orchestra/config.yaml": CONFIG, "e.yaml": `agents:${agents}` }, { OLLAMA_HOST: url }),
  };
}

const GUARDED = `
  - { name: gate, model_profile: small }
  - { name: yes, model_profile: large, depends_on: [gate], when: "\${gate.ok}" }`;

test.each([
  ["beside one that ran", `${GUARDED}\n  - { name: other, model_profile: small }`],
  ["alone", GUARDED],
])("a final agent that a condition skips, %s, is no failure even under --strict", async (_, agents) => {
  const { run } = await served(agents);
  const [plain, strict] = await Promise.all([
    run(["invoke", "e.yaml", "go", "--detailed"]),
    run(["invoke", "e.yaml", "go", "--strict", "--output-format", "json"]),
  ]);
  expect([plain.status, strict.status, strict.json().status]).toEqual([0, 0, "completed"]);
  expect(strict.json().results.yes).toMatchObject({ status: "skipped", bypassed: true });
  expect(plain.stdout).toContain("Skipped because its condition ${gate.ok} is false.");
});

test("a cascade that stops at the cap before its paid tier goes on from there, and says who answered", async () => {
  const { run, requests } = await served(`
  - { name: solver, answer: last_number, cascade: [{ model_profiles: [small] }, { model_profiles: [large] }] }`);
  expect((await run(["invoke", "e.yaml", "go", "--max-cost", "0.01"])).status).toBe(3);
  const { status, stderr } = await run(["resume", "--max-cost", "1"]);
  expect([status, requests.map(({ model }) => model)]).toEqual([0, ["tiny", "big"]]);
  expect(stderr).toContain(
    "solver: tier 2 answered (large); tier 1 was not accepted: small gave a reply with no answer",
  );
});

test("the text report counts the items that a condition skipped, and gives them no sections", async () => {
  const { run } = await served(`
  - { name: items, script: "echo [1,2,3]" }
  - { name: each, model_profile: large, depends_on: [items], fan_out: true, when: "\${input} == 2" }`);
  const { stdout } = await run(["invoke", "e.yaml", "go", "--detailed"]);
  expect(stdout.match(/each\[\d\]/g)).toEqual(["each[1]"]);
  expect(stdout).toContain("1 of 1 instances succeeded. A condition skipped 2 more.");
});
