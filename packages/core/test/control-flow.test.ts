import { ensemble } from "@orchestra/core";
import { scriptedModel } from "@orchestra/core/testing";
import { describe, expect, test } from "vitest";

const fail = () => {
  throw new Error("broken");
};
const resultOf = (built, input = "", options = {}) => built.run(input, options).result;
const BYPASSED = { status: "skipped", bypassed: true };

describe("when", () => {
  const branches = ensemble("e")
    .step("gate", () => ({ ok: false, items: [1, 2, 3] }))
    .step("yes", { dependsOn: ["gate"], when: ({ dependencies }) => dependencies.gate.ok }, () => "yes")
    .step("after", { dependsOn: ["yes"] }, () => "after")
    .step("no", { dependsOn: ["gate"], when: ({ dependencies }) => !dependencies.gate.ok }, () => "no");

  test("skips a branch without failing, and the join hears nothing of it", async () => {
    const model = scriptedModel("joined");
    const { status, agents, outputs } = await resultOf(
      branches
        .step("join", { dependsOn: ["after", "no"] }, ({ dependencies, failures }) => ({ dependencies, failures }))
        .agent("reader", { model, dependsOn: ["after", "no"] }),
    );
    expect(status).toBe("success");
    expect(agents).toMatchObject({ yes: BYPASSED, after: BYPASSED });
    expect(outputs.join).toEqual({ dependencies: { no: "no" }, failures: {} });
    expect(model.requests[0].prompt).not.toContain("after");
  });

  test("does not hide a failure beside the skipped branch", async () => {
    const { status, agents } = await resultOf(
      branches.step("bad", fail).step("join", { dependsOn: ["yes", "bad"] }, () => 1),
    );
    expect([status, agents.join.bypassed, agents.join.because]).toEqual([
      "partial",
      undefined,
      expect.stringMatching(/^"bad" failed; allow_partial/),
    ]);
  });

  test.each([
    [fail, "cannot be evaluated: broken"],
    [({ input }) => input.missing, "must give true or false, but gave undefined"],
    [async () => false, "gave a promise"],
  ])("fails the agent if the condition gives no answer (%#)", async (when, message) => {
    const { agents } = await resultOf(ensemble("e").step("a", { when }, () => 1));
    expect(agents.a).toMatchObject({ status: "failed", error: { message: expect.stringContaining(message) } });
  });

  test("is asked before a key or an array is looked for", async () => {
    const options = {
      dependsOn: ["gate"],
      inputKey: "absent",
      fanOut: true,
      when: ({ dependencies }) => dependencies.gate.ok,
    };
    expect((await resultOf(branches.step("each", options, () => 1))).agents.each).toMatchObject(BYPASSED);
  });

  test("filters a fan-out's items, and those of the fan-out that it feeds", async () => {
    const model = scriptedModel("read");
    const { status, outputs, agents } = await resultOf(
      branches
        .step(
          "odd",
          { dependsOn: ["gate"], inputKey: "items", fanOut: true, whenItem: ({ input }) => input % 2 === 1 },
          ({ input }) => input,
        )
        .step("ten", { dependsOn: ["odd"], fanOut: true }, ({ input }) => input * 10)
        .step("none", { dependsOn: ["odd"], fanOut: true, whenItem: () => false }, fail)
        .step(
          "all",
          { dependsOn: ["odd"], fanOut: true, when: ({ dependencies }) => dependencies.odd.includes(3) },
          ({ input }) => input,
        )
        .agent("reader", { model, dependsOn: ["ten", "none"] }),
    );
    expect([status, outputs.ten, outputs.all]).toEqual(["success", [10, null, 30], [1, null, 3]]);
    expect(agents.none).toMatchObject(BYPASSED);
    expect(model.requests[0].prompt).not.toContain("no answer");
  });

  test("an ensemble whose final agents are all skipped has not failed, nested or not", async () => {
    const idle = ensemble("idle").step("a", { when: () => false }, fail);
    expect((await resultOf(idle)).status).toBe("success");
    expect(await resultOf(ensemble("e").ensemble("child", idle))).toMatchObject({
      status: "success",
      agents: { child: BYPASSED },
    });
  });

  test("a failure before a skipped final agent still shows, from inside a nested ensemble too", async () => {
    const child = ensemble("child")
      .step("bad", fail)
      .step("good", () => 1)
      .step("a", { dependsOn: ["bad", "good"], when: () => false }, fail);
    expect((await resultOf(ensemble("e").ensemble("child", child))).status).toBe("failed");
  });

  test("a plan counts a guarded agent, and what only it feeds, in the worst case alone", async () => {
    const model = scriptedModel("");
    const plan = await branches
      .agent("a", { model, dependsOn: ["after"] })
      .agent("b", { model, dependsOn: ["after", "gate"] })
      .plan("", { maxAttempts: 1 });
    expect(plan.agents.filter(({ optional }) => optional).map(({ name }) => name)).toEqual(["yes", "after", "no", "a"]);
    expect([plan.firstTry.calls, plan.worstCase.calls]).toEqual([1, 2]);
  });
});

