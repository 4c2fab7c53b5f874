import { ensemble, memoryJournal, OrchestraError, tool } from "@orchestra/core";
import { scriptedModel } from "@orchestra/core/testing";
import { describe, expect, it, vi } from "vitest";
import { z } from "zod";

const calling = (...calls) => ({ toolCalls: calls.map(([name, given]) => ({ name, arguments: given })) });
const resultsIn = ({ messages }) => messages.flatMap(({ parts }) => parts.filter(({ type }) => type === "tool-result"));
const stepOf = ({ messages }) => (messages.length - 1) / 2;
/** Gives the reply for the step that it is at, so that it serves several instances and runs. */
const bySteps = (replies, options) => scriptedModel((request) => replies[stepOf(request)], options);

function adder() {
  const run = vi.fn(({ a, b }) => ({ sum: a + b }));
  return {
    run,
    add: tool({ description: "Adds.", input: z.object({ a: z.number(), b: z.number().default(1) }), run }),
  };
}

async function runAgent(settings, options = {}) {
  const run = ensemble("e")
    .agent("a", settings)
    .run("Go", { retryDelayMs: 0, ...options });
  const events = [];
  run.on("*", (event) => events.push(event));
  return { ...(await run.result), of: (type) => events.filter((event) => event.type === type) };
}

it("runs a turn's calls side by side, and gives the model their results in order", async () => {
  let release: () => void;
  const second = new Promise((resolve) => (release = resolve));
  const tools = {
    slow: tool({ description: "Waits for the other.", run: () => second.then(() => "slow") }),
    quick: tool({ description: "Frees it.", run: () => release() }),
    add: adder().add,
  };
  const model = scriptedModel([
    { text: "Hold on.", ...calling(["slow"], ["quick"]) },
    calling(["add", { a: 2 }]),
    "It is 3",
  ]);
  const { status, outputs, usage, agents, of } = await runAgent({ model, tools });

  expect([status, outputs.a, usage.calls]).toEqual(["success", "It is 3", 3]);
  expect(resultsIn(model.requests[2]).map(({ text }) => text)).toEqual(["slow", "(no output)", '{"sum":3}']);
  expect(new Set(resultsIn(model.requests[2]).map(({ id }) => id)).size).toBe(3);
  expect(model.requests[0].tools[2]).toMatchObject({
    name: "add",
    description: "Adds.",
    inputSchema: { required: ["a"] },
  });
  expect(Object.keys(agents.a.agents)).toEqual([
    "step[0]",
    "step[0]/slow[0]",
    "step[0]/quick[1]",
    "step[1]",
    "step[1]/add[0]",
    "step[2]",
  ]);
  expect(of("text").at(-1)).toMatchObject({ agent: "a", delta: "3" });
  expect(of("tool-call").at(-1)).toMatchObject({ agent: "a/step[1]/add[0]", name: "add", arguments: '{"a":2}' });
});

it.each([
  ["an unknown name", ["ad", {}], /no tool "ad"; did you mean "add"/],
  ["a name of Object's", ["constructor", {}], /no tool "constructor"/],
  ["arguments that are not JSON", ["add", '{"a": 1'], /not valid JSON/],
  ["arguments that are no object", ["add", "[1]"], /must be a JSON object/],
  ["arguments that do not fit", ["add", { a: "x" }], /not valid: a: /],
  ["what the tool throws", ["broken", ""], /^Out of ink$/],
  ["a result that JSON cannot hold", ["odd"], /circular/i],
  ["a timeout", ["stuck"], /timed out/],
])("tells the model of %s, and still succeeds", async (_what, call, said) => {
  const { add, run } = adder();
  const tools = {
    add,
    broken: tool({ description: "", run: () => Promise.reject(new Error("Out of ink")) }),
    odd: tool({ description: "", run: () => globalThis }),
    stuck: tool({ description: "", timeoutMs: 5, run: () => new Promise(() => {}) }),
  };
  const model = scriptedModel([calling(call), "Sorry"]);
  const { status, of } = await runAgent({ model, tools });
  expect(resultsIn(model.requests[1])).toMatchObject([{ isError: true, text: expect.stringMatching(said) }]);
  expect([status, ...new Set(of("task-end").map(({ outcome }) => outcome.status))]).toEqual(["success", "success"]);
  expect(run).not.toHaveBeenCalled();
});

