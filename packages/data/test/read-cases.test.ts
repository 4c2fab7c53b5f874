import { mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "vitest";
import { loadCases, readCases } from "../src/index.ts";
import { folder } from "./support.ts";

function read(name, content) {
  const path = join(mkdtempSync(join(tmpdir(), "cases-")), name);
  writeFileSync(path, content);
  return readCases(path);
}

const CASES = [
  { input: 'Say "hi",\nthen add 2; 3', expected: "5" },
  { input: "Café?", expected: "yes" },
];

const quoted = '"Say ""hi"",\nthen add 2; 3"';

test.each([
  ["a clean table", "a.csv", `input,expected\n${quoted},5\nCafé?,yes\n`],
  ["semicolons, a BOM and CRLF", "a.csv", `\ufeffinput;expected\n${quoted};5\nCafé?;yes`.replaceAll("\n", "\r\n")],
  ["tabs", "a.tsv", `note\tinput\texpected\n\t${quoted}\t5\n\tCafé?\tyes\n`],
  [
    "titles and blank rows",
    "a.CSV",
    `sep=;\nMy "expected" cases;;\n;;\nExpected ; INPUT;\n5;${quoted};\n\n;;\nyes;Café?;\n`,
  ],
  ["a title in braces", "a.csv", `{draft}\ninput,expected\n${quoted},5\nCafé?,yes`],
  ["spaces and a repeated header", "a.txt", `input, expected\n ${quoted}, 5\ninput,expected\nCafé? , yes`],
  ["JSON Lines", "a.jsonl", CASES.map((each) => JSON.stringify(each)).join("\n")],
  [
    "untidy JSON Lines",
    "a",
    `\ufeff\r\n${JSON.stringify(CASES[0])}\r\n\r\n{"Input":"Café?","EXPECTED":"yes","x":1}\r\n`,
  ],
])("%s gives the same cases", (_form, name, content) => {
  expect(read(name, content).cases).toMatchObject(CASES);
});

test.each([
  ["a.csv", "question,answer\n1,2\n", 'a.csv:1:1  no row names the columns "input" and "expected"'],
  ["a.csv", 'Title\ninput,expected\n"a\nb",1\n\nc,1,200\n', "a.csv:6:1  this row has 3 cells, and the header 2"],
  ["a.csv", 'input,expected\na,1\n"b,2\nc,3\n', "a.csv:3:1  this row is not valid CSV (quote not closed)"],
  ["a.csv", "input,expected\na,1\nb,\n", "a.csv:3:1  this case has no expected"],
  ["a.csv", "input,Input,expected\na,b,1\n", 'two columns are called "input"'],
  ["a.csv", "input,expected\na,#DIV/0!\n", "a.csv:2:1  #DIV/0! is a spreadsheet's error"],
  ["a.csv", "input,expected\n", "the file has no cases"],
  ["a.csv", Buffer.from("input,expected\nCafé,1\n", "latin1"), "is not UTF-8 text"],
  ["a.xlsx", "PK\u0003\u0004", "read it with loadCases"],
  ["a.ods", "PK", 'save it as "CSV UTF-8"'],
  ["a.csv", "input,expected,\nc,1,200\n", "a.csv:2:1  this row has 3 cells, and the header 2"],
  ["a.jsonl", '{"input":"a","expected":0}\n{"input":"b",\n', "a.jsonl:2:1  this line is not JSON"],
  ["a.jsonl", '{"input":"a","answer":1}', "this case has no expected (its keys: input, answer)"],
  [
    "a.jsonl",
    `{"expected":1,"input":${"[".repeat(5000)}${"]".repeat(5000)}}`,
    "1:1  this row is nested more than 500 levels",
  ],
  ["a.json", '{\n"input":"a","expected":1\n}', "one JSON document, not JSON Lines"],
])("%s holding %j is refused with its cause", (name, content, message) => {
  expect(() => read(name, content)).toThrow(message);
});

test.each(["4-Mar", "1.23457E+15"])("however it is scored, cells such as %s get one warning", (cell) => {
  expect(read("a.csv", `input,expected\na,GPT-4\nb,${cell}\nc,${cell}`).warnings).toMatchObject([{ line: 3 }]);
});

test("a case has its whole row, and its input may be another column", async () => {
  const cwd = folder({ "a.csv": "Body,team,expected\n Hi ,red,yes\n" });
  expect((await loadCases("a.csv", { cwd, column: "body" })).cases).toEqual([
    { input: "Hi", expected: "yes", row: { Body: " Hi ", team: "red", expected: "yes" } },
  ]);
  await expect(loadCases("a.csv", { cwd })).rejects.toThrow('no row names the columns "input" and "expected"');
});

test("a row that is sent as JSON leaves out its answer, and answers may be missing where none is needed", async () => {
  const cwd = folder({ "a.csv": "body,Expected\nHi,yes\nHo,\n" });
  expect((await loadCases("a.csv", { cwd, needs: [] })).cases).toMatchObject([
    { input: '{"body":"Hi"}', expected: "yes" },
    { input: '{"body":"Ho"}', expected: undefined },
  ]);
});

test("cases are held in memory, so the limit is for all of them", async () => {
  const cwd = folder({ "a.csv": `input,expected\n${"some text,1\n".repeat(1000)}` });
  await expect(loadCases("a.csv", { cwd, limit: { mb: 0.01 } })).rejects.toThrow("a.csv is larger than the limit");
});
