import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { openResumable, resume } from "@orchestra/runtime";
import { expect, test } from "vitest";
import { projectWith } from "./support/project.ts";

const FILE = ".orchestra/ensembles/e.yaml";
const gated = (question = "Send it?") =>
  JSON.stringify({
    agents: [
      { name: "draft", script: "echo Dear all" },
      { name: "approve", ask: question, approval: true, depends_on: ["draft"] },
      { name: "other", ask: "And this?", approval: true, depends_on: ["draft"] },
      { name: "send", script: "echo sent >> sent.txt", depends_on: ["approve"] },
    ],
  });

async function stopped() {
  const project = projectWith({ [FILE]: gated() });
  const { run_id: id } = await project.run("e", "Hi");
  const open = (reference = id) => openResumable(project.open(), reference);
  const go = async (options, resumable) =>
    (await resume(project.open(), resumable ?? (await open()), options).finished).record;
  const sent = () => (existsSync(project.path("sent.txt")) ? readFileSync(project.path("sent.txt"), "utf8") : "");
  return { project, open, go, sent };
}

const YES = { answers: { approve: "yes" } };

test("a yes that is given again for the same stored run is refused, and leaves no run behind", async () => {
  const { project, open, go, sent } = await stopped();
  const openedEarly = await open();
  await go(YES);
  const runs = () => readdirSync(project.path(".orchestra/artifacts/e"));
  const before = runs();
  await expect(go({ ...YES, from: ["send"] })).rejects.toThrow("it has been answered");
  await expect(go(YES, openedEarly)).rejects.toThrow("it has been answered");
  expect([sent(), runs()]).toEqual(["sent\n", before]);
});

test("a yes that is given twice by the ensemble's name does not repeat an action that failed", async () => {
  const { project, open, go, sent } = await stopped();
  writeFileSync(project.path(FILE), gated().replace("sent.txt", "sent.txt; exit 1"));
  await go(YES, await open("e"));
  const { needs } = await go(YES, await open("e"));
  expect([sent(), needs.map(({ agent }) => agent)]).toEqual(["sent\n", ["other", "send"]]);
});

test("a late yes does not overturn a no, but one for the latest run does", async () => {
  const { open, go, sent } = await stopped();
  const { run_id } = await go({ answers: { approve: "no" } });
  await expect(go(YES)).rejects.toThrow(`See the latest run, ${run_id}`);
  expect(sent()).toBe("");
  await go(YES, await open(run_id));
  expect(sent()).toBe("sent\n");
});

test("a yes for an earlier run does not approve the question that a later one asked", async () => {
  const { project, go, sent } = await stopped();
  writeFileSync(project.path(FILE), gated("Send it to the press?"));
  await go({});
  await expect(go(YES)).rejects.toThrow("its question has changed");
  expect(sent()).toBe("");
});

test("a question that is still open can be answered by the run that first showed it", async () => {
  const { go, sent } = await stopped();
  await go({ answers: { other: "yes" } });
  expect((await go(YES)).status).toBe("completed");
  expect(sent()).toBe("sent\n");
});
