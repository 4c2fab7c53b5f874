import { ensemble, memoryJournal } from "@orchestra/core";
import { scriptedModel } from "@orchestra/core/testing";
import { afterEach, describe, expect, test, vi } from "vitest";

afterEach(() => vi.restoreAllMocks());

let calls = 0;
const isBelow = (limit) => ++calls > 0 && limit > 5;
const isAbove = (limit) => ++calls > 0 && limit < 5;

class Checker {
  used = 0;
  constructor(limit, apiKey) {
    Object.assign(this, { limit, apiKey });
  }
  check() {
    this.used++;
    return isBelow(this.limit);
  }
}
const method = (checker) => checker.check.bind(checker);

const model = scriptedModel(({ messages }) => (messages.length > 1 ? "done" : { toolCalls: [{ name: "f" }] }));
const tier = (accept) => ({ models: [scriptedModel("one")], accept });

describe.each([
  ["step", (f) => ensemble("e").step("a", f)],
  ["accept", (f) => ensemble("e").cascade("a", { tiers: [tier(f), tier()] })],
  ["tool", (f) => ensemble("e").agent("a", { model, tools: { f: { description: "Checks.", run: f } } })],
])("a bound %s", (_kind, build) => {
  async function runsAgain(before, after) {
    const journal = memoryJournal();
    calls = 0;
    for (const make of [before, after]) await build(make()).run("q", { journal }).result;
    expect(calls).toBeGreaterThan(0);
    return calls > 1;
  }

  test.each([
    ["its function", () => isBelow.bind(null, 9), () => isAbove.bind(null, 9)],
    ["its arguments", () => isBelow.bind(null, 9), () => isBelow.bind(null, 1)],
    ["its object", () => method(new Checker(9)), () => method(new Checker(1))],
    ["a function that was bound twice", () => isBelow.bind(null, 9).bind(null), () => isAbove.bind(null, 9).bind(null)],
  ])("runs again after an edit of %s", async (_what, before, after) => {
    expect(await runsAgain(before, after)).toBe(true);
  });

  const shared = new Checker(9);
  test.each([
    ["nothing has changed", () => isBelow.bind(null, 9), () => isBelow.bind(null, 9)],
    ["it has changed its own object", () => method(shared), () => method(shared)],
    ["its object's key was renewed", () => method(new Checker(9, "old")), () => method(new Checker(9, "new"))],
  ])("is reused if %s", async (_what, before, after) => {
    expect(await runsAgain(before, after)).toBe(false);
  });

  test("is never reused where it cannot be looked into", async () => {
    vi.spyOn(process, "getBuiltinModule").mockReturnValue({
      Session: class {
        connect() {
          throw new Error("Access to this API has been restricted");
        }
        disconnect() {}
      },
    });
    const make = () => isBelow.bind(null, 9);
    expect(await runsAgain(make, make)).toBe(true);
  });
});

test("a version stands for the values that a function is bound to", async () => {
  const journal = memoryJournal();
  const run = (startedAt, version) =>
    ensemble("e")
      .step("a", { version }, ((given) => given).bind(null, startedAt))
      .run("", { journal }).result;
  await run(1, "v1");
  expect([(await run(2, "v1")).outputs.a, (await run(3, "v2")).outputs.a]).toEqual([1, 3]);
});
