import { readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { studioServer } from "./support/studio-server.ts";

const gated = (draft) => [
  { name: "draft", script: `echo ${draft}` },
  { name: "approve", ask: "Send it?", approval: true, depends_on: ["draft"] },
  { name: "send", script: "echo sent >> sent.txt; exit 1", depends_on: ["approve"] },
];

test("of two tabs and a repeated request, only the first answer resumes a stopped run", async () => {
  const { project, post, until } = await studioServer({ e: gated("one") });
  const { run_id: id } = await project.run("e", "Hi");
  const approve = () => post("run/resume", { id, answers: { approve: "yes" } });
  const both = await Promise.all([approve(), approve()]);
  expect(both.map(({ status }) => status).sort()).toEqual([201, 409]);
  const next = both.find(({ status }) => status === 201).body.id;
  await until(next);

  const { status, body } = await approve();
  expect([status, body.error.message]).toEqual([
    409,
    expect.stringContaining(`has been answered. See the latest run, ${next}`),
  ]);
  expect(readFileSync(project.path("sent.txt"), "utf8")).toBe("sent\n");
});

test("a tab that was left open cannot approve work that was done again since", async () => {
  const { project, post, until } = await studioServer({ e: gated("one") });
  const { run_id: id } = await project.run("e", "Hi");
  writeFileSync(project.path(".orchestra/ensembles/e.yaml"), JSON.stringify({ agents: gated("two") }));
  const next = (await post("run/resume", { id })).body.id;
  await until(next, ({ records }) => records.some(({ type }) => type === "question"));
  await post("run/cancel", { id: next });
  await until(next);

  const { status, body } = await post("run/resume", { id, answers: { approve: "yes" } });
  expect([status, body.error.message]).toEqual([409, expect.stringContaining('"draft" has run again')]);
  expect(() => readFileSync(project.path("sent.txt"))).toThrow("ENOENT");
});

test("a repeated answer to a run in progress is refused, and leaves the next question open", async () => {
  const agents = [
    { name: "first", ask: "One?", approval: true },
    { name: "second", ask: "Two?", approval: true, depends_on: ["first"] },
  ];
  const { post, until } = await studioServer({ e: agents });
  const { id } = (await post("runs", { ensemble: "e" })).body;
  const asked = (text) => until(id, ({ records }) => records.some(({ question }) => question === text));
  const answer = async (agent, more) => (await post("run/answer", { id, agent, answer: "yes", ...more })).status;
  expect(await asked("One?").then(() => answer("second"))).toBe(400);
  expect(await answer("first")).toBe(200);
  await asked("Two?");
  expect([await answer("first"), await answer("second", { number: 2 }), await answer("second")]).toEqual([
    400, 409, 200,
  ]);
});
