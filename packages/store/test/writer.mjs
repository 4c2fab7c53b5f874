// Keeps answers in a store, and prints the number of each once it is kept: node writer.mjs PATH NAME COUNT
import { writeSync } from "node:fs";
import { openAnswerStore } from "@orchestra/store";

const [path, name, count] = process.argv.slice(2);
const usage = { calls: 1, inputTokens: 1, outputTokens: 1, cacheReadTokens: 0, costUsd: 0, unpricedCalls: 0 };
const store = openAnswerStore(path);

// All that were started together begin together.
writeSync(2, "ready\n");
for await (const _ of process.stdin);
for (let n = 0; n < Number(count); n++) {
  const key = `${name} ${n}`;
  store.get(key);
  store.set(key, { text: key, tokens: 1, durationMs: 1, usage }, { provider: "acme", id: name });
  store.get(key);
  writeSync(1, `${n}\n`);
}
store.close();
