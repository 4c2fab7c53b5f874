import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { expect, test } from "vitest";
import yazl from "yazl";
import { createTable, loadCases } from "../src/index.ts";
import { copy, folder, read, readAll } from "./support.ts";

const FORMATS = [0, 14, 22, 21, 46, 9, 164];
const [DATE, DATE_TIME, TIME, DURATION, PERCENT, PADDED] = [1, 2, 3, 4, 5, 6];

const text = (value) => `<c t="inlineStr"><is><t>${value}</t></is></c>`;
const number = (value, style = 0) => `<c s="${style}"><v>${value}</v></c>`;
const row = (...cells) => `<row>${cells.map((cell) => (cell.startsWith("<") ? cell : text(cell))).join("")}</row>`;

function workbook(sheets, { strings = "", settings = "" } = {}) {
  const names = Object.keys(sheets);
  const relation = (type, id) => `<Relationship Id="${id}" Type="x/${type}" Target="${id}.xml"/>`;
  const relations = [
    relation("styles", "styles"),
    relation("sharedStrings", "strings"),
    ...names.map((name) => relation("worksheet", name)),
  ];
  const styles = FORMATS.map((id) => `<xf numFmtId="${id}"/>`).join("");
  const parts = {
    "workbook.xml": `<workbook>${settings}${names.map((name) => `<sheet name="${name}" r:id="${name}"/>`).join("")}</workbook>`,
    "_rels/workbook.xml.rels": `<Relationships>${relations.join("")}</Relationships>`,
    "styles.xml": `<styleSheet><numFmts><numFmt numFmtId="164" formatCode="000"/></numFmts><cellXfs>${styles}</cellXfs></styleSheet>`,
    "strings.xml": `<sst>${strings}</sst>`,
    ...Object.fromEntries(names.map((name) => [`${name}.xml`, `<x:worksheet>${sheets[name]}</x:worksheet>`])),
  };
  const zip = new yazl.ZipFile();
  for (const [name, xml] of Object.entries(parts))
    zip.addBuffer(Buffer.from(xml), `xl/${name}`, { compressionLevel: 1 });
  zip.end();
  return buffer(zip.outputStream);
}

const CELLS = [
  ['<c t="s"><v>0</v></c>', "a bold\r"],
  [number("3.1000000000000001"), 3.1],
  [number(45351, DATE), "2024-02-29"],
  [number("45292.416666666664", DATE_TIME), "2024-01-01T10:00:00"],
  [number("0.39583333333333331", TIME), "09:30:00"],
  [number(1.5, DURATION), "36:00:00"],
  [number(0.1234, PERCENT), "12.34%"],
  [number(7, PADDED), "007"],
  ["<c/>", ""],
  ['<c t="b"><v>0</v></c>', false],
  ['<c t="e"><v>#N/A</v></c>', "#N/A"],
  ["<c><f>1+1</f><v>2</v></c>", 2],
];
const RICH = "<si><r><t>a </t></r><r><rPr><b/></rPr><t>bold_x000D_</t></r><rPh><t>guide</t></rPh></si>";

test("cells are read as what they mean, and keep their type in a copy", async () => {
  const sheet = row("Title") + row(...CELLS.map((_, index) => `c${index}`)) + row(...CELLS.map(([cell]) => cell));
  const cwd = folder({ "a.csv": await workbook({ Data: sheet }, { strings: RICH }) });
  await copy(cwd, "a.csv", "b.XLSX");
  for (const name of ["a.csv", "b.XLSX"]) {
    expect(Object.values((await readAll(name, { cwd, sheet: "data" })).values[0])).toEqual(
      CELLS.map(([, value]) => value),
    );
  }
});

test("dates that are counted from 1904 stay the same days", async () => {
  const settings = '<workbookPr date1904="1"/>';
  const cwd = folder({ "a.xlsx": await workbook({ Data: row("day") + row(number(1, DATE)) }, { settings }) });
  await copy(cwd, "a.xlsx", "b.xlsx");
  expect((await readAll("b.xlsx", { cwd })).values).toEqual([{ day: "1904-01-02" }]);
});

