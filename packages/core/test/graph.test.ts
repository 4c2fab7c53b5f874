import { ensemble, OrchestraError } from "@orchestra/core";
import { scriptedModel } from "@orchestra/core/testing";
import { describe, expect, test } from "vitest";

const fail = () => {
  throw new Error("boom");
};
const gate = () => {
  let open;
  const opened = new Promise((resolve) => (open = resolve));
  return { open, opened };
};
const statuses = (outcomes) => outcomes.map(({ status }) => status);

describe("validation", () => {
  test("reports every fault at once, before anything runs", () => {
    const model = scriptedModel("x");
    const broken = ensemble("broken")
      .agent("security", { model })
      .agent("security", { model })
      .agent("lead", { model, dependsOn: ["securty"] })
      .agent("a", { model, dependsOn: ["b"] })
      .agent("b", { model, dependsOn: ["a"] })
      .agent("each", { model, fanOut: true })
      .agent("x/y", { model });
    expect(() => broken.run("")).toThrow(
      /duplicate name.*"security".*"x\/y" cannot.*did you mean "security".*fanOut but no dependsOn.*a -> b -> a/s,
    );
    expect(model.requests).toEqual([]);
  });

  test("refuses a limit that could never be met", () => {
    const one = ensemble("one").step("a", () => 1);
    expect(() => one.run("", { maxConcurrent: 0 })).toThrow("maxConcurrent must be at least 1");
    expect(() => one.run("", { slots: { ollama: Number.NaN } })).toThrow("slots.ollama");
  });

  test("adding to an ensemble leaves it as it was", async () => {
    const base = ensemble("base").step("a", () => 1);
    base.step("b", () => 2);
    expect((await base.run("").result).outputs).toEqual({ a: 1 });
  });
});

describe("dependencies", () => {
  test("an agent starts when its own dependencies end, not its whole layer", async () => {
    const slow = gate();
    const { outputs } = await ensemble("skewed")
      .step("slow", () => slow.opened)
      .step("quick", () => 1)
      .step("after", { dependsOn: ["quick"] }, () => slow.open("released"))
      .run("").result;
    expect(outputs.slow).toBe("released");
  });

  test("a join runs with what succeeded, and is told what did not", async () => {
    const model = scriptedModel("merged");
    const { status, outputs } = await ensemble("join")
      .step("good", () => "fine")
      .step("bad", fail)
      .agent("merge", { model, dependsOn: ["good", "bad"] })
      .step("seen", { dependsOn: ["good", "bad"], allowPartial: true }, ({ dependencies, failures }) => ({
        dependencies,
        failures,
      }))
      .run("the question").result;
    expect(status).toBe("partial");
    expect(outputs.seen).toEqual({ dependencies: { good: "fine" }, failures: { bad: "failed: boom" } });
    expect(model.requests[0].prompt).toMatch(/the question.*from="good">\nfine.*no answer from bad: it failed/s);
  });

  test("an agent with nothing to go on is skipped, names the cause and costs nothing", async () => {
    const model = scriptedModel("x");
    const { status, agents, outputs } = await ensemble("orphans")
      .step("bad", fail)
      .agent("child", { model, dependsOn: ["bad"] })
      .agent("grandchild", { model, dependsOn: ["child"] })
      .run("").result;
    expect(status).toBe("failed");
    expect(agents.child).toMatchObject({ status: "skipped", because: '"bad" failed' });
    expect(agents.grandchild).toMatchObject({ status: "skipped", because: '"child" was skipped' });
    expect(model.requests).toEqual([]);
    expect(() => outputs.bad).toThrow('Agent "bad" failed: boom');
    expect(JSON.stringify(outputs)).toBe("{}");
  });

  test("reading a skipped agent's output throws the failure that it goes back to", async () => {
    const refuse = () => {
      throw new OrchestraError("connection", "Start the server.", { status: 503 });
    };
    const { agents, outputs } = await ensemble("orphans")
      .step("unrelated", fail)
      .step("fine", () => 0)
      .step("list", refuse)
      .step("each", { dependsOn: ["list", "unrelated"], fanOut: true }, () => 1)
      .step("verdict", { dependsOn: ["each"] }, () => 2)
      .step("unwanted", { dependsOn: ["fine"], when: () => false }, () => 3)
      .run("").result;
    expect(() => outputs.verdict).toThrow(
      expect.objectContaining({
        message: 'Agent "verdict" was skipped because "list" failed: Start the server.',
        code: "connection",
        status: 503,
        cause: agents.list.error,
      }),
    );
    expect(() => outputs.unwanted).toThrow('Agent "unwanted" was skipped because its condition is false');
  });

  test("a chain of 20,000, run or skipped, does not overflow the stack", async () => {
    let chain = ensemble("chain").step("0", ({ input }) => (input === "fail" ? fail() : 0));
    for (let i = 1; i < 20_000; i++) {
      chain = chain.step(`${i}`, { dependsOn: [`${i - 1}`] }, ({ dependencies }) => dependencies[i - 1] + 1);
    }
    expect((await chain.run("").result).outputs[19_999]).toBe(19_999);
    const { outputs } = await chain.run("fail").result;
    expect(() => outputs[19_999]).toThrow('was skipped because "0" failed: boom');
  });

  test('an output of "text" is the answer as it came', async () => {
    const model = scriptedModel('{"a": 1}');
    const { outputs } = await ensemble("plain").agent("a", { model, output: "text" }).run("q").result;
    expect([outputs.a, model.requests[0].prompt]).toEqual(['{"a": 1}', "q"]);
  });

  test("names that objects have anyway are ordinary names", async () => {
    const { outputs } = await ensemble("odd")
      .step("__proto__", () => 1)
      .step("constructor", { dependsOn: ["__proto__"] }, ({ dependencies }) => Object.entries(dependencies))
      .run("").result;
    expect(outputs.constructor).toEqual([["__proto__", 1]]);
  });
});

