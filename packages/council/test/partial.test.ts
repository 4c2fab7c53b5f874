import { ensemble, memoryJournal, OrchestraError } from "@orchestra/core";
import { expect, it } from "vitest";
import { council, runCouncil } from "../src/index.ts";
import { ballot, member, trio } from "./members.ts";

const down = new OrchestraError("authentication", "Turned away.", { status: 401 });
const cut = { text: "It is", finish: "length" };
const writer = (id, duties) =>
  member(id, 0, { answer: "Yes.", review: ballot(["A", "B", "C"]), chair: "Agreed.", ...duties });

async function beforeAction(settings) {
  const flow = ensemble("e")
    .use("verdict", council(settings))
    .step("act", { dependsOn: ["verdict"] }, () => "done");
  return (await flow.run("Why?").result).agents;
}

it.each([
  [1, 1, false],
  [1, 2, true],
  [2, 3, false],
  [1, 3, true],
  [2, 4, true],
  [3, 4, false],
])("with answers from %i of %i members, partial is %j", async (answered, size, partial) => {
  const members = Array.from({ length: size }, (_, at) => member(`m${at}`, at, at < answered ? {} : { answer: down }));
  const { meta } = await runCouncil({ prompt: "Why?", members });
  expect(meta).toMatchObject({ partial, degraded: answered < size });
  const { verdict, act } = await beforeAction({ members });
  expect([verdict.status, act.status]).toEqual(partial ? ["partial", "skipped"] : ["success", "success"]);
  const missing = `only ${answered} of the ${size} members of "verdict" gave a whole answer`;
  expect(verdict.missing).toEqual(partial ? [missing] : undefined);
});

it.each([
  ["one answer", [{}, {}, { answer: cut }], []],
  ["a review", [{}, {}, { review: { ...cut, text: ballot(["A", "B", "C"]) } }], []],
  ["two answers", [{}, { answer: cut }, { answer: cut }], ['only 1 of the 3 members of "council" gave a whole answer']],
  ["the synthesis", [{ chair: cut }, {}, {}], ['"council" was cut at its token limit']],
])("is degraded if the token limit cuts %s, and says what is missing", async (_, duties, missing) => {
  const members = duties.map((each, at) => writer(`m${at}`, each));
  const { meta } = await runCouncil({ prompt: "Why?", members, output: "text" });
  expect(meta).toMatchObject({ degraded: true, partial: missing.length > 0, missing });
  expect(new Set(meta.failures.map(({ code }) => code))).toEqual(new Set(["truncated"]));
});

it("counts a member whose fallback answered", async () => {
  const [alpha, beta, gamma] = trio({ answer: down });
  const { meta } = await runCouncil({ prompt: "Why?", members: [beta, { model: alpha, fallback: [gamma] }] });
  expect(meta).toMatchObject({ degraded: true, partial: false });
});

it("counts an existing result for its member, and an outsider's for none", async () => {
  const members = trio({}, { answer: down }, { answer: down });
  const partialWith = async (existingModel) =>
    (await runCouncil({ prompt: "Why?", members, existingResult: { quality: 9 }, existingModel })).meta.partial;
  expect([await partialWith(members[1]), await partialWith("other/model")]).toEqual([false, true]);
});

it("is partial on a gap, though all its members answered", async () => {
  const flow = ensemble("e")
    .step("facts", () => "Some.")
    .step("tests", () => JSON.parse("{"))
    .use("verdict", council({ members: trio() }), { dependsOn: ["facts", "tests"] });
  const { verdict } = (await flow.run("Why?").result).agents;
  expect(verdict).toMatchObject({ status: "partial", missing: ['"tests" failed'] });
  expect(verdict.details.meta.degraded).toBe(false);
});

it("asks again only for the synthesis that was cut, once the limit is raised", async () => {
  const options = { prompt: "Why?", output: "text", journal: memoryJournal() };
  await runCouncil({ ...options, members: [writer("a", { chair: cut }), writer("b"), writer("c")], maxTokens: 5 });
  const { meta } = await runCouncil({ ...options, members: ["a", "b", "c"].map((id) => writer(id)), maxTokens: 50 });
  expect(meta).toMatchObject({ partial: false, usage: { total: { calls: 1 }, reused: { calls: 6 } } });
});
