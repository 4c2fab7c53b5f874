import { ensemble, escapeMarkdown, memoryJournal } from "@orchestra/core";
import { expect, test } from "vitest";

const review = ensemble("review")
  .step("files", ({ input }) => input.split(","))
  .step("found", { dependsOn: ["files"], fanOut: true }, ({ input }) => {
    if (input === "broken") throw new Error("no");
    return input;
  });
const gated = review
  .output(({ outputs }) => outputs.found.filter(Boolean).join("+"))
  .failWhen(({ outputs }) => outputs.found.includes("bad"), "a file is bad");

test("a gate fails the run and keeps its output", async () => {
  const [passed, failed] = await Promise.all([gated.run("a,b").result, gated.run("a,bad").result]);
  expect(passed).toMatchObject({ status: "success", output: "a+b", gate: { passed: true } });
  expect(failed).toMatchObject({ status: "failed", output: "a+bad", outputs: { found: ["a", "bad"] } });
  expect(failed.gate.reason).toBe('The gate of "review" failed: a file is bad');
});

test("a partial output says what it lacks, and its gate cannot pass", async () => {
  const result = await gated.run("a,broken").result;
  expect(result).toMatchObject({ status: "failed", missing: [expect.stringContaining("1 of 2")] });
  expect(result.output).toMatch(/^a\n\n\*\*This answer is partial/);
  expect(result.gate.reason).toContain("reads what is missing");
});

const withFailure = ensemble("e")
  .step("fine", () => 1)
  .step("lost", () => Promise.reject(new Error("no")));

test.each([
  ["throws", () => JSON.parse("{")],
  ["gives no boolean", () => undefined],
  ["is asynchronous", async () => false],
  ["reads the outcome of a failed agent", ({ agents }) => agents.lost.value === 2],
  ["lists the outputs, which leaves a failed agent out", ({ outputs }) => Object.values(outputs).includes(2)],
  ["asks whether a failed agent is there", ({ outputs }) => !("lost" in outputs)],
])("a condition that %s does not pass", async (_, condition) => {
  expect(await withFailure.failWhen(condition).run("").result).toMatchObject({
    status: "failed",
    gate: { passed: false },
  });
});

test("a gap that the condition does not read leaves the run partial", async () => {
  const result = await withFailure.failWhen(({ outputs }) => outputs.fine === 2).run("").result;
  expect(result).toMatchObject({ status: "partial", gate: { passed: true } });
});

test("a run with no answer, or one that is cancelled, has no output and does not pass", async () => {
  for (const run of [gated.run("broken"), gated.run("a", { signal: AbortSignal.abort() })]) {
    const { output, gate } = await run.result;
    expect([output, gate.passed]).toEqual([undefined, false]);
  }
});

test("an output that cannot be written fails the run", async () => {
  const result = await review.output(() => 1).run("a").result;
  expect(result).toMatchObject({ status: "failed", outputError: expect.stringContaining("must give a string") });
});

test("a later agent or condition keeps the gate", async () => {
  const longer = gated.step("more", () => 1).failWhen(({ input }) => input === "worse");
  const results = await Promise.all(["a", "bad", "worse"].map((input) => longer.run(input).result));
  expect(results.map(({ status }) => status)).toEqual(["success", "failed", "failed"]);
});

test("a nested ensemble gives its agents' value, and nothing acts after its gate has failed", async () => {
  const release = ensemble("release")
    .ensemble("review", gated)
    .step("deploy", { dependsOn: ["review"] }, ({ dependencies }) => dependencies.review);
  expect((await release.run("a").result).outputs.deploy).toEqual(["a"]);
  expect((await release.run("bad").result).agents).toMatchObject({
    review: { status: "failed", error: { code: "gate_failed" } },
    deploy: { status: "skipped" },
  });
});

test("a resumed run is judged by the gate that it has now", async () => {
  const journal = memoryJournal();
  await review.run("bad", { journal }).result;
  const result = await gated.run("bad", { journal }).result;
  expect(result).toMatchObject({ status: "failed", output: "bad", agents: { files: { reused: {} } } });
});

test.each([
  ["<img src=x> ![a](b)", String.raw`\<img src=x\> \!\[a\]\(b\)`],
  ["one\n\n# two | `x`", "one \\# two \\| \\`x\\`"],
  ["@all &#64;all", "@\u200ball \\&\\#\u200b64;all"],
  ["https://a.example www.a.example", "https:\u200b//a.example www\u200b.a.example"],
  ["1. a-b 2. c", String.raw`1\. a-b 2. c`],
])("%j stays text in Markdown", (text, escaped) => {
  expect(escapeMarkdown(text)).toBe(escaped);
});