it("cuts a long result between characters, and tells both the model and the user", async () => {
  const model = scriptedModel([calling(["read"]), "Done"]);
  const tools = { read: tool({ description: "", run: () => "🎻".repeat(100) }) };
  const { of } = await runAgent({ model, tools, maxToolResultBytes: 10 });
  expect(resultsIn(model.requests[1])[0].text).toMatch(/^🎻🎻\n\n\[Cut off: these are the first 8 of 400 bytes/);
  expect(of("warning")).toMatchObject([{ message: expect.stringContaining("cut from 400 to 8 bytes") }]);
});

it("makes no call from a turn that was cut off at the token limit", async () => {
  const { add, run } = adder();
  const { agents } = await runAgent({
    model: scriptedModel({ ...calling(["add", { a: 1 }]), finish: "length" }),
    tools: { add },
  });
  expect(agents.a.error.code).toBe("truncated");
  expect(run).not.toHaveBeenCalled();
});

it("leaves turns unconstrained, and repairs the answer under its schema with the tools forbidden", async () => {
  const model = scriptedModel([calling(["add", { a: 1 }]), "It is two", { json: { n: 2 } }]);
  const { outputs } = await runAgent({ model, tools: { add: adder().add }, output: z.object({ n: z.number() }) });
  expect(outputs.a).toEqual({ n: 2 });
  expect(model.requests.map(({ json, toolChoice }) => [Boolean(json), toolChoice])).toEqual([
    [false, undefined],
    [false, undefined],
    [true, "none"],
  ]);
  expect(resultsIn(model.requests[2])).toHaveLength(1);
});

it("hands the conversation to a fallback for good, without the first model's echo or ids", async () => {
  const { add, run } = adder();
  const asked = [];
  const model = {
    provider: "first",
    id: "first",
    async *stream(request) {
      if (asked.push(request) > 1) throw new OrchestraError("quota_exhausted", "No more.");
      yield { type: "tool-call", id: "functions.add:0", name: "add", arguments: '{"a":1}' };
      yield { type: "echo", data: "signed" };
      yield { type: "finish", reason: "stop" };
    },
  };
  const deputy = scriptedModel([calling(["add", { a: 2 }]), "Done"]);
  expect((await runAgent({ model, fallback: [deputy], tools: { add } })).outputs.a).toBe("Done");
  expect([asked.length, asked[1].messages[1].echo, run.mock.calls.length]).toEqual([2, "signed", 2]);
  for (const { messages } of deputy.requests) expect(JSON.stringify(messages)).not.toMatch(/signed|functions\.add/);
  expect(deputy.requests[1].messages.slice(0, 3)).toEqual(deputy.requests[0].messages);
  expect(resultsIn(deputy.requests[1]).map(({ id }) => id)).toEqual(["call00001", "call00002"]);
});

it("works in a fan-out inside a nested ensemble, with one slot for everything", async () => {
  const model = scriptedModel((request) =>
    stepOf(request) === 0 ? calling(["add", { a: Number.parseInt(request.prompt, 10) }]) : resultsIn(request)[0].text,
  );
  const inner = ensemble("inner")
    .step("items", () => [10, 20])
    .agent("a", {
      model,
      tools: { add: adder().add },
      dependsOn: ["items"],
      fanOut: true,
      prompt: ({ input }) => `${input}`,
      output: "json",
    });
  const outer = ensemble("outer").ensemble("n", inner);
  expect((await outer.run("", { maxConcurrent: 1 }).result).outputs.n).toEqual([{ sum: 11 }, { sum: 21 }]);
});

it("aborts a running tool when the run is cancelled, and asks nothing more", async () => {
  const controller = new AbortController();
  let signal: AbortSignal;
  const wait = tool({
    description: "",
    run(_input, context) {
      ({ signal } = context);
      controller.abort();
      return new Promise(() => {});
    },
  });
  const model = scriptedModel(calling(["wait"]));
  const { status } = await runAgent({ model, tools: { wait } }, { signal: controller.signal });
  expect([status, signal.aborted, model.requests.length]).toEqual(["cancelled", true, 1]);
});

it.each([
  [{ tools: { "my tool": adder().add } }, /needs a name/],
  [{ tools: [adder().add] }, /under its name/],
  [{ tools: { a: () => 1 } }, /no run function/],
  [{ tools: { a: tool({ description: "", input: z.string(), run() {} }) } }, /must take an object/],
  [{ tools: { a: adder().add }, maxSteps: 0 }, /maxSteps must be/],
])("refuses unfit settings when the agent is added (%#)", (settings, message) => {
  expect(() => ensemble("e").agent("a", { model: scriptedModel(""), ...settings })).toThrow(message);
});

describe("resuming", () => {
  const REPLIES = [calling(["add", { a: 1 }], ["add", { a: "bad" }], ["nope"]), calling(["add", { a: 5 }]), "Done"];

  it("repeats nothing that had finished, wherever the journal ends", async () => {
    const whole = memoryJournal();
    const { add } = adder();
    await runAgent({ model: bySteps(REPLIES), tools: { add } }, { journal: whole });
    const records = whole.read();
    for (let length = 1; length <= records.length; length++) {
      const kept = records.slice(0, length);
      const journal = { read: () => kept, append() {} };
      const { outputs, of } = await runAgent({ model: bySteps(REPLIES), tools: { add } }, { journal });
      const ended = (type, pattern) =>
        kept.filter((record) => record.type === type && pattern.test(record.agent)).length;
      expect([outputs.a, of("call-start").length, of("tool-call").length], `${length} records`).toEqual([
        "Done",
        3 - ended("call-end", /./),
        4 - ended("task-end", /\]\/./),
      ]);
    }
  });

  it("fails clearly at maxSteps, and goes on from there when it is raised", async () => {
    const [journal, model, { add, run }] = [memoryJournal(), bySteps(REPLIES), adder()];
    const { agents } = await runAgent({ model, tools: { add }, maxSteps: 2 }, { journal });
    expect(agents.a.error).toMatchObject({
      code: "limit_exceeded",
      message: expect.stringMatching(/step 2.*call add.*max_steps/),
    });
    expect(run).toHaveBeenCalledTimes(1);
    expect((await runAgent({ model, tools: { add }, maxSteps: 3 }, { journal })).outputs.a).toBe("Done");
    expect([model.requests.length, run.mock.calls.length]).toEqual([3, 2]);
  });

  it("calls again after the tool or the prompt has changed, or from a step on request", async () => {
    const [journal, model, { add, run }] = [memoryJournal(), bySteps(REPLIES), adder()];
    const counts = async (settings, options) => {
      const [turns, calls] = [model.requests.length, run.mock.calls.length];
      await runAgent({ model, tools: { add }, ...settings }, { journal, ...options });
      return [model.requests.length - turns, run.mock.calls.length - calls];
    };
    expect(await counts()).toEqual([3, 2]);
    expect(await counts({ tools: { add: { ...add, version: 2 } } })).toEqual([0, 2]);
    expect(await counts({ prompt: () => "Other" })).toEqual([3, 2]);
    expect(await counts({}, { from: ["a/step[1]"] })).toEqual([1, 1]);
    expect(await counts({}, { from: ["a"], dryRun: true })).toEqual([0, 0]);
  });

  it("stores a result once, however many turns are sent it", async () => {
    const journal = memoryJournal();
    await runAgent(
      { model: bySteps(REPLIES), tools: { add: { ...adder().add, run: ({ a }) => `needle${a}` } } },
      { journal },
    );
    expect(JSON.stringify(journal.read()).match(/needle1/g)).toHaveLength(1);
  });
});

