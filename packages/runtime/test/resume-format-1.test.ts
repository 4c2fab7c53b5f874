import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { ensemble } from "@orchestra/core";
import { scriptedModel } from "@orchestra/core/testing";
import { describe, expect, test } from "vitest";
import { modelServer } from "./support/model-server.ts";
import { resumableProject } from "./support/resuming.ts";

// The first release wrote these runs. If a change fails here, mend the change, and never them.
const STORED = fileURLToPath(new URL("fixtures/stored-project-1-kinds", import.meta.url));
const ENSEMBLE = ".orchestra/ensembles/kinds.yaml";

async function restored() {
  const server = await modelServer();
  const project = resumableProject({}, { OLLAMA_HOST: server.url, PATH: process.env.PATH });
  cpSync(join(STORED, "local"), project.path(".orchestra"), { recursive: true, verbatimSymlinks: true });
  const rewrite = (name, from, to) => project.edit({ [name]: project.read(name).replaceAll(from, to) });
  return { ...project, rewrite };
}

describe("a run with a journal of format 1", () => {
  test("repeats no task of any kind, and sees edits from then on", async () => {
    const { resume, edit } = await restored();
    expect([(await resume()).ran, (await resume()).ran]).toEqual([[], []]);
    edit({ ".orchestra/scripts/helper.py": "N = 22" });
    expect((await resume()).ran).toEqual(["caller/step[0]/calc[1]", "caller/step[1]", "older", "watching"]);
  });

  test.each([
    ["dropped", /(, )?max_tokens: \d+/g, ""],
    ["raised", /max_tokens: \d+/g, "max_tokens: 5555"],
  ])("pays only for its cut answer once the limits are %s", async (_how, from, to) => {
    const { resume, rewrite } = await restored();
    for (const name of [ENSEMBLE, ".orchestra/config.yaml"]) rewrite(name, from, to);
    expect((await resume()).ran).toEqual(["cut"]);
  });

  test("sees the edits that its format covers", async () => {
    const { resume, preview, rewrite, edit } = await restored();
    rewrite(ENSEMBLE, "max_tokens: 700", "temperature: 0");
    edit({ ".orchestra/notes.txt": "other" });
    expect(await preview()).toContainEqual({ agent: "whole", action: "run", because: "its settings have changed" });
    expect((await resume()).ran).toEqual(["caller/step[0]/calc[1]", "read", "watching", "whole"]);
  });
});

describe("a program's journal of format 1", () => {
  async function effectsOf(input, options) {
    const { boundEnsemble } = await import(join(STORED, "bound.mjs"));
    const lines = readFileSync(join(STORED, "bound.jsonl"), "utf8").trim().split("\n");
    const journal = { read: () => lines.map((line) => JSON.parse(line)), append() {} };
    const effects = [];
    await boundEnsemble({ ensemble, scriptedModel }, effects).run(input, { journal, ...options }).result;
    return effects.sort();
  }

  test("repeats no bound function", async () => {
    expect(await effectsOf("go")).toEqual([]);
  });

  test("runs them again for another input, or on request", async () => {
    expect(await effectsOf("other")).toEqual(["accept", "step", "tool"]);
    expect(await effectsOf("go", { from: ["first"] })).toEqual(["step"]);
  });
});
