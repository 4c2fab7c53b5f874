import { spawnSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { chmodSync, linkSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PassThrough, Writable } from "node:stream";
import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { createTable, openTable } from "../src/index.ts";
import { copy, folder, readAll } from "./support.ts";

const OUTPUT = [{ name: "output", type: "text" }];

async function convert(source, content, target, answers, added = OUTPUT) {
  const cwd = folder({ [source]: content });
  await copy(cwd, source, target, added, (index) => [answers[index]].flat());
  return readFileSync(join(cwd, target), "utf8");
}

test("CSV keeps its cells, separator, mark and line ends", async () => {
  const written = await convert("a.csv", '\ufeffid; a;a\r\n007; 3.10 ;"x\r\ny"\r\n=1;;\r\n', "b.csv", ["yes", null]);
  expect(written).toBe('\ufeffid; a;a;output\r\n007; 3.10 ;"x\r\ny";yes\r\n=1;;;\r\n');
});

const JSON_LINES = '{"n": 3.10, "id": 1234567890123456789, "o": {"a": [1e3]}, "z": null}\n{}\n';

test("JSON Lines keeps its spelling, in its own format and in CSV", async () => {
  expect(await convert("a.jsonl", JSON_LINES, "b.jsonl", ["=1", undefined])).toBe(
    '{"n": 3.10, "id": 1234567890123456789, "o": {"a": [1e3]}, "z": null,"output":"=1"}\n{"output":null}\n',
  );
  expect(await convert("a.jsonl", JSON_LINES, "b.csv", ["a", "b"])).toBe(
    'n,id,o,z,output\n3.10,1234567890123456789,"{""a"": [1e3]}",,a\n,,,,b\n',
  );
});

test("a model's text is no formula in CSV, and its numbers stay numbers", async () => {
  const written = await convert("a.csv", "n\n1\n2\n3\n4\n", "b.csv", ["=A1", "-5", -5, "a\u001b[2J"]);
  expect(written).toBe("n,output\n1,'=A1\n2,-5\n3,-5\n4,a␛[2J\n");
});

test("an added name that is taken gets a prefix", async () => {
  const written = await convert("a.csv", "Output,orchestra_output\n1,2\n", "b.tsv", ["x"]);
  expect(written).toBe("Output\torchestra_output\torchestra_orchestra_output\n1\t2\tx\n");
});

test.each([",", ";", "\t"])("random cells come back exactly, with the separator %j", async (delimiter) => {
  let seed = 7;
  const next = (below) => {
    seed = (seed * 48271) % 2147483647;
    return seed % below;
  };
  const pieces = ['"', ",", ";", "\t", "\r\n", "\n", "\r", " ", "é", "😀", "x", ', "', "words ".repeat(9)];
  const cell = () => Array.from({ length: next(9) }, () => pieces[next(pieces.length)]).join("");
  const rows = [["n", "a", "b"], ...Array.from({ length: 5000 }, (_, n) => [String(n), cell(), cell()])];
  const quoted = (text) =>
    /["\r\n]/.test(text) || text.includes(delimiter) ? `"${text.replaceAll('"', '""')}"` : text;
  const content = rows.map((row) => `${row.map(quoted).join(delimiter)}\r\n`).join("");
  expect(parse(await convert("a.csv", content, "b.csv", [], []), { delimiter })).toEqual(rows);
});

test("refuses the input under any name, and places that cannot be written", async () => {
  const cwd = folder({ "a.csv": "a,b\n1,2\n", "folder.csv/x": "" });
  symlinkSync("a.csv", join(cwd, "soft.csv"));
  linkSync(join(cwd, "a.csv"), join(cwd, "hard.csv"));
  const from = await openTable("a.csv", { cwd });
  const create = (target) => createTable(target, { from, added: OUTPUT, cwd });
  for (const target of ["./a.csv", "soft.csv", "hard.csv"])
    await expect(create(target)).rejects.toThrow("is read as the input");
  await expect(create("none/b.csv")).rejects.toThrow("its folder does not exist");
  await expect(create("folder.csv")).rejects.toThrow("is not a file");
  await expect(create("b.docx")).rejects.toThrow("End its name in one of .csv");
  await from.close();
});

test("the target changes only on commit, and keeps its permissions", async () => {
  const cwd = folder({ "a.csv": `a,b\n${"1,2\n".repeat(20_000)}`, "b.csv": "old" });
  chmodSync(join(cwd, "b.csv"), 0o600);
  const from = await openTable("a.csv", { cwd });
  const writer = await createTable("b.csv", { from, added: OUTPUT, cwd });
  for await (const row of from.rows()) await writer.write(row, ["x"]);
  await writer.discard();
  await expect(writer.commit()).rejects.toThrow("discarded");
  expect([readFileSync(join(cwd, "b.csv"), "utf8"), readdirSync(cwd)]).toEqual(["old", ["a.csv", "b.csv"]]);
  await copy(cwd, "a.csv", "b.csv");
  expect((await readAll("b.csv", { cwd })).rowCount).toBe(20_000);
  expect(statSync(join(cwd, "b.csv")).mode & 0o777).toBe(0o600);
  await from.close();
});

test("removes what a killed process was writing, but not what a live one is", async () => {
  const cwd = folder({ "a.csv": "a,b\n1,2\n" });
  const [dead, live] = [spawnSync("true").pid, process.ppid].map((pid) => `.orchestra-${pid}-${randomUUID()}.pending`);
  for (const name of [dead, live]) writeFileSync(join(cwd, name), "half");
  await copy(cwd, "a.csv", "b.csv");
  expect(readdirSync(cwd)).toEqual([live, "a.csv", "b.csv"]);
});

test("a stream gets the input's format, and its failure is the writer's", async () => {
  const cwd = folder({ "a.jsonl": '{"a":1}\n' });
  const keeping = new PassThrough();
  await copy(cwd, "a.jsonl", keeping, OUTPUT, () => ["x"]);
  expect(String(keeping.read())).toBe('{"a":1,"output":"x"}\n');
  const failing = new Writable({ write: (_chunk, _encoding, done) => done(new Error("closed")) });
  await expect(copy(cwd, "a.jsonl", failing)).rejects.toThrow("closed");
});