describe("cost", () => {
  const price = ({ inputTokens, outputTokens }) => (inputTokens + outputTokens) / 1e6;
  const read = tool({ description: "d".repeat(5000), run: () => "r".repeat(30_000) });
  const REPLIES = [calling(["read"]), calling(["read"]), "Done"];

  it("reserves for definitions and results, stops at the cap, and resumes under a higher one", async () => {
    const [journal, model] = [memoryJournal(), bySteps(REPLIES, { price })];
    const settings = { model, tools: { read }, maxTokens: 10 };
    const { status, needs, of } = await runAgent(settings, { journal, maxCost: 0.05 });
    const [first, second] = of("call-start").map(({ reserved }) => reserved.tokens);
    expect([first > 5000, second - first > 30_000]).toEqual([true, true]);
    expect([status, needs]).toMatchObject(["stopped", [{ agent: "a/step[2]", type: "budget" }]]);
    expect((await runAgent(settings, { journal, maxCost: 1 })).outputs.a).toBe("Done");
    expect(model.requests).toHaveLength(3);
  });

  it("plans for at least what a run reserves that makes eight calls in every step", async () => {
    const eight = calling(...Array(8).fill(["read"]));
    const settings = { model: bySteps([eight, eight, "Done"], { price }), tools: { read }, maxTokens: 10, maxSteps: 3 };
    const { firstTry } = await ensemble("e").agent("a", settings).plan("Go");
    const { of } = await runAgent(settings, { maxCost: 1 });
    const reserved = of("call-start").reduce((sum, event) => sum + event.reserved.tokens, 0);
    expect(firstTry.calls).toBe(3);
    expect(firstTry.tokens / reserved).toSatisfy((ratio) => ratio >= 1 && ratio < 1.2);
  });

  it("refuses an unpriced fallback under a cap before anything runs", async () => {
    const fallback = [scriptedModel("", { price: () => null })];
    await expect(runAgent({ model: scriptedModel(""), fallback, tools: { read } }, { maxCost: 1 })).rejects.toThrow(
      /no known price/,
    );
  });
});
