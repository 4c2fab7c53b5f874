import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { openAnswerStore } from "@orchestra/store";
import { answersReport, pruneAnswers } from "@orchestra/store/internal";
import Database from "libsql";
import { expect, onTestFinished, test } from "vitest";

const WRITER = join(import.meta.dirname, "writer.mjs");
const newPath = () => join(mkdtempSync(join(process.env.HOME, "answers-")), "answers.db");

/** Gives a process that has loaded, and that writes once `go` is called. `setUp` is a line for its shell. */
async function writer(path, name, count, setUp = ":") {
  const child = spawn("sh", ["-c", `${setUp}; exec "$@"`, "sh", process.execPath, WRITER, path, name, String(count)]);
  onTestFinished(() => child.kill());
  let [stdout, stderr] = ["", ""];
  child.stdout.on("data", (chunk) => (stdout += chunk));
  child.stderr.on("data", (chunk) => (stderr += chunk));
  const ended = once(child, "close").then(([status]) => ({ status, stderr, kept: stdout.split("\n").length - 1 }));
  await once(child.stderr, "data");
  return { child, go: () => child.stdin.end() && ended };
}

function expectKept(path, name, count) {
  const store = openAnswerStore(path);
  const keys = Array.from({ length: count }, (_, n) => `${name} ${n}`);
  expect(keys.map((key) => store.get(key)?.text)).toEqual(keys);
  store.close();
}

test("processes that race to make a store lose no answer, and leave one file", async () => {
  const path = newPath();
  const names = ["a", "b", "c", "d"];
  const writers = await Promise.all(names.map((name) => writer(path, name, 300)));
  for (const ended of await Promise.all(writers.map(({ go }) => go()))) {
    expect(ended).toEqual({ status: 0, stderr: "ready\n", kept: 300 });
  }
  await (await writer(path, "last", 1)).go();
  expect(readdirSync(dirname(path))).toEqual(["answers.db"]);
  for (const name of names) expectKept(path, name, 300);
});

test("kill -9 loses no answer that was kept", async () => {
  const path = newPath();
  const counts = [];
  for (const ms of [0, 5, 20, 60, 150]) {
    const { child, go } = await writer(path, `after ${ms}`, Infinity);
    child.stdout.once("data", () => setTimeout(() => child.kill("SIGKILL"), ms));
    counts.push([`after ${ms}`, (await go()).kept]);
  }
  for (const [name, kept] of counts) expectKept(path, name, kept);
  expect(new Database(path).prepare("PRAGMA integrity_check").raw().get()).toEqual(["ok"]);
});

test("pruning takes nothing from a process that is writing", async () => {
  const path = newPath();
  await (await writer(path, "old", 500)).go();
  const { child, go } = await writer(path, "new", 2000);
  const ended = go();
  await once(child.stdout, "data");
  expect(pruneAnswers(path, { model: "old" }).removed.answers).toBe(500);
  expect((await ended).status).toBe(0);
  expect(answersReport(path).totals.answers).toBe(2000);
});

test("a full disk is an error, and damages nothing", async () => {
  const path = newPath();
  const { stderr, kept } = await (await writer(path, "a", 5000, "trap '' XFSZ; ulimit -f 400")).go();
  expect(stderr).toContain("answers.db cannot be used");
  expect(kept).toBeGreaterThan(0);
  expectKept(path, "a", kept);
});

test("a store that stays locked is still read, is waited for once, and is written again when it is free", async () => {
  const path = newPath();
  await (await writer(path, "a", 1)).go();
  const holder = new Database(path);
  holder.exec("BEGIN IMMEDIATE");
  const store = openAnswerStore(path);
  const copy = (key) => store.set(key, store.get("a 0"), { provider: "acme", id: "a" });
  // Were each to wait, the test would time out.
  for (let n = 0; n < 100; n++) expect(() => copy("b")).toThrow("locked");
  holder.exec("ROLLBACK");
  copy("b");
  expect(openAnswerStore(path).get("b").text).toBe("a 0");
});
