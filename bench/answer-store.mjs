// What the answer store adds to a call, in CPU time and on disk. Run after a build: node bench/answer-store.mjs [CALLS]
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { ensemble } from "../packages/core/dist/index.js";
import { openAnswerStore } from "../packages/store/dist/index.js";

const CALLS = Number(process.argv[2] ?? 100_000);
const docs = new URL("../docs/", import.meta.url);
const pages = readdirSync(docs).filter((name) => name.endsWith(".md"));
const prose = pages.map((name) => readFileSync(new URL(name, docs), "utf8")).join("\n");
const textAt = (n, length) => prose.slice((n * 7919) % (prose.length - length)).slice(0, length);

/** Microseconds of CPU for each of `count` runs of one call, whose prompt has 300 characters. */
async function timeRuns(count, answerLength, answerStore, expectedCalls) {
  let calls = 0;
  const model = {
    provider: "bench",
    id: "instant",
    async *stream() {
      yield { type: "text", delta: textAt(calls++, answerLength).replace(/^./s, "A") };
      yield { type: "usage", inputTokens: 120, outputTokens: Math.ceil(answerLength / 4), costUsd: 0.000_123 };
      yield { type: "finish", reason: "stop" };
    },
  };
  const label = ensemble("label").agent("label", { model });
  const before = process.cpuUsage();
  for (let n = 0; n < count; n++) await label.run(`${n} ${textAt(n, 300)}`, { answerStore }).result;
  answerStore?.close();
  const { user, system } = process.cpuUsage(before);
  if (calls !== expectedCalls) throw new Error(`There were ${calls} calls, not ${expectedCalls}.`);
  return Math.round((user + system) / count);
}

const folder = mkdtempSync(join(tmpdir(), "orchestra-bench-"));
console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0].model}`);
try {
  await timeRuns(5000, 10, undefined, 5000);
  for (const [length, count] of [
    [10, CALLS],
    [300, CALLS / 10],
    [1000, CALLS / 10],
    [2200, CALLS / 10],
    [3000, CALLS / 10],
  ]) {
    const store = openAnswerStore(join(folder, `${length}.db`));
    const bare = await timeRuns(count, length, undefined, count);
    const [miss, hit] = [await timeRuns(count, length, store, count), await timeRuns(count, length, store, 0)];
    const bytes = Math.round(statSync(store.path).size / count);
    console.log(
      `${count} answers of ${length} characters: a run takes ${bare} µs with no store, ${miss} on a miss and ${hit} on a hit; ${bytes} bytes each`,
    );
  }
} finally {
  rmSync(folder, { recursive: true });
}
