import { chmodSync, existsSync, mkdtempSync, readFileSync, statSync, truncateSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { ensemble } from "@orchestra/core";
import { scriptedModel } from "@orchestra/core/testing";
import { openAnswerStore } from "@orchestra/store";
import { answersReport, pruneAnswers } from "@orchestra/store/internal";
import fc from "fast-check";
import Database from "libsql";
import { describe, expect, onTestFinished, test, vi } from "vitest";

const MODEL = { provider: "acme", id: "small" };
const USAGE = { calls: 1, inputTokens: 120, outputTokens: 4, cacheReadTokens: 0, costUsd: 0.001, unpricedCalls: 0 };
const answerOf = (text, more) => ({ text, tokens: 4, durationMs: 850, usage: USAGE, ...more });
const newPath = () => join(mkdtempSync(join(process.env.HOME, "answers-")), "store", "answers.db");

function fill(path, count, textOf = (n) => `answer ${n}`, model = MODEL) {
  const store = openAnswerStore(path);
  for (let n = 0; n < count; n++) store.set(`${model.id} ${n}`, answerOf(textOf(n)), model);
  store.close();
  return path;
}

/** Asks each question in a run of its own, and checks its answer. */
async function ask(path, count = 3) {
  const answerStore = openAnswerStore(path);
  const model = scriptedModel(({ prompt }) => `reply ${prompt.split(" ")[1]}.`, { id: "m" });
  const warnings = [];
  for (let n = 0; n < count; n++) {
    const run = ensemble("e").agent("a", { model }).run(`secret ${n}`, { answerStore });
    run.on("warning", ({ message }) => warnings.push(message));
    expect((await run.result).outputs.a).toBe(`reply ${n}.`);
  }
  answerStore.close();
  return { calls: model.requests.length, warnings };
}

/** The file as a process that has ended leaves it. This one's connections linger until they are collected. */
async function storedCopy(change = (bytes) => bytes, count = 3) {
  const path = newPath();
  await ask(path, count);
  const copy = join(dirname(path), "copy.db");
  writeFileSync(copy, change(readFileSync(path)));
  return copy;
}

const warned = (calls, text) => ({ calls, warnings: [expect.stringContaining(text)] });

test("gives back exactly what it was given", () => {
  const store = openAnswerStore(newPath());
  const text = fc.oneof(
    fc.string({ unit: "binary" }),
    fc.string({ minLength: 600, maxLength: 900 }),
    fc.constantFrom("\ud83d", "\0", "\ufeff \n"),
  );
  const usage = fc.constantFrom(
    USAGE,
    { ...USAGE, costUsd: null, unpricedCalls: 1, estimatedCalls: 1 },
    { ...USAGE, costUsd: 0 },
    { ...USAGE, costUsd: 1 / 3e7 },
  );
  const turn = fc.constantFrom({}, { toolCalls: [{ id: "1", name: "t", arguments: "{}" }], echo: [{ signed: "x" }] });
  const keeps = (key, text, usage, turn) => {
    store.set(key, answerOf(text, { usage, ...turn }), MODEL);
    expect(store.get(key)).toEqual(answerOf(text, { usage, ...turn }));
    store.delete(key);
    expect(store.get(key)).toBeUndefined();
  };
  fc.assert(fc.property(fc.string(), text, usage, turn, keeps), { seed: 16 });
});

test("is made only by its first answer, is its owner's alone, and holds no prompt", async () => {
  const path = newPath();
  expect([openAnswerStore(path).get("key"), answersReport(path).totals.answers]).toEqual([undefined, 0]);
  expect(existsSync(dirname(path))).toBe(false);
  expect([await ask(path), await ask(path)]).toEqual([3, 0].map((calls) => ({ calls, warnings: [] })));
  const modes = [dirname(path), path, `${path}-wal`, `${path}-shm`].map((each) => statSync(each).mode & 0o777);
  expect(modes).toEqual([0o700, 0o600, 0o600, 0o600]);
  expect(statSync(`${path}-wal`).size).toBe(0);
  expect(readFileSync(path, "latin1")).toContain("reply 1.");
  expect(readFileSync(path, "latin1")).not.toContain("secret");
});

test("with `since`, replaces older answers and reuses its own", () => {
  const path = fill(newPath(), 1);
  const since = Date.now() + 1000;
  const fresh = openAnswerStore(path, { since });
  expect(fresh.get("small 0")).toBeUndefined();
  fresh.set("small 0", answerOf("new"), MODEL);
  expect([{ since }, {}].map((options) => openAnswerStore(path, options).get("small 0").text)).toEqual(["new", "new"]);
});

test("takes under 80 bytes an answer beyond its text, and less than the text of a long one", () => {
  expect(statSync(fill(newPath(), 4000, () => "billing")).size / 4000).toBeLessThan(7 + 80);
  const words = readFileSync(import.meta.filename, "utf8").split(/\s+/);
  const prose = (n) => Array.from({ length: 600 }, (_, at) => words[(n + at * at * 7) % words.length]).join(" ");
  expect(statSync(fill(newPath(), 200, (n) => prose(n).slice(0, 2100))).size / 200).toBeLessThan(2100);
});

describe("a store that cannot be used costs calls and one warning", () => {
  test.each([
    ["is garbage", () => "not a database ".repeat(500)],
    ["was cut short", (bytes) => bytes.subarray(0, 5000)],
  ])("if it %s, and a new one is begun", async (_, damage) => {
    const path = await storedCopy(damage);
    const damaged = readFileSync(path);
    expect(await ask(path)).toEqual(warned(3, "was damaged"));
    expect(readFileSync(`${path}.damaged`).equals(damaged)).toBe(true);
    expect(await ask(path)).toEqual({ calls: 0, warnings: [] });
  });

  test("if a byte of an answer has changed", async () => {
    const path = await storedCopy((bytes) =>
      bytes.fill("7", bytes.indexOf("reply 1.") + 6, bytes.indexOf("reply 1.") + 7),
    );
    expect([await ask(path), await ask(path)]).toEqual([warned(1, "a damaged answer"), { calls: 0, warnings: [] }]);
  });

  test("if answers have changed places", async () => {
    const path = await storedCopy();
    new Database(path).exec("UPDATE answers SET (time, cost, data) = (SELECT time, cost, data FROM answers LIMIT 1)");
    expect(await ask(path)).toEqual(warned(2, "a damaged answer"));
  });

  test("if a page is lost, until it is pruned", async () => {
    const path = await storedCopy((bytes) => bytes.fill(0, 2 * 4096));
    expect(await ask(path)).toEqual(warned(3, "orchestra answers prune --all"));
    expect(() => answersReport(path)).toThrow("orchestra answers prune --all");
    expect(pruneAnswers(path, { all: true })).toEqual({ dry_run: false, removed: null, file_bytes: 0 });
    expect(await ask(path)).toEqual({ calls: 3, warnings: [] });
  });

  test.each([
    ["a later release wrote it", (bytes) => bytes.fill(2, 63, 64), "has format 2"],
    ["it is another program's", (bytes) => bytes.fill(0, 68, 72), "another program's"],
  ])("if %s, and it is left as it is", async (_, change, why) => {
    const path = await storedCopy(change);
    const before = readFileSync(path);
    expect(await ask(path)).toEqual(warned(3, why));
    expect(() => pruneAnswers(path, { all: true })).toThrow(why);
    expect(readFileSync(path).equals(before)).toBe(true);
  });

  test("if its folder cannot be made", async () => {
    const path = newPath();
    writeFileSync(dirname(path), "");
    expect(await ask(path)).toEqual(warned(3, "cannot be used"));
  });

  test.skipIf(process.getuid() === 0)("if it is read-only, and its answers are still reused", async () => {
    const path = await storedCopy();
    chmodSync(path, 0o400);
    expect(await ask(path, 5)).toEqual(warned(2, "readonly"));
  });
});

test("an empty file is a new store", async () => {
  const path = await storedCopy();
  truncateSync(path);
  expect([await ask(path), await ask(path)]).toEqual([3, 0].map((calls) => ({ calls, warnings: [] })));
});

test("reports and prunes by model and age, and gives the space back", () => {
  const path = newPath();
  vi.useFakeTimers({ now: Date.now() - 10 * 86_400_000, toFake: ["Date"] });
  onTestFinished(() => vi.useRealTimers());
  fill(path, 500);
  vi.useRealTimers();
  fill(path, 20, () => "yes", { provider: "acme", id: "org/large" });
  const { models, totals, file_bytes } = answersReport(path);
  expect(models).toMatchObject([
    { model: "acme/small", answers: 500, cost_usd: 0.5 },
    { model: "acme/org/large", answers: 20, cost_usd: 0.02 },
  ]);
  expect(totals).toMatchObject({ answers: 520, cost_usd: 0.52, cost_incomplete: false });

  const count = (options) => pruneAnswers(path, { ...options, dryRun: true }).removed.answers;
  const choices = [
    { all: true },
    { model: "org/large" },
    { model: "acme:small" },
    { model: "org/large", olderThanDays: 5 },
  ];
  expect([...choices, { olderThanDays: Infinity }].map(count)).toEqual([520, 20, 500, 0, 0]);
  expect(() => count({ model: "acme/smal" })).toThrow('did you mean "acme/small"');
  for (const unclear of [{}, { all: true, model: "small" }]) expect(() => count(unclear)).toThrow("Say which");

  const inUse = openAnswerStore(path);
  expect(inUse.get("small 0")).toBeDefined();
  expect(pruneAnswers(path, { olderThanDays: 5 }).file_bytes).toBeLessThan(file_bytes / 3);
  expect([inUse.get("small 0"), inUse.get("org/large 0").text]).toEqual([undefined, "yes"]);
});
