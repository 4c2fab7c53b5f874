import { readFileSync } from "node:fs";
import { updateEnsemble } from "@orchestra/project";
import { describe, expect, test } from "vitest";
import { projectWith } from "./support/project.ts";

const MODEL = "provider: ollama\n    model: tiny";
const agent = (...lines) => `agents:\n  - name: a\n${lines.map((line) => `    ${line}\n`).join("")}`;

describe.each([".orchestra", ".llm-orc"])("in %s, a # in an unquoted text", (folder) => {
  const open = (yaml, more) => projectWith({ [`${folder}/ensembles/e.yaml`]: yaml, ...more });

  test.each([
    [agent(MODEL, "system_prompt: Look at ticket #4521 and reply"), "5:35"],
    [agent(MODEL, "prompt: Start with\n      a line of ## Summary"), "6:17"],
    [agent("ask: Close #12?"), "3:16"],
    [agent('script: echo "ticket #12"'), "3:26"],
    [agent("script: cat", "parameters:", "  style:", "    - colour: #ff0000"), "6:19"],
    [agent(MODEL, "tools:", "  - script: cat", "    description: Finds a #tag"), "7:30"],
    [agent(MODEL, "output_schema:", "  description: The #1 risk"), "6:24"],
    [`shared: &s\n  system_prompt: See #1\n${agent(MODEL, "<<: *s")}`, "2:22"],
  ])("is refused with its line in %j", async (yaml, place) => {
    expect(await open(yaml).faults("e")).toMatch(new RegExp(`e.yaml:${place} .*# starts a comment.*in quotes`, "s"));
  });

  test("is a warning in a description", async () => {
    const { warnings } = await open(`description: Fixes #12\n${agent("script: cat")}`).load("e");
    expect(warnings).toMatchObject([{ line: 1, message: expect.stringContaining("left out of description") }]);
  });

  test("is a comment after a space, a quote, a name or a setting", async () => {
    const lines = [`prompt: "Ticket #\${input}" #why`, "system_prompt: Use C# well # why", "timeout_seconds: 5 #short"];
    expect((await open(agent(`${MODEL} #cheap`, ...lines)).load("e")).warnings).toEqual([]);
  });

  test("stops only the ensembles that use its profile", async () => {
    const config = "model_profiles:\n  bad:\n    provider: ollama\n    model: tiny\n    system_prompt: See #1\n";
    const files = { [`${folder}/config.yaml`]: config };
    expect(await open(agent("model_profile: bad"), files).faults("e")).toContain("config.yaml:5:24");
    expect(await open(agent(MODEL), files).faults("e")).toBe("no faults");
  });
});

test.each([
  ["5,000 times", `text: &t ${"x".repeat(1_000_000)}\nall: [${Array(5000).fill("*t")}]\n`],
  ["through another", `text: &t ${"x".repeat(1_000_000)}\nfew: &f [*t, *t, *t]\nall: [*f, *f, *f]\n`],
])("an anchor of 1 MB that is used %s is refused", async (_, yaml) => {
  expect(await projectWith({ "e.yaml": yaml + agent("script: cat") }).faults("e.yaml")).toMatch(
    /aliases written out, this file is larger than the limit of 10 MB/,
  );
});

test("an edit keeps the digits of a long integer on the line that it writes again", async () => {
  const file = ".orchestra/ensembles/e.yaml";
  const { open, path } = projectWith({
    [file]: "name: e\nagents: [{name: a, script: cat, parameters: {id: 1234567890123456789}}]\n",
  });
  await updateEnsemble(open(), "e", { update_agents: [{ name: "a", timeout_seconds: 5 }] }, { dryRun: false });
  expect(readFileSync(path(file), "utf8")).toMatch(/id: 1234567890123456789\b.*timeout_seconds: 5/s);
});

test.each([
  ["options: {seed: 1234567890123456789}", /e.yaml:5:21 .*would be rounded/],
  ["output_schema: {enum: [1, 1234567890123456789]}", /e.yaml:5:31 .*would be rounded/],
  ["output_schema: {type: integer, maximum: 9223372036854775807}", /no faults/],
])("a long integer is never sent rounded: %s", async (line, faults) => {
  expect(await projectWith({ "e.yaml": agent(MODEL, line) }).faults("e.yaml")).toMatch(faults);
});
