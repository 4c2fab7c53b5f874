import { ensemble, memoryJournal, tool } from "@orchestra/core";
import { scriptedModel } from "@orchestra/core/testing";
import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";

const fail = () => {
  throw new Error("boom");
};
const broken = ensemble("e")
  .step("build", () => "built")
  .step("tests", fail);
const BOTH = { dependsOn: ["build", "tests"] };
const CUT = { text: "Once upon", finish: "length" };
const resultOf = (each, options) => each.run("go", options).result;
const rows = ensemble("e")
  .step("rows", () => ["a", "b", "c"])
  .step("label", { dependsOn: ["rows"], fanOut: true }, ({ input }) => (input === "b" ? fail() : input.toUpperCase()));

describe("what can act is skipped on a gap", () => {
  const acting = (act) => ensemble("inner").step("act", act);

  test.each([
    ["a function", (act) => broken.step("deploy", BOTH, act)],
    [
      "a model with tools",
      (act) =>
        broken.agent("deploy", {
          ...BOTH,
          model: scriptedModel(act),
          tools: { t: tool({ description: "", run: act }) },
        }),
    ],
    ["in a nested ensemble", (act) => broken.ensemble("deploy", acting(act), BOTH)],
    ["in a loop", (act) => broken.loop("deploy", acting(act), { ...BOTH, maxIterations: 2 })],
    ["in a dispatch", (act) => broken.dispatch("deploy", { a: acting(act) }, { ...BOTH, to: () => "a" })],
    [
      "after a model that ran on it",
      (act) =>
        broken.agent("plan", { ...BOTH, model: scriptedModel("ok") }).step("deploy", { dependsOn: ["plan"] }, act),
    ],
    [
      "after a cut answer",
      (act) =>
        ensemble("e")
          .agent("plan", { model: scriptedModel(CUT) })
          .step("deploy", { dependsOn: ["plan"] }, act),
    ],
    [
      "after a condition that was false on a cut answer",
      (act) =>
        broken
          .agent("risk", { model: scriptedModel(CUT) })
          .agent("audit", { model: scriptedModel("ok"), dependsOn: ["risk"], when: () => false })
          .step("deploy", { dependsOn: ["build", "audit"] }, act),
    ],
  ])("%s", async (_, make) => {
    const act = vi.fn(() => "done");
    const { agents, status } = await resultOf(make(act));
    expect([act.mock.calls, status]).toEqual([[], "failed"]);
    expect(agents.deploy.because ?? agents.deploy.error.message).toContain("allow_partial");
  });

  test("each instance alone, where one fan-out feeds another", async () => {
    const model = scriptedModel(({ prompt }) => (prompt.includes("<piece>\nb") ? CUT : "whole"));
    const { outputs, agents } = await resultOf(
      ensemble("e")
        .step("rows", () => ["a", "b", "c"])
        .agent("label", { model, dependsOn: ["rows"], fanOut: true })
        .step("save", { dependsOn: ["label"], fanOut: true }, ({ chunkIndex }) => chunkIndex),
    );
    expect([outputs.save, agents.save.instances[1].missing]).toEqual([
      [0, null, 2],
      ['"label[1]" was cut at its token limit'],
    ]);
  });

  test("unless it is read-only, and then its result is partial", async () => {
    const result = await resultOf(broken.step("report", { ...BOTH, readOnly: true }, () => "report"));
    expect(result).toMatchObject({ status: "partial", missing: ['"tests" failed'], outputs: { report: "report" } });
  });
});

describe("allowPartial", () => {
  test("runs an agent on nothing, and the gaps spread no further", async () => {
    const result = await resultOf(
      broken
        .step("alert", { dependsOn: ["tests"], allowPartial: true }, ({ failures }) => failures)
        .step("log", { dependsOn: ["alert", "build"] }, ({ dependencies }) => dependencies.alert),
    );
    expect(result).toMatchObject({ status: "success", degraded: true, missing: [] });
    expect(result.outputs.log).toEqual({ tests: "failed: boom" });
  });

  test("gives an array with every row in its place, or an instance its null", async () => {
    const { outputs } = await resultOf(
      rows
        .step("all", { dependsOn: ["label"], allowPartial: true }, ({ dependencies }) => dependencies.label)
        .step("each", { dependsOn: ["label"], fanOut: true, allowPartial: true }, ({ input }) => input ?? "none"),
    );
    expect([outputs.all, outputs.each]).toEqual([
      ["A", null, "C"],
      ["A", "none", "C"],
    ]);
  });

  test("does not hide the agent's own cut answer or failed instance", async () => {
    const { agents } = await resultOf(
      rows
        .agent("cut", { model: scriptedModel(CUT), dependsOn: ["label"], allowPartial: true })
        .step("own", { dependsOn: ["rows"], fanOut: true, allowPartial: true }, ({ input }) => input === "a" || fail()),
    );
    expect([agents.cut.missing, agents.own.status]).toEqual([['"cut" was cut at its token limit'], "partial"]);
  });
});

