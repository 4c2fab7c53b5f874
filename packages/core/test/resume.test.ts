import { ensemble, memoryJournal, OrchestraError } from "@orchestra/core";
import { scriptedModel } from "@orchestra/core/testing";
import { describe, expect, test } from "vitest";
import { z } from "zod";

const down = new OrchestraError("model_not_found", "gone");

/** Every answer is new, so a reused one can be told from a fresh one. */
function counting(options) {
  let count = 0;
  return scriptedModel(
    () => ({ text: `answer ${++count}`, usage: { inputTokens: 3, outputTokens: 2, costUsd: 1 } }),
    options,
  );
}

const chain = (model, system = "first") =>
  ensemble("chain")
    .agent("a", { model })
    .agent("b", { model, system, dependsOn: ["a"] })
    .agent("c", { model, dependsOn: ["b"] })
    .agent("aside", { model });

const fresh = ({ agents }) => Object.keys(agents).filter((name) => agents[name].startedAt !== undefined);

describe("running again with a journal", () => {
  test("reuses all that finished, and tells spent from reused", async () => {
    const [model, journal] = [counting(), memoryJournal()];
    const first = await chain(model).run("q", { journal }).result;
    await chain(model).run("q", { journal }).result;
    const third = await chain(model).run("q", { journal }).result;
    expect(model.requests).toHaveLength(4);
    expect(third.outputs).toEqual(first.outputs);
    expect(third).toMatchObject({ usage: { calls: 0, costUsd: 0 }, reused: { calls: 4, costUsd: 4, inputTokens: 12 } });
  });

  test("runs an edited agent and what follows it, and nothing when the edit is undone", async () => {
    const [model, journal] = [counting(), memoryJournal()];
    await chain(model).run("q", { journal }).result;
    expect(fresh(await chain(model, "second").run("q", { journal }).result)).toEqual(["b", "c"]);
    expect(fresh(await chain(model).run("q", { journal }).result)).toEqual([]);
  });

  test("keeps what follows an edited agent that answers as before", async () => {
    const [model, journal] = [scriptedModel("same"), memoryJournal()];
    await chain(model).run("q", { journal }).result;
    expect(fresh(await chain(model, "second").run("q", { journal }).result)).toEqual(["b"]);
  });

  test.each([
    ["input", {}, "other", {}],
    ["attachment", {}, "q", { attachments: [{ type: "image", mediaType: "image/png", data: "AAAA" }] }],
    ["model", { model: counting({ id: "other" }) }, "q", {}],
    ["setting of the model", { model: { ...counting(), settings: { seed: 1 } } }, "q", {}],
    ["temperature", { temperature: 0 }, "q", {}],
    ["prompt", { prompt: ({ input }) => `${input}!` }, "q", {}],
  ])("never gives an old answer for another %s", async (_what, change, input, options) => {
    const [model, journal] = [counting(), memoryJournal()];
    await ensemble("e").agent("a", { model }).run("q", { journal }).result;
    const again = ensemble("e").agent("a", { model, ...change });
    expect(fresh(await again.run(input, { journal, ...options }).result)).toEqual(["a"]);
  });

  test("keeps identical agents and identical pieces as separate samples", async () => {
    const [model, journal] = [counting(), memoryJournal()];
    const twins = ensemble("e")
      .agent("a", { model })
      .agent("b", { model })
      .step("pieces", () => ["x", "x"])
      .agent("each", { model, dependsOn: ["pieces"], fanOut: true, prompt: ({ input }) => input });
    const first = await twins.run("x", { journal }).result;
    const { outputs } = await twins.run("x", { journal }).result;
    expect(new Set([outputs.a, outputs.b, ...outputs.each]).size).toBe(4);
    expect(outputs).toEqual(first.outputs);
  });

  test("runs only the instances that failed, also when a fallback or a timeout has been added", async () => {
    const journal = memoryJournal();
    const model = scriptedModel(({ prompt }) => (prompt === "2" ? down : "ok"));
    const build = (more) =>
      ensemble("e")
        .step("pieces", () => ["1", "2", "3"])
        .agent("each", { model, dependsOn: ["pieces"], fanOut: true, prompt: ({ input }) => input, ...more });
    await build().run("", { journal }).result;
    const mended = await build({ fallback: [scriptedModel("spare", { id: "x" })], timeoutMs: 9000 }).run("", {
      journal,
    }).result;
    expect(model.requests.map(({ prompt }) => prompt)).toEqual(["1", "2", "3", "2"]);
    expect(mended.outputs.each).toEqual(["ok", "spare", "ok"]);
  });

  test("reuses a fallback's answer, with its cause, until that fallback is edited", async () => {
    const journal = memoryJournal();
    const build = (id) =>
      ensemble("e").agent("a", { model: scriptedModel(down), fallback: [scriptedModel(id, { id })] });
    await build("one").run("q", { journal }).result;
    const same = await build("one").run("q", { journal }).result;
    expect(same.usage.calls).toBe(0);
    expect(same.agents.a.fellBackFrom[0].error).toBeInstanceOf(OrchestraError);
    expect((await build("two").run("q", { journal }).result).outputs.a).toBe("two");
  });

  test("does not pay again for an unfit answer whose repair was cut off", async () => {
    const [journal, controller] = [memoryJournal(), new AbortController()];
    const model = scriptedModel(["not JSON", { text: "{}", delayMs: 9000 }, '{"n":1}']);
    const one = ensemble("e").agent("a", { model, output: z.object({ n: z.number() }) });
    const cut = one.run("q", { journal, signal: controller.signal });
    await cut.on("repair", () => setTimeout(() => controller.abort(), 10)).result;
    const { outputs, usage, reused } = await one.run("q", { journal }).result;
    expect([outputs.a, usage.calls, reused.calls]).toEqual([{ n: 1 }, 1, 1]);
    expect(model.requests[2].prompt).toContain("not JSON");
  });

  test("asks afresh after every repair had failed", async () => {
    const journal = memoryJournal();
    const one = ensemble("e").agent("a", { model: scriptedModel(["no", "no", "no", "[1]"]), output: "json" });
    expect((await one.run("q", { journal }).result).status).toBe("failed");
    expect((await one.run("q", { journal }).result).outputs.a).toEqual([1]);
  });

  test("rebuilds a model's value that JSON cannot hold from the stored answer", async () => {
    const [model, journal] = [scriptedModel(['{"at":"2020-01-01"}']), memoryJournal()];
    const one = ensemble("e").agent("a", {
      model,
      output: z.object({ at: z.string().transform((at) => new Date(at)) }),
    });
    await one.run("q", { journal }).result;
    expect((await one.run("q", { journal }).result).outputs.a.at).toEqual(new Date("2020-01-01"));
  });

  test("refuses a journal that another run is using", async () => {
    const journal = memoryJournal();
    const slow = ensemble("e").agent("a", { model: scriptedModel({ text: "a", delayMs: 20 }) });
    const [first, second] = [slow.run("q", { journal }), slow.run("q", { journal })];
    await expect(Promise.all([second.result, first.result])).rejects.toMatchObject({ code: "in_use" });
    expect((await first.result).status).toBe("success");
  });
});

