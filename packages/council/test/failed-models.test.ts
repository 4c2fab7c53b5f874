import { memoryJournal, OrchestraError } from "@orchestra/core";
import { expect, it } from "vitest";
import { runCouncil } from "../src/index.ts";
import { member, trio } from "./members.ts";

const ask = (members, options = {}) => runCouncil({ prompt: "Why?", members, retryDelayMs: 1, ...options });
const gone = new OrchestraError("model_not_found", "No such model.", { status: 404 });

it.each([
  [gone, 1],
  [new OrchestraError("payment_required", "No credit.", { status: 402 }), 1],
  [new OrchestraError("server_error", "Down.", { status: 500, retryable: true }), 2],
])("does not ask a member to chair after %s", async (error, attempts) => {
  const members = trio({ answer: error });
  const { finalResult, meta } = await ask(members, { maxAttempts: 2 });
  expect(members[0].requests).toHaveLength(attempts);
  expect([finalResult, meta.stage3Fallback, meta.usage.stage3.calls]).toEqual([{ quality: 3 }, true, 0]);
  expect(meta.failures[1]).toEqual({
    stage: 3,
    model: "scripted:alpha",
    code: error.code,
    message: `It was not asked again, as it had just failed: ${error.message}`,
    status: error.status,
  });
});

it("goes straight to the deputy, and passes over a deputy that has failed too", async () => {
  const members = trio({ answer: gone });
  expect((await ask(members, { deputy: members[1] })).meta.writtenBy.role).toBe("deputy");
  const others = trio({ answer: gone }, { review: gone });
  expect((await ask(others, { deputy: others[1] })).meta.writtenBy.role).toBe("member");
  expect([members[0], ...others].flatMap((model) => model.asked("chair"))).toEqual([]);
});

it("knows a model that is given twice as one model", async () => {
  const chairman = member("alpha", 1);
  await ask(trio({ answer: gone }), { chairman });
  expect(chairman.requests).toEqual([]);
});

it("has a member's fallback review and chair, without the model that failed", async () => {
  const [alpha, beta, gamma] = trio({ answer: gone });
  const { peerReviews, meta } = await ask([{ model: alpha, fallback: [gamma] }, beta]);
  expect([alpha.requests.length, peerReviews[0].model, meta.writtenBy.model]).toEqual([
    1,
    "scripted:gamma",
    "scripted:gamma",
  ]);
});

it.each([
  ["a rate limit", new OrchestraError("rate_limited", "Slow down.", { status: 429 })],
  ["an answer that was no JSON", "Prose."],
])("still asks a member to chair after %s", async (_, answer) => {
  expect((await ask(trio({ answer }))).meta.writtenBy.role).toBe("chairman");
});

it("still asks a model that failed as one member and answered as another", async () => {
  let calls = 0;
  const model = member("m", 1, { answer: () => (++calls === 1 ? gone : { json: { quality: 1 } }) });
  const { peerReviews, meta } = await ask([model, model, model]);
  expect([peerReviews.length, meta.writtenBy.role]).toEqual([2, "chairman"]);
});

it("asks the model again in a resumed run", async () => {
  const journal = memoryJournal();
  await ask(trio({ answer: gone }), { journal });
  expect((await ask(trio(), { journal })).meta).toMatchObject({ degraded: false, writtenBy: { role: "chairman" } });
});

it("keeps a synthesis that an earlier run finished, though its model has failed for good since", async () => {
  const journal = memoryJournal();
  await ask(trio({ answer: new OrchestraError("rate_limited", "Slow down.") }), { journal });
  const members = trio({ answer: gone });
  expect((await ask(members, { journal })).finalResult).toEqual({ quality: 100 });
  expect(members.flatMap(({ requests }) => requests)).toHaveLength(1);
});
