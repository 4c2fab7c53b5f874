import { copyFileSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { memoryJournal, sharedBudget } from "@orchestra/core";
import { fileJournal } from "@orchestra/core/node";
import { scriptedModel } from "@orchestra/core/testing";
import { expect, it, onTestFinished } from "vitest";
import { runCouncil } from "../src/index.ts";
import { dutyOf, member, trio } from "./members.ts";

const callsTo = (members) => members.reduce((sum, { requests }) => sum + requests.length, 0);
const substance = ({ finalResult, assessments, peerReviews, meta }) => [
  finalResult,
  assessments,
  peerReviews,
  meta.aggregateRankings,
];

it("repeats no finished call, wherever its journal was cut", async () => {
  const fresh = () => trio({ review: "Hm." });
  const whole = memoryJournal();
  const unbroken = await runCouncil({ prompt: "Why?", members: fresh(), journal: whole });
  const records = [...whole.read()];
  for (let kept = 0; kept <= records.length; kept++) {
    const journal = memoryJournal();
    for (const record of records.slice(0, kept)) journal.append(record);
    const finished = records.slice(0, kept).filter(({ type, parent }) => type === "task-end" && parent).length;
    const members = fresh();
    const resumed = await runCouncil({ prompt: "Why?", members, journal });
    expect(substance(resumed)).toEqual(substance(unbroken));
    expect(callsTo(members)).toBeLessThanOrEqual(8 - finished);
    expect(resumed.meta.usage.total.calls).toBe(callsTo(members));
    expect(resumed.meta.usage.reused.calls).toBe(8 - callsTo(members));
  }
});

it("repeats no call of a council that the first release stored, under its limit of 4,096 tokens", async () => {
  const folder = mkdtempSync(join(tmpdir(), "council-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const path = join(folder, "journal.jsonl");
  copyFileSync(new URL("fixtures/first-release-journal.jsonl", import.meta.url), path);
  // There, alpha failed and its fallback stood in at every stage, and beta was asked twice for its ballot.
  const [alpha, beta, gamma] = trio();
  const members = [{ model: alpha, fallback: [gamma] }, beta];
  const { finalResult, meta } = await runCouncil({ prompt: "Why?", members, journal: fileJournal(path) });
  expect([finalResult, meta.writtenBy.modelName, callsTo([alpha, beta, gamma])]).toEqual([
    { quality: 100 },
    "gamma",
    0,
  ]);
});

it("keeps two members of one model as separate samples", async () => {
  const journal = memoryJournal();
  const ask = async (model) => {
    const { assessments } = await runCouncil({ prompt: "Why?", members: [model, model], journal });
    return assessments.map(({ resultJson }) => resultJson.quality);
  };
  let sample = 0;
  const dice = () => member("dice", 0, { answer: () => ({ json: { quality: ++sample } }) });
  expect([await ask(dice()), await ask(dice())]).toEqual([
    [1, 2],
    [1, 2],
  ]);
});

it("gives another question no old answer", async () => {
  const [journal, members] = [memoryJournal(), trio()];
  for (const prompt of ["Why?", "How?"]) await runCouncil({ prompt, members, journal });
  expect(callsTo(members)).toBe(14);
});

it("keeps the answers when a member joins, but pairs no old ballot with the new labels", async () => {
  const journal = memoryJournal();
  await runCouncil({ prompt: "Why?", members: trio(), journal });
  const members = [member("newcomer", 9), ...trio()];
  const { meta } = await runCouncil({ prompt: "Why?", members, journal });
  expect(members[1].requests.map(({ prompt }) => dutyOf(prompt))).toEqual(["review"]);
  expect(meta.aggregateRankings[0]).toMatchObject({ modelName: "newcomer", rankingsCount: 4 });
});

it("keeps several councils within a budget that they share", async () => {
  const reply = { text: "FINAL RANKING: B > A", usage: { inputTokens: 1, outputTokens: 10 } };
  const model = scriptedModel(reply, { price: ({ outputTokens }) => outputTokens / 100 });
  const budget = sharedBudget({ maxCost: 0.75 });
  const options = { prompt: "Why?", members: [model, model], output: "text", maxTokens: 10, budget };
  await runCouncil(options);
  await expect(runCouncil(options)).rejects.toMatchObject({ code: "stopped" });
  expect([model.requests.length, budget.charged.costUsd]).toEqual([7, expect.closeTo(0.7)]);
});

it("stops under its cap, and goes on from there with a higher one", async () => {
  const reply = { text: "FINAL RANKING: B > A", usage: { inputTokens: 1, outputTokens: 10 } };
  const model = scriptedModel(reply, { price: ({ outputTokens }) => outputTokens / 100 });
  const options = { prompt: "Why?", members: [model, model], output: "text", maxTokens: 10, journal: memoryJournal() };
  await expect(runCouncil({ ...options, maxCost: 0.35 })).rejects.toMatchObject({
    code: "stopped",
    message: expect.stringMatching(/higher cap.*\n- council\/review-/),
  });
  expect(model.requests).toHaveLength(3);
  const { usage } = (await runCouncil({ ...options, maxCost: 1 })).meta;
  expect([usage.reused.calls, usage.total.calls, model.requests.length]).toEqual([3, 2, 5]);
});

it("is answered whole by the answer store, but for a ballot that could not be read", async () => {
  const answerStore = new Map();
  const ask = (members) => runCouncil({ prompt: "Why?", members, answerStore });
  const duties = { review: "Hm.", ballot: "Hm." };
  expect((await ask(trio({}, duties))).meta.degraded).toBe(true);
  const mended = trio({}, { review: "Hm." });
  const whole = await ask(mended);
  expect([whole.meta.degraded, mended[1].asked("ballot").length, mended[1].asked("review").length]).toEqual([
    false,
    1,
    0,
  ]);
  const again = await ask(trio());
  expect(substance(again)).toEqual(substance(whole));
  expect(again.meta.usage).toMatchObject({ total: { calls: 0 }, fromStore: { calls: 8 } });
});
