import { ensemble, memoryJournal } from "@orchestra/core";
import { scriptedModel } from "@orchestra/core/testing";
import { describe, expect, test, vi } from "vitest";

const fail = () => {
  throw new Error("boom");
};
const drafted = ensemble("mail").step("draft", () => "Dear Sir");
const APPROVE = { dependsOn: ["draft"], question: "Send?", approval: true };
const BEHIND = { dependsOn: ["draft", "approve"], allowPartial: true };
const yes = { ask: () => true };

describe("nothing behind an approval runs without a yes", () => {
  const gate = (options) => ensemble("gate").ask("inner", { question: "Send?", approval: true, ...options });
  const cut = scriptedModel({ text: "Dear", finish: "length" });

  test.each([
    ["its question cannot be built", drafted.ask("approve", { ...APPROVE, question: fail })],
    ["its condition fails", drafted.ask("approve", { ...APPROVE, when: fail })],
    ["what only it needs fails", drafted.step("check", fail).ask("approve", { ...APPROVE, dependsOn: ["check"] })],
    [
      "what only it needs is skipped by a condition",
      drafted.step("check", { when: () => false }, fail).ask("approve", { ...APPROVE, dependsOn: ["check"] }),
    ],
    [
      "its condition is false on a cut answer",
      drafted
        .agent("risk", { model: cut })
        .ask("approve", { ...APPROVE, dependsOn: ["risk"], allowPartial: true, when: () => false }),
    ],
    ["its key is missing", drafted.ask("approve", { ...APPROVE, inputKey: "absent" })],
    ["it fails inside a nested ensemble", drafted.ensemble("approve", gate({ question: fail }))],
    ["its nested ensemble never starts", drafted.ensemble("approve", gate(), { prompt: fail })],
    ["it fails in a loop", drafted.loop("approve", gate({ question: fail }), { maxIterations: 2 })],
    ["it fails in a dispatch", drafted.dispatch("approve", { a: gate({ question: fail }) }, { to: () => "a" })],
    [
      "one of its items has no yes",
      drafted
        .step("list", () => [1, 2])
        .ask("approve", {
          ...APPROVE,
          dependsOn: ["list"],
          fanOut: true,
          question: ({ input }) => (input === 2 ? fail() : "?"),
        }),
    ],
  ])("when %s", async (_, start) => {
    const [send, model] = [vi.fn(), scriptedModel("sent")];
    const { agents, status } = await start
      .step("send", BEHIND, send)
      .agent("tell", { model, dependsOn: ["draft", "send"], allowPartial: true })
      .run("go", yes).result;
    expect([send.mock.calls, model.requests, agents.send.status, status]).toEqual([[], [], "skipped", "failed"]);
    expect(agents.tell.because).toMatch(/approv/);
  });

  test("when the person cannot be asked", async () => {
    const send = vi.fn();
    const { agents } = await drafted.ask("approve", APPROVE).step("send", BEHIND, send).run("", { ask: fail }).result;
    expect([send.mock.calls, agents.send.because]).toEqual([[], '"approve" failed, so nothing was approved']);
  });

  test("when a fan-out between them ends before the person has answered", async () => {
    const send = vi.fn();
    await drafted
      .step("list", () => [1, 2])
      .ask("approve", { ...APPROVE, dependsOn: ["list"], fanOut: true })
      .step("each", { dependsOn: ["approve"], fanOut: true, maxItems: 1 }, () => 1)
      .step("send", { dependsOn: ["draft", "each"], allowPartial: true }, send)
      .run("").result;
    expect(send).not.toHaveBeenCalled();
  });

  test.each([["approve"], ["each"]])(
    "when there is no item to ask about, behind %s, which is no failure",
    async (last) => {
      const send = vi.fn();
      const { status, outputs, agents } = await drafted
        .step("list", () => [])
        .ask("approve", { ...APPROVE, dependsOn: ["list"], fanOut: true })
        .step("each", { dependsOn: ["approve"], fanOut: true }, send)
        .step("send", { dependsOn: ["draft", last] }, send)
        .run("", yes).result;
      expect([send.mock.calls, status, outputs.each]).toEqual([[], "success", []]);
      expect(agents.send.because).toBe(`"${last}" has no items, so nothing was approved`);
    },
  );

  test("unless its own condition is false on whole results", async () => {
    const mail = drafted.ask("approve", { ...APPROVE, when: () => false }).step("send", BEHIND, () => "sent");
    expect(await mail.run("").result).toMatchObject({ status: "success", outputs: { send: "sent" } });
  });

  test("a branch that a condition turns off, approval and all, is no failure", async () => {
    const mail = ensemble("mail")
      .step("draft", { when: () => false }, fail)
      .ask("approve", APPROVE)
      .step("send", BEHIND, fail);
    expect(await mail.run("").result).toMatchObject({ status: "success", degraded: false });
  });
});