describe("a function", () => {
  test("is reused until its source or version changes", async () => {
    const journal = memoryJournal();
    const ran = async (options, body) =>
      fresh(await ensemble("e").step("f", options, body).run("", { journal }).result);
    expect(await ran({}, () => 1)).toEqual(["f"]);
    expect(await ran({}, () => 1)).toEqual([]);
    expect(await ran({}, () => 2)).toEqual(["f"]);
    expect(await ran({ version: 2 }, () => 2)).toEqual(["f"]);
  });

  test.each([[new Map([[1, new Set([2])]])], [10n], [Number.NaN], [[undefined]], [{ sentAt: new Date(5) }]])(
    "that gives %o is reused, as is what follows it",
    async (value) => {
      const journal = memoryJournal();
      const two = (given, version) =>
        ensemble("e")
          .step("f", { version }, () => given)
          .step("g", { dependsOn: ["f"] }, () => 1);
      await two(value).run("", { journal }).result;
      await two(value).run("", { journal }).result;
      const again = await two(value).run("", { journal }).result;
      expect([fresh(again), again.outputs.f]).toStrictEqual([[], value]);
      expect(fresh(await two({ sentAt: new Date(6) }, 2).run("", { journal }).result)).toEqual(["f", "g"]);
    },
  );

  const cycle = {};
  cycle.self = cycle;
  test.each([[new (class Receipt {})()], [{ f() {} }], [cycle]])(
    "that gives %o, which a journal cannot hold, runs again, as does what follows it",
    async (value) => {
      const journal = memoryJournal();
      const two = ensemble("e")
        .step("f", () => value)
        .step("g", { dependsOn: ["f"] }, () => 1);
      await two.run("", { journal }).result;
      const again = await two.run("", { journal }).result;
      expect(fresh(again)).toEqual(["f", "g"]);
      expect(again.outputs.f).toBe(value);
    },
  );
});

describe("from", () => {
  const nested = (model) =>
    ensemble("outer")
      .step("pieces", () => ["x", "y"])
      .agent("one", { model, dependsOn: ["pieces"], fanOut: true })
      .ensemble("two", chain(model), { dependsOn: ["one"], fanOut: true })
      .agent("end", { model, dependsOn: ["two"] });

  test.each([
    ["one[1]", ["one[1]", "two[1]/a", "two[1]/aside", "two[1]/b", "two[1]/c", "end"]],
    ["two/b", ["two[0]/b", "two[1]/b", "two[0]/c", "two[1]/c", "end"]],
    ["two[0]/c", ["two[0]/c", "end"]],
  ])("%s forces that and what follows it, even if the answers are the same", async (path, expected) => {
    const [model, journal, called] = [scriptedModel("same"), memoryJournal(), []];
    await nested(model).run("q", { journal }).result;
    await nested(model)
      .run("q", { journal, from: [path] })
      .on("call-start", ({ agent }) => called.push(agent)).result;
    expect(called.sort()).toEqual(expected.sort());
  });

  test("still holds when the forced run is cut off and resumed", async () => {
    const [model, journal] = [counting(), memoryJournal()];
    await chain(model).run("q", { journal }).result;
    await chain(model).run("q", { journal, from: ["b"], signal: AbortSignal.abort() }).result;
    expect(fresh(await chain(model).run("q", { journal }).result)).toEqual(["b", "c"]);
  });

  test("refuses a name that no agent has", () => {
    expect(() => nested(counting()).run("q", { from: ["two/asid"] })).toThrow(/"two\/asid".*did you mean "aside"/);
  });
});

test("a dry run says what would run and why, and neither calls nor records", async () => {
  const [model, journal] = [counting(), memoryJournal()];
  await chain(model).run("q", { journal }).result;
  const before = journal.read();
  const edited = chain(model, "second").step("new", () => expect.unreachable());
  const { agents } = await edited.run("q", { journal, dryRun: true }).result;
  expect(agents).toMatchObject({
    a: { status: "success" },
    b: { status: "stopped", because: "its settings have changed" },
    c: { status: "stopped", because: 'it waits for "b"' },
    new: { status: "stopped", because: "it has not run yet" },
  });
  expect(model.requests).toHaveLength(4);
  expect(journal.read()).toEqual(before);
});