describe("fan-out", () => {
  const over = (source, body, links = {}) =>
    ensemble("map")
      .step("split", () => source)
      .step("each", { dependsOn: ["split"], fanOut: true, ...links }, body);

  test.each([
    ["a bare array", ["a", "b"]],
    ["an array under data", { success: true, data: ["a", "b"] }],
    ["a model's fenced reply", 'Here you are:\n```json\n["a", "b"]\n```'],
  ])("goes over %s", async (_, source) => {
    const each = ({ input, chunkIndex, totalChunks, baseInput }) =>
      `${input} ${chunkIndex}/${totalChunks} ${baseInput}`;
    expect((await over(source, each).run("base").result).outputs.each).toEqual(["a 0/2 base", "b 1/2 base"]);
  });

  test("gathers in order, whichever ends first", async () => {
    const second = gate();
    const each = ({ input }) => {
      if (input === 0) return second.opened;
      setTimeout(second.open, 1, "first");
      return "second";
    };
    expect((await over([0, 1], each).run("").result).outputs.each).toEqual(["first", "second"]);
  });

  test("keeps the other 99 results when one instance fails", async () => {
    const model = scriptedModel("merged");
    const items = Array.from({ length: 100 }, (_, i) => i);
    const { agents, outputs } = await over(items, ({ input }) => (input === 50 ? fail() : `item ${input}`))
      .agent("merge", { model, dependsOn: ["each"] })
      .run("").result;
    expect(agents.each.status).toBe("partial");
    expect(outputs.each).toEqual(items.map((i) => (i === 50 ? null : `item ${i}`)));
    expect(agents.each.instances[50].status).toBe("failed");
    expect(model.requests[0].prompt).toMatch(/item 49.*no answer from each\[50\].*item 51/s);
  });

  test("fails when every instance does", async () => {
    const { agents } = await over([1, 2], fail).run("").result;
    expect(agents.each.status).toBe("failed");
    expect(agents.each.error.message).toContain("boom");
  });

  test("an empty array gives an empty result, and the join still runs", async () => {
    const { outputs } = await over([], fail)
      .step("again", { dependsOn: ["each"], fanOut: true }, fail)
      .step("merge", { dependsOn: ["again"] }, ({ dependencies }) => dependencies.again.length)
      .run("").result;
    expect(outputs).toMatchObject({ each: [], again: [], merge: 0 });
  });

  test.each([
    [{ bugs: [1] }, /an object with the keys: bugs.*input_key/],
    ["no list here", /gave text/],
    [null, /gave null/],
  ])("%j is an error, and the next fan-out is skipped", async (source, message) => {
    const { agents } = await over(source, fail)
      .step("next", { dependsOn: ["each"], fanOut: true }, fail)
      .run("").result;
    expect(agents.each.error).toMatchObject({ code: "invalid_input", message: expect.stringMatching(message) });
    expect(agents.next.status).toBe("skipped");
  });

  test("two in a row are pipelined, and a failed instance keeps its index", async () => {
    const slow = gate();
    const { agents, outputs } = await over([0, 1, 2], ({ input }) => [() => slow.opened, fail, () => "c"][input]())
      .step("next", { dependsOn: ["each"], fanOut: true }, ({ input, chunkIndex }) => {
        slow.open("a");
        return `${input}${chunkIndex}`;
      })
      .run("").result;
    expect(outputs.next).toEqual(["a0", null, "c2"]);
    expect(statuses(agents.next.instances)).toEqual(["success", "skipped", "success"]);
    expect(agents.next.instances[1].because).toContain('"each[1]" failed');
  });

  test("a model instance gets its piece, the original input and its other dependencies, but no other piece", async () => {
    const model = scriptedModel("ok");
    await ensemble("map")
      .step("split", () => ["apples", "pears"])
      .step("rubric", () => "be kind")
      .agent("read", { model, dependsOn: ["split", "rubric"], fanOut: true })
      .run("the orchard").result;
    expect(model.requests[1].prompt).toMatch(/the orchard.*be kind.*pears/s);
    expect(model.requests[1].prompt).not.toContain("apples");
  });

  test("instances are made as slots free up", async () => {
    let made = 0;
    let madeAtFirstAnswer;
    const model = scriptedModel(
      async () => {
        await new Promise((resolve) => setTimeout(resolve, madeAtFirstAnswer ? 0 : 100));
        madeAtFirstAnswer ??= made;
        return "ok";
      },
      { maxConcurrent: 20 },
    );
    const { outputs } = await ensemble("wide")
      .step("split", () => Array(3000).fill("x"))
      .agent("read", { model, dependsOn: ["split"], fanOut: true, prompt: () => `${made++}` })
      .run("").result;
    expect(outputs.read).toHaveLength(3000);
    expect(madeAtFirstAnswer).toBeLessThan(500);
  });

  test("refuses more pieces than the limit", async () => {
    const { agents } = await over([1, 2, 3], fail).run("", { maxInstances: 2 }).result;
    expect(agents.each.error.code).toBe("limit_exceeded");
  });
});

