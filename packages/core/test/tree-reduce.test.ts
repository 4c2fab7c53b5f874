import { expect, test } from "vitest";
import { documentsInput, ensemble, memoryJournal, OrchestraError } from "../src/index.ts";
import { scriptedModel } from "../src/testing.ts";

const BOOK = documentsInput(
  Array.from({ length: 60 }, (_, at) => ({ file: "a.pdf", page: at + 1, text: `Page ${at + 1}.` })),
  "Why?",
);
const isMerge = (prompt) => prompt.includes("Merge them");

function brief(reply, options = {}) {
  const reader = scriptedModel(({ prompt }) =>
    prompt.includes("Page 7.") && options.hasGap ? new Error("down") : "word ".repeat(150),
  );
  const writer = scriptedModel((request) =>
    request.prompt.length > 8000 ? new OrchestraError("context_overflow", "Too long.") : reply(request.prompt),
  );
  const all = ensemble("e")
    .split("pages", { by: "page" })
    .agent("notes", { model: reader, dependsOn: ["pages"], fanOut: true, maxTokens: 200 })
    .agent("brief", { model: writer, dependsOn: ["notes"], reduceToFit: 2000, maxTokens: 200, ...options.agent });
  return { all, writer };
}
const merging = (prompt) => (isMerge(prompt) ? "note ".repeat(100) : "done");

test("merges level by level, within its plan, and the last message covers every page", async () => {
  const { all, writer } = brief(merging);
  const { status, outputs, usage } = await all.run(BOOK).result;
  expect([status, outputs.brief]).toEqual(["success", "done"]);
  expect(writer.requests.every(({ prompt }) => prompt.includes("Why?"))).toBe(true);
  const spans = [...(writer.requests.at(-1)?.prompt.matchAll(/"a.pdf, pages (\d+)-(\d+)"/g) ?? [])];
  expect(spans.reduce((next, [, first, last]) => (Number(first) === next ? Number(last) + 1 : 0), 1)).toBe(61);
  const { firstTry, likely } = await all.plan(BOOK);
  expect(firstTry.calls).toBeGreaterThanOrEqual(60 + writer.requests.length);
  expect(firstTry.tokens).toBeGreaterThan(usage.inputTokens + usage.outputTokens);
  expect(likely.calls).toBeGreaterThan(65);
});

test("makes one call if the answers fit", async () => {
  const { all, writer } = brief(merging);
  await all.run("Short.").result;
  expect(writer.requests).toHaveLength(1);
});

test("marks a failed answer and a failed merger, and a resume repeats only what they touch", async () => {
  let isDown = true;
  const { all, writer } = brief(
    (prompt) => (isDown && prompt.includes('page 60"') ? new Error("down") : merging(prompt)),
    { hasGap: true },
  );
  const journal = memoryJournal();
  expect((await all.run(BOOK, { journal, maxAttempts: 1 }).result).status).toBe("partial");
  expect(writer.requests.at(-1)?.prompt).toMatch(
    /covered: a.pdf, page 7 \(no answer\), a.pdf, pages? [\d-]*60 \(no answer\)/,
  );
  const before = writer.requests.length;
  isDown = false;
  await all.run(BOOK, { journal, maxAttempts: 1 }).result;
  expect(writer.requests.length - before).toBeLessThan(5);
  expect(writer.requests.at(-1)?.prompt).toMatch(/covered: a.pdf, page 7 \(no answer\)\.$/);
});

test.each([
  ["the model does not shorten", {}, "does not shorten"],
  ["the prompt fills the context", { system: "word ".repeat(1200) }, "leave no room"],
  ["the key is not set", { reduceToFit: undefined }, "reduce_to_fit"],
])("fails with the cause if %s", async (_, agent, message) => {
  const { agents } = await brief((prompt) => prompt, { agent }).all.run(BOOK).result;
  expect(agents.brief).toMatchObject({ status: "failed", error: { message: expect.stringContaining(message) } });
});