test("inputScope keeps the input and attachments from models, instances, voters and nested ensembles", async () => {
  const model = scriptedModel("ok");
  const links = { dependsOn: ["source"], inputScope: "dependencies" };
  await resultOf(
    ensemble("e")
      .step("source", () => ["piece"])
      .agent("a", { ...links, model })
      .agent("b", { ...links, model, fanOut: true })
      .vote("c", { ...links, models: [model] })
      .ensemble("d", ensemble("child").agent("a", { model }), links),
    "secret",
    { attachments: [{ type: "text", text: "secret" }] },
  );
  expect(model.requests.map(({ prompt }) => [/piece/.test(prompt), /secret|original_input/.test(prompt)])).toEqual(
    Array(4).fill([true, false]),
  );
});

describe("a loop", () => {
  const double = ensemble("double").step("twice", ({ input }) => (input > 50 ? fail() : input * 2));
  const looped = async (rules, body = double) =>
    (await resultOf(ensemble("e").loop("a", body, { maxIterations: 4, carry: ({ output }) => output, ...rules }), 1))
      .agents.a;

  test.each([
    [4, { output: 4, iterations: 2, terminated: "until" }],
    [16, { output: 16, iterations: 4, terminated: "until" }],
    [17, { output: 16, iterations: 4, terminated: "exhausted" }],
  ])("that aims for %i gives %j", async (aim, value) => {
    expect(await looped({ until: ({ output }) => output >= aim })).toMatchObject({ status: "success", value });
  });

  test("gives each round the same input if nothing is carried", async () => {
    expect((await looped({ carry: undefined })).value.output).toBe(2);
  });

  test("fails with the round that failed, and keeps the answer before it", async () => {
    expect(await looped({ maxIterations: 9 })).toMatchObject({
      status: "failed",
      value: 64,
      error: { message: expect.stringMatching(/^Round 7 failed/) },
    });
  });

  test("fails if until cannot be evaluated", async () => {
    expect((await looped({ until: fail })).error.message).toBe("After round 1, until cannot be evaluated: broken");
  });

  test("ends with the answer so far when a round has nothing to do", async () => {
    const body = ensemble("b").step("more", { when: ({ input }) => input < 3 }, ({ input }) => input + 1);
    expect((await looped({}, body)).value).toEqual({ output: 3, iterations: 3, terminated: "until" });
  });

  test.each([0, 1.5, 1001, Number.POSITIVE_INFINITY, undefined])("refuses %s as its bound", (maxIterations) => {
    expect(() => ensemble("e").loop("a", double, { maxIterations })).toThrow("maxIterations must be");
  });

  test("inside loops is planned without listing every round", async () => {
    let built = ensemble("e").agent("a", { model: scriptedModel("") });
    for (const _level of [1, 2, 3, 4])
      built = ensemble("e").loop("a", built, { maxIterations: 1000, until: () => true });
    const plan = await built.plan("", { maxAttempts: 1 });
    expect([plan.firstTry.calls, plan.worstCase.calls]).toEqual([1, 1e12]);
    expect(plan.agents[0].agents.map(({ name }) => name)).toEqual(["round-1", "round-2 to round-1000"]);
  });
});

describe("a dispatch", () => {
  const says = (word) => ensemble(word).step("say", ({ input }) => `${word} ${input}`);
  const routed = ensemble("e")
    .step("router", ({ input }) => ({ target: input, payload: "payload" }))
    .dispatch(
      "a",
      { billing: says("billing"), support: says("support") },
      { dependsOn: ["router"], inputKey: "payload", to: ({ dependencies }) => dependencies.router.target },
    );

  test.each(["support", " Support.\n"])(
    "runs only the target called %j, on the key that was picked",
    async (target) => {
      const { a } = (await resultOf(routed, target)).agents;
      expect([a.value, Object.keys(a.agents), a.details.dispatched_to]).toEqual([
        "support payload",
        ["support"],
        "support",
      ]);
    },
  );

  test("is planned per item even if another target is dearer for a few items", async () => {
    const model = scriptedModel("");
    const fixed = ensemble("fixed").vote("a", { models: [model], samples: 5 });
    const growing = ensemble("growing")
      .step("items", () => [])
      .agent("a", { model, dependsOn: ["items"], fanOut: true });
    const plan = await ensemble("e")
      .dispatch("a", { fixed, growing }, { to: () => "fixed" })
      .plan("");
    expect([plan.firstTry.calls, plan.perItem.firstTry.calls]).toEqual([5, 1]);
  });

  test.each([
    ["biling", 'did you mean "billing"?'],
    ["constructor", "choose from: billing, support"],
  ])("refuses the name %s", async (target, remedy) => {
    expect((await resultOf(routed, target)).agents.a.error.message).toContain(remedy);
  });
});
