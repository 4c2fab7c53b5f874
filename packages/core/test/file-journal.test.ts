import { spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, existsSync, mkdtempSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { ensemble } from "@orchestra/core";
import { fileJournal } from "@orchestra/core/node";
import { scriptedModel } from "@orchestra/core/testing";
import fc from "fast-check";
import { describe, expect, onTestFinished, test } from "vitest";

const newPath = () => join(mkdtempSync(join(process.env.HOME, "journal-")), "journal.jsonl");
const parsed = (text) => text.split("\n").flatMap((line) => (line.endsWith("}") ? tryParse(line) : []));

function tryParse(line) {
  try {
    return [JSON.parse(line)];
  } catch {
    return [];
  }
}

/** Every kind of task: functions, pipelined fan-outs, a nested ensemble, a repair and a question. */
function mixed() {
  const model = scriptedModel(({ prompt, json }) => {
    if (!json) return `résumé ✓ of ${prompt.length}`;
    return prompt.includes("cannot be used") ? { json: { length: prompt.length } } : "oops";
  });
  const child = ensemble("child")
    .agent("draft", { model })
    .agent("score", { model, dependsOn: ["draft"], output: "json" });
  return ensemble("mixed")
    .step("pieces", ({ input }) => input.split(" "))
    .agent("read", { model, dependsOn: ["pieces"], fanOut: true })
    .ensemble("judge", child, { dependsOn: ["read"], fanOut: true })
    .ask("approve", { question: "Go on?", approval: true })
    .agent("end", { model, dependsOn: ["judge", "approve"] });
}

const INPUT = "één twee";
const run = (path) => mixed().run(INPUT, { journal: fileJournal(path), ask: () => true });

async function written() {
  const path = newPath();
  const result = await run(path).result;
  return { path, result, bytes: readFileSync(path) };
}

test("a journal cut at every record, and inside every record, resumes to the same result and repeats nothing", async () => {
  const { bytes, result: unbroken } = await written();
  const ends = [...bytes.keys()].filter((at) => bytes[at] === 0x0a);
  const fractions = fc.sample(fc.nat(1000), { seed: 5, numRuns: ends.length });
  const inside = ends.map((end, index) => {
    const start = (ends[index - 1] ?? -1) + 1;
    return start + 1 + (fractions[index] % (end - start - 1));
  });
  const cuts = [0, 4, bytes.indexOf("✓") + 1, ...ends, ...ends.map((end) => end + 1), ...inside];
  expect(ends.length).toBeGreaterThan(50);

  for (const cut of cuts) {
    const path = newPath();
    writeFileSync(path, bytes.subarray(0, cut));
    const kept = parsed(readFileSync(path, "utf8"));
    const started = [];
    const { outputs, usage } = await run(path).on("task-start", ({ agent }) => started.push(agent)).result;

    expect(outputs).toEqual(unbroken.outputs);
    const finished = kept.filter(({ type }) => type === "task-end").map(({ agent }) => agent);
    expect(started.filter((agent) => finished.includes(agent))).toEqual([]);
    expect(usage.calls + kept.filter(({ type }) => type === "call-end").length).toBe(unbroken.usage.calls);
    expect((await run(path).result).usage.calls).toBe(0);
  }
});

test("a journal of format 1, as the first release wrote it, is reused whole", async () => {
  const model = scriptedModel(new Error("must not be asked"));
  const path = newPath();
  copyFileSync(new URL("fixtures/journal-format-1.jsonl", import.meta.url), path);
  const child = ensemble("child").agent("score", { model, output: "json", temperature: 0 });
  const stored = ensemble("stored")
    .agent("pieces", { model, system: "Split it." })
    .agent("read", { model, dependsOn: ["pieces"], fanOut: true })
    .ensemble("judge", child, { dependsOn: ["read"] })
    .ask("approve", { question: "Go on?", approval: true, dependsOn: ["judge"] });
  const { outputs, usage, reused } = await stored.run("a b", { journal: fileJournal(path) }).result;
  expect(outputs).toEqual({ pieces: '["a","b"]', read: ["read", "read"], judge: { score: 4 }, approve: true });
  expect([usage.calls, reused.calls]).toEqual([0, 4]);
});

test("a journal that an editor saved with a BOM, CRLF and blank lines is reused whole", async () => {
  const { path, bytes } = await written();
  writeFileSync(path, `\uFEFF${bytes.toString().replaceAll("\n", "\r\n\r\n")}`);
  expect((await run(path).result).usage.calls).toBe(0);
});

describe("a journal that cannot be read is named, and left as it is", () => {
  const withLine = (text, line) => text.split("\n").with(4, line).join("\n");
  test.each([
    ["garbage in the middle", (text) => withLine(text, "garbage"), /journal\.jsonl:5: .*damaged/],
    ["a record that lacks its parts", (text) => withLine(text, '{"type":"task-end","agent":"a"}'), /:5: .*damaged/],
    ["a damaged last line that was ended", (text) => `${text}{"type\n`, /damaged/],
    ["a newer format", (text) => text.replace('"format":2', '"format":3'), /:1: .*format 3.*Upgrade/],
    ["someone's own file", () => "my notes", /:1: this is not the start of a journal/],
  ])("%s", async (_what, damage, message) => {
    const { path, bytes } = await written();
    const damaged = damage(bytes.toString());
    writeFileSync(path, damaged);
    await expect(run(path).result).rejects.toMatchObject({
      code: "invalid_journal",
      message: expect.stringMatching(message),
    });
    expect(readFileSync(path, "utf8")).toBe(damaged);
    expect(readdirSync(dirname(path))).toEqual(["journal.jsonl"]);
  });

  test("and a loop over the events gets the error too", async () => {
    const path = newPath();
    writeFileSync(path, "my notes");
    const loop = async () => {
      for await (const _event of run(path)) expect.unreachable();
    };
    await expect(loop()).rejects.toMatchObject({ code: "invalid_journal" });
  });
});

test.runIf(existsSync("/dev/full"))("a full disk stops the run before anything is paid for", async () => {
  const model = scriptedModel("a");
  const { append } = fileJournal("/dev/full");
  const result = ensemble("e").agent("a", { model }).run("q", { journal: { append } }).result;
  await expect(result).rejects.toMatchObject({ code: "storage", message: expect.stringContaining("no space left") });
  expect(model.requests).toEqual([]);
});

test("a living process's lock blocks, and a killed one's does not", async () => {
  const path = newPath();
  const program = `
    const { fileJournal } = await import(${JSON.stringify(new URL("../dist/node.js", import.meta.url).href)});
    fileJournal(process.argv[1]).open();
    console.log("locked");
    setInterval(() => {}, 1000);`;
  const holder = spawn(process.execPath, ["--input-type=module", "-e", program, path]);
  onTestFinished(() => holder.kill());
  await once(holder.stdout, "data");
  await expect(run(path).result).rejects.toMatchObject({
    code: "in_use",
    message: expect.stringContaining(`process ${holder.pid}`),
  });
  holder.kill("SIGKILL");
  await once(holder, "exit");
  expect((await run(path).result).status).toBe("success");
});
