import { execFileSync } from "node:child_process";
import { chmodSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { ensemble } from "@orchestra/core";
import { fileJournal } from "@orchestra/core/node";
import { expect, test } from "vitest";
import { projectWith } from "./support/project.ts";

const ECHO = "name: echo\ndescription: d\nagents: [{ name: only, script: echo hi }]";
const modeOf = (path) => statSync(path).mode & 0o777;
const untracked = (cwd) =>
  execFileSync("sh", ["-c", "git init -q && git ls-files -o --exclude-standard"], { cwd }).toString();

test.each([".orchestra", ".llm-orc"])(
  "runs in a %s that was made by hand are the owner's, and out of git",
  async (layer) => {
    const project = projectWith({ [`${layer}/ensembles/echo.yaml`]: ECHO });
    const { run_id } = await project.run("echo", "Hi");
    const artifacts = project.path(`${layer}/artifacts`);
    expect([artifacts, join(artifacts, run_id)].map(modeOf)).toEqual([0o700, 0o700]);
    expect(untracked(project.path("."))).toBe(`${layer}/ensembles/echo.yaml\n`);
  },
);

test("the next run closes an artifacts folder that is open to all, with the runs that it holds", async () => {
  const earlier = ".orchestra/artifacts/echo/20260101-120000-000/execution.json";
  const project = projectWith({ ".orchestra/ensembles/echo.yaml": ECHO, [earlier]: "{}" });
  chmodSync(project.path(".orchestra/artifacts"), 0o777);
  await project.run("echo", "Hi");
  expect(modeOf(project.path(".orchestra/artifacts"))).toBe(0o700);
  expect(untracked(project.path("."))).not.toContain("artifacts");
  expect(readFileSync(project.path(earlier), "utf8")).toBe("{}");
});

test("a file journal is its owner's alone, be it new or not", async () => {
  const { path } = projectWith({ "old.jsonl": "" });
  chmodSync(path("old.jsonl"), 0o644);
  const one = ensemble("one").step("a", () => 1);
  for (const name of ["runs/new.jsonl", "old.jsonl"]) await one.run("", { journal: fileJournal(path(name)) }).result;
  expect(["runs", "runs/new.jsonl", "old.jsonl"].map(path).map(modeOf)).toEqual([0o700, 0o600, 0o600]);
});
