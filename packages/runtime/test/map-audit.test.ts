import { expect, test } from "vitest";
import { CALL_COST, mapProject, REFUSED, TRIAGE, tableOf, tickets } from "./support/maps.ts";

const TUNED = `tuned: { agent: label, reference: other, agreement: 0.95 }
agents: [{ name: label, cascade: [{ model_profiles: [paid], accept: "\${answer} != 'unsure'" }, { model_profiles: [other] }] }]`;

/** The reference says "a" to all, and `cheap` gives the other model's answer for a ticket's number. */
const audited = (count, cheap, reference = () => "a") =>
  mapProject(TUNED, { "rows.csv": tableOf(tickets(count)) }, ({ model, user }) =>
    (model === "big" ? reference : cheap)(Number(user.slice(7))),
  );

test("an audit warns of drift, leaves the answers alone, and picks the same rows again", async () => {
  const { map } = await audited(100, (number) => (number % 2 ? "a" : "b"));
  const first = await map({ audit: 0.25 });
  const { audit } = first.map;
  expect(audit).toMatchObject({ is_below_promise: true, summary: expect.stringContaining("below the 95.0% promised") });
  expect([audit.rows > 12 && audit.rows < 38, first.asked.length]).toEqual([true, 100 + audit.rows]);
  expect(first.rows.map(({ output }) => output).join("")).toBe("ba".repeat(50));
  expect(first.rows.filter(({ cost_usd }) => cost_usd === 2 * CALL_COST)).toHaveLength(audit.rows);
  const again = await map({ audit: 0.25 });
  expect([again.asked, again.map.audit]).toEqual([[], audit]);
});

test("an audit does not warn of noise, and does not pay twice where the cascade asked the reference", async () => {
  const { map } = await audited(10, (number) => ["b", "unsure"][number] ?? "a");
  const { map: summary, asked } = await map({ audit: 1 });
  expect([summary.audit.agreement, summary.audit.is_below_promise, asked.length]).toEqual([0.9, false, 20]);
});

test("a reference that fails spoils no row, and counts neither way", async () => {
  const { map } = await audited(
    3,
    () => "a",
    () => REFUSED,
  );
  const { outcome, map: summary } = await map({ audit: 1 });
  expect([outcome.status, summary.audit.agreement, summary.audit.unanswered]).toEqual(["whole", null, 3]);
});

test.each([
  ["an ensemble that was not tuned", TRIAGE, "no reference"],
  ["a reference with no key", `tuned: { agent: label, reference: "openai:gpt-5.2" }\n${TRIAGE}`, "API key"],
])("an audit is refused for %s", async (_, yaml, message) => {
  const { map, server } = await mapProject(yaml, { "rows.csv": tableOf(["a"]) });
  await expect(map({ audit: 0.5 })).rejects.toThrow(message);
  expect(server.requests).toEqual([]);
});
