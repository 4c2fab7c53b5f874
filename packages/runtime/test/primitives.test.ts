import { readFileSync } from "node:fs";
import { testScript } from "@orchestra/project";
import { describe, expect, test } from "vitest";
import { projectWith } from "./support/project.ts";

const respond = async (project, name, parameters) => (await testScript(project.open(), name, { parameters })).response;

const ensembleOf = (...agents) => ({ ".orchestra/ensembles/e.yaml": JSON.stringify({ agents }) });

describe("read_file", () => {
  test("gives the text without a BOM or CRLF, and its size in characters", async () => {
    const project = projectWith({ "input.txt": "\ufeffhéllo\r\nx😀" });
    const expected = { success: true, content: "héllo\nx😀", path: "input.txt", size: 8, error: null };
    expect(await respond(project, "read_file", {})).toEqual(expected);
  });

  test("reads the encoding that it is told, and refuses bytes of another", async () => {
    const project = projectWith({ "input.txt": Buffer.from("é", "latin1") });
    expect(await respond(project, "read_file", { encoding: "latin-1" })).toMatchObject({ content: "é" });
    for (const encoding of ["utf-8", "ascii", "klingon"]) {
      const error = expect.stringMatching(new RegExp(encoding, "i"));
      expect(await respond(project, "read_file", { encoding })).toMatchObject({ success: false, error });
    }
  });

  test("fails on a missing file, and still has every field", async () => {
    const error = "nope.txt cannot be read: there is no such file. Check the path.";
    const result = await testScript(projectWith({}).open(), "read_file", { parameters: { path: "nope.txt" } });
    expect(result).toMatchObject({ success: false, return_code: 1 });
    expect(result.response).toEqual({ success: false, content: null, path: "nope.txt", size: 0, error });
  });
});

describe("write_file", () => {
  test("makes folders, and counts characters and bytes", async () => {
    const project = projectWith({});
    const response = await respond(project, "write_file", { path: "a/b.txt", content: "é😀" });
    expect(response).toEqual({ success: true, path: "a/b.txt", size: 2, bytes_written: 6, error: null });
    expect(readFileSync(project.path("a/b.txt"), "utf8")).toBe("é😀");
  });

  test("leaves the file alone if the encoding cannot hold the text", async () => {
    const project = projectWith({ "output.txt": "kept" });
    expect(await respond(project, "write_file", { content: "😀", encoding: "latin-1" })).toMatchObject({
      success: false,
    });
    expect(readFileSync(project.path("output.txt"), "utf8")).toBe("kept");
  });
});

test("json_extract reports missing fields, and fails only on bad JSON", async () => {
  const project = projectWith({});
  expect(await respond(project, "json_extract", { json_data: { a: null }, fields: ["a", "toString"] })).toEqual({
    success: true,
    extracted: { a: null },
    missing_fields: ["toString"],
    total_fields: 2,
    extracted_count: 1,
    error: null,
  });
  const error = expect.stringContaining("Invalid JSON");
  expect(await respond(project, "json_extract", { json_data: "{x" })).toMatchObject({
    success: false,
    extracted: {},
    error,
  });
});

describe("replicate_n_times", () => {
  test("counts seeds up from the first, for a fan-out to take", async () => {
    const project = projectWith(
      ensembleOf(
        {
          name: "seeds",
          script: "primitives/control-flow/replicate_n_times.py",
          parameters: { replications: 2, seed: 0 },
        },
        { name: "each", script: "cat", depends_on: "seeds", input_key: "replications", fan_out: true },
      ),
    );
    const { results } = await project.run("e");
    expect(results.each.response.map(({ input }) => input)).toEqual([
      { replication_id: 1, total_replications: 2, random_seed: 0 },
      { replication_id: 2, total_replications: 2, random_seed: 1 },
    ]);
  });

  test.each([
    ["many", "replications is not valid"],
    [1e9, "past the limit"],
  ])("refuses %j", async (replications, cause) => {
    expect((await respond(projectWith({}), "replicate_n_times", { replications })).error).toContain(cause);
  });
});

describe("a primitive", () => {
  test.each(["primitives/file_ops/read_file.py", "primitives/file-ops/read-file.py", "file_operations/read_file.py"])(
    "answers to %s",
    async (script) => {
      const project = projectWith({
        ...ensembleOf({ name: "a", script, parameters: { filepath: "n.txt" } }),
        "n.txt": "x",
      });
      expect((await project.run("e")).results.a.response).toMatchObject({ content: "x", path: "n.txt" });
    },
  );

  test("gives way to a project's file of the same path", async () => {
    const project = projectWith({
      ...ensembleOf({ name: "a", script: "primitives/file-ops/read_file.py" }),
      ".orchestra/scripts/primitives/file_ops/read_file.py": "print('mine')",
    });
    expect((await project.run("e")).results.a.response).toBe("mine");
  });

  test("with a misspelt parameter is a fault, and not a write to the default path", async () => {
    const project = projectWith(ensembleOf({ name: "a", script: "file_ops/write_file.py", parameters: { pth: "x" } }));
    expect(await project.faults("e")).toContain('did you mean "path"?');
  });
});
