import { existsSync } from "node:fs";
import { getScript, listScripts, testScript } from "@orchestra/project";
import { describe, expect, test } from "vitest";
import { projectWith } from "./support/project.ts";

const FILES = {
  ".llm-orc/scripts/top.sh": "#!/bin/bash\n# Prints its request.\ncat",
  ".llm-orc/scripts/text/count.py": '\ufeff#!/usr/bin/env python3\r\n"""\r\nCounts words.\r\n\r\nMore."""\r\nprint(1)',
  ".llm-orc/scripts/text/_shared.py": "",
  ".llm-orc/scripts/text/notes.md": "",
  ".llm-orc/scripts/other/count.js": "/** Counts lines. */\nconsole.error('oh'); process.exit(3)",
  "llm-orchestra-library/primitives/python/net/fetch.py": "print('from the library')",
  "~/.config/orchestra/scripts/top.sh": "echo hidden",
  "~/.config/orchestra/scripts/mine.sh": "cat",
  "outside.sh": "touch ran",
};

describe("listScripts", () => {
  test("has the project's, built-in, library and global scripts, and none that is hidden or a module", () => {
    const listed = listScripts(projectWith(FILES).open()).map(({ origin, script }) => `${origin} ${script}`);
    expect(listed.filter((line) => /^(local|global)/.test(line))).toEqual([
      "local top.sh",
      "local other/count.js",
      "local text/count.py",
      "global mine.sh",
    ]);
    expect(listed.filter((line) => line.startsWith("built-in"))).toHaveLength(6);
    expect(listed.filter((line) => line.includes("fetch"))).toEqual(["library net/fetch.py"]);
  });

  test("describes each by its opening comment, and filters by folder", () => {
    const project = projectWith(FILES).open();
    const descriptions = listScripts(project).map(({ description }) => description);
    expect(descriptions.slice(0, 3)).toEqual(["Prints its request.", "Counts lines.", "Counts words."]);
    expect(listScripts(project, { category: "text" })).toMatchObject([{ name: "count", category: "text" }]);
    expect(listScripts(project, { category: "file-ops" }).map(({ name }) => name)).toEqual(["read_file", "write_file"]);
  });
});

describe("getScript", () => {
  test("gives a file's source and a primitive's parameters", () => {
    const project = projectWith(FILES).open();
    expect(getScript(project, "text/count").source).toContain("print(1)");
    expect(getScript(project, "file-ops/read_file")).toMatchObject({ path: null, source: null });
    expect(getScript(project, "read_file").parameters[0]).toMatchObject({ name: "path", default: "input.txt" });
  });

  test.each([
    ["count", "Choose from: other/count.js, text/count.py"],
    ["tpo", 'did you mean "top"?'],
    ["../../outside.sh", "was not found"],
  ])("refuses %s", (reference, message) => {
    expect(() => getScript(projectWith(FILES).open(), reference)).toThrow(message);
  });
});

describe("testScript", () => {
  test("gives a script with no executable bit what a real run gives it, and stores nothing", async () => {
    const project = projectWith({
      ...FILES,
      ".llm-orc/ensembles/e.yaml": "agents: [{ name: a, script: top.sh, parameters: { k: 1 } }]",
    });
    const tried = await testScript(project.open(), "top", { input: "hi", parameters: { k: 1 } });
    expect(existsSync(project.path(".llm-orc/artifacts"))).toBe(false);
    const { response } = (await project.run("e", "hi")).results.a;
    expect(tried).toMatchObject({ success: true, response, stdout: response, return_code: 0, protocol: "llm-orc" });
  });

  test("takes another protocol, or raw standard input", async () => {
    const project = projectWith(FILES).open();
    expect((await testScript(project, "top", { protocol: "orchestra" })).response).toMatchObject({ dependencies: {} });
    expect((await testScript(project, "mine", { stdin: "raw text" })).stdout).toBe("raw text");
    expect((await testScript(project, "replicate_n_times", { stdin: '{"seed": 4}' })).stdout).toContain(
      '"base_seed": 4',
    );
  });

  test("reports a failure with its status and standard error", async () => {
    const tried = await testScript(projectWith(FILES).open(), "other/count");
    expect(tried).toMatchObject({
      success: false,
      return_code: 3,
      stderr: "oh\n",
      error: expect.stringContaining("oh"),
    });
  });
});

test("an ensemble finds a library's script", async () => {
  const project = projectWith({ ...FILES, ".llm-orc/ensembles/e.yaml": "agents: [{ name: a, script: net/fetch.py }]" });
  expect((await project.run("e")).results.a.response).toContain("from the library");
});