describe("a person is shown the gaps", () => {
  const start = drafted.step("tests", fail);

  test("and a yes accepts them for all that is behind it", async () => {
    const ask = vi.fn(() => true);
    const { status, outputs } = await start
      .ask("approve", { ...APPROVE, dependsOn: ["draft", "tests"] })
      .step("pack", { dependsOn: ["approve"] }, () => 1)
      .step("send", { dependsOn: ["pack", "tests"] }, () => "sent")
      .run("", { ask }).result;
    expect(ask.mock.calls[0][0].question).toMatch(/^Send\?.*"tests" failed$/s);
    expect([status, outputs.send]).toEqual(["success", "sent"]);
  });

  test.each([2, 8])("and a yes accepts %i cut instances for the fan-out that they feed", async (length) => {
    const { status, outputs } = await drafted
      .step("list", () => Array.from({ length }, (_, at) => at))
      .agent("write", { model: scriptedModel({ text: "Dear", finish: "length" }), dependsOn: ["list"], fanOut: true })
      .ask("approve", { ...APPROVE, dependsOn: ["write"] })
      .step("send", { dependsOn: ["write", "approve"], fanOut: true }, ({ input }) => input)
      .run("", yes).result;
    expect([status, outputs.send]).toEqual(["success", Array(length).fill("Dear")]);
  });

  test("but accepts none that was not shown", async () => {
    const { agents } = await start
      .step("lint", fail)
      .ask("approve", { ...APPROVE, dependsOn: ["draft", "tests"] })
      .step("send", { dependsOn: ["approve", "tests", "lint"] }, () => "sent")
      .run("", yes).result;
    expect(agents.send).toMatchObject({ status: "skipped", missing: ['"lint" failed'] });
  });
});

describe("one yes lets an action run once", () => {
  const mail = (send, version = 1, draft = "Dear Sir") =>
    ensemble("mail")
      .step("draft", { version: draft }, () => draft)
      .ask("approve", APPROVE)
      .step("send", { dependsOn: ["draft", "approve"], version }, () => send());
  const answers = { approve: true };

  test.each([
    ["is edited", () => "sent", 2, {}],
    ["is forced", () => "sent", 1, { from: ["send"] }],
    ["failed", fail, 1, {}],
  ])("so one that %s asks before it runs again", async (_, body, version, options) => {
    const [send, journal] = [vi.fn(body), memoryJournal()];
    const resume = (more) => mail(send, version).run("", { journal, ...more }).result;
    await mail(send).run("", { journal, answers }).result;
    expect((await resume({ answers, ...options })).needs).toMatchObject([{ agent: "send", approval: true }]);
    expect(send).toHaveBeenCalledTimes(1);
    await resume({ answers: { send: true } });
    await resume({ answers: { send: true } });
    expect(send).toHaveBeenCalledTimes(2);
  });

  test("and a no leaves it undone", async () => {
    const [send, journal] = [vi.fn(fail), memoryJournal()];
    await mail(send).run("", { journal, answers }).result;
    const { agents } = await mail(send).run("", { journal, ask: () => false }).result;
    expect([agents.send.status, send.mock.calls.length]).toEqual(["skipped", 1]);
  });

  test("an action that has not begun needs no second yes", async () => {
    const [send, journal] = [vi.fn(), memoryJournal()];
    const later = drafted
      .ask("approve", APPROVE)
      .ask("name", { question: "To whom?" })
      .step("send", { dependsOn: ["approve", "name"] }, send);
    await later.run("", { journal, answers }).result;
    expect((await later.run("", { journal, answers: { name: "all" } }).result).status).toBe("success");
    expect(send).toHaveBeenCalledTimes(1);
  });

  test("a yes does not pass for the same words about another draft", async () => {
    const [send, journal] = [vi.fn(), memoryJournal()];
    await mail(send).run("", { journal }).result;
    const { needs } = await mail(send, 1, "You fool").run("", { journal, answers }).result;
    expect([needs[0].because, send.mock.calls]).toEqual(["its question has changed since it was answered", []]);
  });
});