test("of several sheets, it reads the one that can be meant, and otherwise asks", async () => {
  const sheets = {
    Notes: row("Read me"),
    May: row("id", "body") + row("1", "a"),
    Cases: row("input", "expected") + row("2+2", number(4)),
  };
  const cwd = folder({ "a.xlsx": await workbook(sheets) });
  expect((await readAll("a.xlsx", { cwd, column: "body" })).values).toEqual([{ id: "1", body: "a" }]);
  expect((await loadCases("a.xlsx", { cwd })).cases).toMatchObject([{ input: "2+2", expected: 4 }]);
  await expect(readAll("a.xlsx", { cwd, column: "x" })).rejects.toThrow('has the sheets "Notes", "May", "Cases"');
  await expect(readAll("a.xlsx", { cwd, sheet: "June" })).rejects.toThrow('has no sheet "June"');
});

test.each([
  [
    "a.xlsx:2:1  the formula in A2 has never been calculated",
    () => workbook({ A: row("a") + row("<c><f>1</f><v/></c>") }),
  ],
  ["is a damaged workbook", () => workbook({ A: "<row>" })],
  ["is a damaged workbook", async () => (await workbook({ A: row("a") })).subarray(0, 300)],
  ["as a zip bomb does", () => workbook({ A: " ".repeat(34_000_000) })],
  ["has no cells to read", () => workbook({ A: "" })],
  ["has a password", () => Buffer.from("d0cf11e0a1b11ae1", "hex")],
])("refuses a file with: %s", async (message, content) => {
  await expect(read("a.xlsx", await content())).rejects.toThrow(message);
});

const OUTPUT = [{ name: "output", type: "text" }];

test("a model's text comes back as the same text, and a long id keeps its digits", async () => {
  const cwd = folder({ "a.jsonl": '{"id":1234567890123456789,"n":3.10}' });
  const output = " =1+1 <a> & \u001b\0\r\n_x0041_ \ud800 😀";
  await copy(cwd, "a.jsonl", "b.xlsx", OUTPUT, () => [output]);
  expect((await readAll("b.xlsx", { cwd })).values).toEqual([{ id: "1234567890123456789", n: 3.1, output }]);
});

test("an answer that is too long for a cell says so there, and in a warning", async () => {
  const cwd = folder({ "a.csv": "a,b\n1,2\n" });
  const { warnings } = await copy(cwd, "a.csv", "b.xlsx", OUTPUT, () => ["x".repeat(40_000)]);
  const [{ output }] = (await readAll("b.xlsx", { cwd })).values;
  expect([output.length, output.includes("[cut:")]).toEqual([32_767, true]);
  expect(warnings).toEqual([expect.stringContaining('a.csv:2: "output" is cut')]);
});

test("an input that no sheet can hold is refused before any row is written", async () => {
  const cwd = folder({ "a.csv": `a,b\n1,${"x".repeat(40_000)}\n` });
  await expect(copy(cwd, "a.csv", "b.xlsx")).rejects.toThrow('a.csv:2: the cell "b" is longer than the 32,767');
  const from = { name: "a.csv", columns: ["a"], files: [], rowCount: 1_048_576 };
  await expect(createTable("b.xlsx", { from, added: [], cwd })).rejects.toThrow("more than the 1,048,575 rows");
  expect(readdirSync(cwd)).toEqual(["a.csv"]);
});

test("many rows go to a workbook and back unchanged", async () => {
  const content = `id,body\n${Array.from({ length: 3000 }, (_, id) => `00${id},é ${Math.sin(id)}\n`).join("")}`;
  const cwd = folder({ "a.csv": content });
  await copy(cwd, "a.csv", "b.xlsx");
  await copy(cwd, "b.xlsx", "c.csv");
  expect(readFileSync(join(cwd, "c.csv"), "utf8")).toBe(`\ufeff${content}`);
});
