import { ensemble, memoryJournal } from "@orchestra/core";
import { modelAgent, staged } from "@orchestra/core/extend";
import { scriptedModel } from "@orchestra/core/testing";
import { expect, test } from "vitest";

const outcomeOf = async (agent, options = {}) =>
  (await ensemble("own").use("a", agent).run("input", options).result).agents.a;

test("a leaf with an identity is reused until its settings change", async () => {
  const journal = memoryJournal();
  let runs = 0;
  const counter = (setting) => ({
    kind: "counter",
    identity: { settings: () => setting },
    run: (_task, context) => context.call({}, () => ({ status: "success", value: ++runs })),
  });
  const values = [];
  for (const setting of ["x", "x", "y"]) values.push((await outcomeOf(counter(setting), { journal })).value);
  expect(values).toEqual([1, 1, 2]);
});

test("a composite's model calls are planned, capped and resumed", async () => {
  const model = scriptedModel(
    { text: "ok", usage: { inputTokens: 1, outputTokens: 1, costUsd: 1 } },
    { price: () => 1 },
  );
  const work = modelAgent({ model });
  const parts = ["first", "second"].map((name) => ({ name, work, dependsOn: [] }));
  const twice = staged({ kind: "twice", parts }, function* () {
    for (const part of parts) yield [part];
    return { status: "success", value: "done" };
  });
  expect((await ensemble("own").use("a", twice).plan("input")).firstTry.calls).toBe(2);
  const journal = memoryJournal();
  expect((await outcomeOf(twice, { journal, maxCost: 1 })).status).toBe("stopped");
  expect((await outcomeOf(twice, { journal, maxCost: 2 })).value).toBe("done");
  expect(model.requests).toHaveLength(2);
});

test("a kind that gives a bare value, or none, fails and is told what to return", async () => {
  const composite = staged({ kind: "bare" }, function* () {
    yield [];
    return "value";
  });
  for (const agent of [composite, { kind: "bare", run: async () => {} }]) {
    expect((await outcomeOf(agent)).error.message).toContain('"bare" gave no status');
  }
});

test("two subtasks of one name are refused, as the journal could not tell them apart", async () => {
  const work = modelAgent({ model: scriptedModel("ok") });
  const repeating = staged({ kind: "repeating" }, function* () {
    yield [{ name: "same", work }];
    yield [{ name: "same", work }];
    return { status: "success", value: null };
  });
  expect((await outcomeOf(repeating)).error.message).toContain('Two subtasks are called "same"');
});