test("a model is told of each gap in its place, and never of its cause", async () => {
  const model = scriptedModel("summary");
  const { status, missing } = await resultOf(rows.agent("lead", { model, dependsOn: ["label"] }));
  expect([status, missing]).toEqual(["partial", ['1 of 3 instances of "label" had no result: [1]']]);
  expect(model.requests[0].prompt).toMatch(/item="a">\nA.*no answer from label\[1\]: it failed.*item="c">\nC/s);
  expect(model.requests[0].prompt).not.toContain("boom");
});

test.each([
  [["7", "7", "7"], { status: "success", degraded: false }],
  [["7", "7", new Error("down")], { status: "success", degraded: true }],
  [["7", CUT], { status: "partial", missing: ['only 1 of the 2 voters of "v" answered'] }],
])("a vote is whole if more than half answered: %j", async (replies, expected) => {
  const models = replies.map((reply) => scriptedModel(reply));
  expect(await resultOf(ensemble("e").vote("v", { models }))).toMatchObject(expected);
});

test("an answer from a fallback or a later tier is whole", async () => {
  const [down, cut, good] = [new Error("down"), CUT, "7"].map((reply) => scriptedModel(reply));
  const both = ensemble("e")
    .agent("a", { model: down, fallback: [good] })
    .cascade("c", { tiers: [{ models: [cut] }, { models: [good] }] });
  expect(await resultOf(both)).toMatchObject({ status: "success", degraded: false });
});

test.each([
  [[CUT, "whole"], "success"],
  [["whole", CUT], "partial"],
])("a loop's last round decides: %j", async (replies, status) => {
  const body = ensemble("body").agent("write", { model: scriptedModel(replies) });
  expect((await resultOf(ensemble("e").loop("l", body, { maxIterations: 2 }))).status).toBe(status);
});

describe("a cut answer that is carried into a loop's next round", () => {
  const write = () => ({ model: scriptedModel([CUT, "The end"]) });
  const twice = (body, more) =>
    resultOf(ensemble("e").loop("l", body, { maxIterations: 2, carry: ({ output }) => output, ...more }));

  test.each([
    ["first", (act) => ensemble("body").step("act", act)],
    ["first in a nested ensemble", (act) => ensemble("body").ensemble("act", ensemble("inner").step("act", act))],
  ])("does not reach what acts %s", async (_, start) => {
    const seen = [];
    const body = start(({ input }) => seen.push(input)).agent("write", { ...write(), dependsOn: ["act"] });
    const { status, agents } = await twice(body);
    expect([seen, status]).toEqual([["go"], "failed"]);
    expect(agents.l.error.message).toMatch(/cut at its token limit.*allow_partial/);
  });

  test("can be made whole by a model", async () => {
    expect((await twice(ensemble("body").agent("write", write()))).status).toBe("success");
  });
});

test("a reused answer is whole once the gap beside it is filled", async () => {
  const [model, journal, tests] = [scriptedModel("ok"), memoryJournal(), vi.fn().mockImplementationOnce(fail)];
  const run = ensemble("e")
    .step("build", () => "built")
    .step("tests", () => tests())
    .agent("note", { ...BOTH, model, prompt: ({ dependencies }) => dependencies.build });
  const statuses = [(await resultOf(run, { journal })).status, (await resultOf(run, { journal })).status];
  expect([statuses, model.requests.length]).toEqual([["partial", "success"], 1]);
});

test("in any graph, nothing acts and no answer is whole downstream of a failure", async () => {
  const node = fc.record({
    kind: fc.constantFrom("model", "action", "failure"),
    edges: fc.array(fc.nat(), { maxLength: 3 }),
  });
  const property = fc.asyncProperty(fc.array(node, { minLength: 1, maxLength: 12 }), async (nodes) => {
    const [tainted, acted] = [new Set(), new Set()];
    let graph = ensemble("e");
    for (const [at, { kind, edges }] of nodes.entries()) {
      const [name, dependsOn] = [`n${at}`, at > 0 ? edges.map((edge) => `n${edge % at}`) : []];
      if (kind === "failure" || dependsOn.some((each) => tainted.has(each))) tainted.add(name);
      if (kind === "action") graph = graph.step(name, { dependsOn }, () => acted.add(name).size);
      else graph = graph.agent(name, { dependsOn, model: scriptedModel(kind === "model" ? "ok" : new Error("down")) });
    }
    const { agents, status } = await resultOf(graph);
    for (const [name, outcome] of Object.entries(agents)) expect(outcome.status === "success").toBe(!tainted.has(name));
    expect([...acted].filter((name) => tainted.has(name))).toEqual([]);
    expect(status === "success").toBe(tainted.size === 0);
  });
  await fc.assert(property, { seed: 14, numRuns: 150 });
});
