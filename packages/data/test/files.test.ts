import { readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { createTable, openTable } from "../src/index.ts";
import { folder, readAll } from "./support.ts";

const filesIn = async (source, cwd) => (await readAll(source, { cwd })).values.map(({ file }) => file);

test("a folder has a row for each file, but for hidden ones, links and what git ignores", async () => {
  const cwd = folder({
    ".git/HEAD": "",
    ".gitignore": "*.log\n",
    "secret.txt": "no",
    "notes/b.txt": "\ufeffone\r\ntwo",
    "notes/a/c.md": "three",
    "notes/a/.gitignore": "draft.md\n",
    "notes/a/draft.md": "no",
    "notes/.env": "no",
    "notes/run.log": "no",
  });
  symlinkSync("../secret.txt", join(cwd, "notes/link.txt"));
  expect((await readAll("notes", { cwd })).values).toEqual([
    { file: "notes/a/c.md", input: "three" },
    { file: "notes/b.txt", input: "one\ntwo" },
  ]);
  expect(await filesIn("notes/**/*.md", cwd)).toEqual(["notes/a/c.md"]);
  expect(await filesIn(join(cwd, "notes/*.txt"), cwd)).toEqual(["notes/b.txt"]);
  await expect(filesIn("notes/*.log", cwd)).rejects.toThrow("There is no file in notes/*.log");
});

test("a folder that git ignores as a whole is read when it is named", async () => {
  const cwd = folder({ ".git/HEAD": "", ".gitignore": "data*/\n", "data [1]/a.txt": "x" });
  expect(await filesIn("data [1]", cwd)).toEqual(["data [1]/a.txt"]);
  expect(await filesIn("data [1]/*.txt", cwd)).toEqual(["data [1]/a.txt"]);
});

test("every file that is no text is named before any row is read", async () => {
  const cwd = folder({ "a.pdf": "%PDF-1.4", "b.txt": "x", "c.bin": "\u0001\u0002\u0003\0" });
  await expect(openTable(".", { cwd })).rejects.toThrow(/a\.pdf is a PDF.*\nc\.bin is binary.*\n.*give a glob/);
});

async function mapInto(cwd, target) {
  const from = await openTable(".", { cwd, exclude: [target] });
  const writer = await createTable(target, { from, added: [], cwd });
  for await (const row of from.rows()) await writer.write(row, []);
  await writer.commit();
}

test("an output inside the folder is no row the next time", async () => {
  const cwd = folder({ "a.txt": "x" });
  await mapInto(cwd, "out.csv");
  await mapInto(cwd, "out.csv");
  expect(readFileSync(join(cwd, "out.csv"), "utf8")).toBe("file,input\na.txt,x\n");
});

test("a document in the folder is not replaced by an output of its name", async () => {
  const cwd = folder({ "a.txt": "x", "prices.csv": "item,price\ntea,2\n" });
  await expect(mapInto(cwd, "prices.csv")).rejects.toThrow("prices.csv is read as the input");
});