describe("inputKey", () => {
  const piles = ensemble("router").step("sort", () => ({ bugs: ["crash", "leak"], ideas: ["themes"] }));
  const echo = ensemble("echo").step("echo", ({ input }) => input);

  test("picks a key for every kind of agent, and with a fan-out", async () => {
    const model = scriptedModel("ok");
    const { outputs } = await piles
      .agent("model", { model, dependsOn: ["sort"], inputKey: "ideas" })
      .step("step", { dependsOn: ["sort"], inputKey: "ideas" }, ({ dependencies }) => dependencies.sort)
      .ensemble("nested", echo, { dependsOn: ["sort"], inputKey: "ideas" })
      .ensemble("each", echo, { dependsOn: ["sort"], inputKey: "bugs", fanOut: true })
      .run("").result;
    expect(outputs).toMatchObject({ step: ["themes"], nested: ["themes"], each: ["crash", "leak"] });
    expect(model.requests[0].prompt).toContain("themes");
    expect(model.requests[0].prompt).not.toContain("crash");
  });

  test.each(["bug", "toString"])("the missing key %s fails the agent, and lists those that exist", async (inputKey) => {
    const model = scriptedModel("ok");
    const { agents } = await piles.agent("model", { model, dependsOn: ["sort"], inputKey }).run("").result;
    expect(agents.model.error.message).toContain("keys: bugs, ideas");
    expect(model.requests).toEqual([]);
  });

  test("after a fan-out, picks from each instance", async () => {
    const { outputs, agents } = await piles
      .step("each", { dependsOn: ["sort"], inputKey: "bugs", fanOut: true }, ({ input }) => ({ [input]: 1, id: input }))
      .step("ids", { dependsOn: ["each"], inputKey: "id" }, ({ dependencies }) => dependencies.each)
      .step("leaks", { dependsOn: ["each"], inputKey: "leak", fanOut: true }, ({ input }) => input)
      .run("").result;
    expect(outputs.ids).toEqual(["crash", "leak"]);
    expect(statuses(agents.leaks.instances)).toEqual(["failed", "success"]);
  });
});

describe("nested ensembles", () => {
  test("count in the parent's usage, and give downstream models only their final answers", async () => {
    const usage = { inputTokens: 10, outputTokens: 5, costUsd: 0.25 };
    const lead = scriptedModel({ text: "done", usage });
    const child = ensemble("child")
      .agent("draft", { model: scriptedModel({ text: "rough notes", usage }) })
      .agent("final", { model: scriptedModel({ text: "polished", usage }), dependsOn: ["draft"] });
    const run = ensemble("parent")
      .ensemble("inner", child)
      .agent("lead", { model: lead, dependsOn: ["inner"] })
      .run("go");
    const paths = [];
    run.on("task-end", ({ agent }) => paths.push(agent));
    const result = await run.result;
    expect(result.usage).toMatchObject({ calls: 3, inputTokens: 30, outputTokens: 15, costUsd: 0.75 });
    expect(paths).toEqual(["inner/draft", "inner/final", "inner", "lead"]);
    expect(lead.requests[0].prompt).toContain("polished");
    expect(lead.requests[0].prompt).not.toContain("rough notes");
  });

  test("fail with the cause when the child has no answer", async () => {
    const child = ensemble("child")
      .step("a", fail)
      .step("b", { dependsOn: ["a"] }, fail);
    const { agents } = await ensemble("parent").ensemble("inner", child).run("").result;
    expect(agents.inner.error.message).toContain('"a" failed: boom');
  });

  test("fail when their prompt throws", async () => {
    const child = ensemble("child").step("a", () => 1);
    const { agents } = await ensemble("parent").ensemble("inner", child, { prompt: fail }).run("").result;
    expect(agents.inner.error.message).toBe("boom");
  });

  test("go five deep by default", async () => {
    const nest = (levels) =>
      levels ? ensemble("e").ensemble("in", nest(levels - 1)) : ensemble("e").step("in", () => 7);
    expect((await nest(5).run("").result).outputs.in).toBe(7);
    expect(() => nest(6).run("")).toThrow("depth of 6");
    expect((await nest(6).run("", { maxDepth: 6 }).result).outputs.in).toBe(7);
  });
});
