import { setTimeout as sleep } from "node:timers/promises";
import { ensemble, memoryJournal } from "@orchestra/core";
import { expect, test } from "vitest";

const release = (draft = "v1") =>
  ensemble("release")
    .step("draft", { version: draft }, () => draft)
    .ask("approve", {
      dependsOn: ["draft"],
      approval: true,
      question: ({ dependencies }) => `Ship ${dependencies.draft}?`,
    })
    .step("ship", { dependsOn: ["draft", "approve"] }, () => "shipped")
    .step("announce", { dependsOn: ["draft", "ship"] }, () => "announced")
    .step("aside", { dependsOn: ["draft"] }, () => "done");

test("other branches go on while a person thinks, with one slot and past the timeout", async () => {
  const asked = [];
  const ask = async ({ agent, question }) => {
    await sleep(50);
    asked.push([agent, question]);
    return " Yes ";
  };
  const run = release().run("", { ask, maxConcurrent: 1, timeoutMs: 20 });
  run.on("task-end", ({ agent }) => agent === "aside" && asked.push(agent));
  expect((await run.result).outputs).toMatchObject({ approve: true, announce: "announced" });
  expect(asked).toEqual(["aside", ["approve", "Ship v1?"]]);
});

test("a refusal skips all that depends on it, whatever else succeeded", async () => {
  const { agents } = await release().run("", { ask: () => false }).result;
  const skipped = { status: "skipped", because: '"approve" was refused' };
  expect(agents).toMatchObject({
    approve: { value: false },
    ship: skipped,
    announce: skipped,
    aside: { value: "done" },
  });
});

test("a refusal inside a nested ensemble skips what depends on that", async () => {
  const gate = ensemble("gate").ask("ok", { question: "Go?", approval: true });
  const outer = ensemble("e")
    .ensemble("gate", gate)
    .step("after", { dependsOn: ["gate"] }, () => 1);
  expect((await outer.run("", { answers: { "gate/ok": "no" } }).result).agents.after.status).toBe("skipped");
});

test("a refused instance skips only its own counterpart", async () => {
  const { outputs } = await ensemble("e")
    .step("mails", () => ["a", "b", "c"])
    .ask("ok", { dependsOn: ["mails"], fanOut: true, approval: true, question: ({ input }) => input })
    .step("send", { dependsOn: ["ok"], fanOut: true }, ({ chunkIndex }) => chunkIndex)
    .run("", { ask: ({ question }) => question !== "b" }).result;
  expect(outputs.send).toEqual([0, null, 2]);
});

test("with nobody to ask the run stops, an answer continues it, and a later one replaces that", async () => {
  const journal = memoryJournal();
  const stopped = await release().run("", { journal }).result;
  expect(stopped).toMatchObject({
    status: "stopped",
    needs: [{ agent: "approve", type: "answer", question: "Ship v1?" }],
    agents: { ship: { status: "stopped" }, aside: { status: "success" } },
  });
  await release().run("", { journal, answers: { approve: "no" } }).result;
  expect((await release().run("", { journal }).result).agents.ship.status).toBe("skipped");
  expect((await release().run("", { journal, answers: { approve: "y" } }).result).outputs.ship).toBe("shipped");
});

test("an approval does not pass for that of a question that has changed", async () => {
  const journal = memoryJournal();
  await release("v1").run("", { journal }).result;
  const { needs } = await release("v2").run("", { journal, answers: { approve: "yes" } }).result;
  expect(needs).toMatchObject([{ question: "Ship v2?", because: expect.stringContaining("has changed") }]);
});

test.each([
  ["LARGE", { value: "large" }],
  ["", { value: "small" }],
  ["huge", { status: "stopped", because: '"huge" is not one of: small, large' }],
])("a choice answered with %j gives %j", async (answer, outcome) => {
  const one = ensemble("e").ask("size", { question: "Which?", choices: ["small", "large"], default: "small" });
  expect((await one.run("", { ask: () => answer }).result).agents.size).toMatchObject(outcome);
});

test("cancelling does not wait for the person, and aborts their signal", async () => {
  const controller = new AbortController();
  let seen;
  const ask = ({ signal }) => {
    seen = signal;
    setTimeout(() => controller.abort());
    return new Promise(() => {});
  };
  const { status } = await release().run("", { ask, signal: controller.signal }).result;
  expect([status, seen.aborted]).toEqual(["cancelled", true]);
});
