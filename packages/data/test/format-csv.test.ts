import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { formatCsv } from "../src/index.ts";

test("writes a header, and leaves a cell without a value empty", async () => {
  expect(await formatCsv([{ a: "x,y", b: true, c: null, d: undefined }])).toBe('a,b,c,d\n"x,y",true,,\n');
});

test("no cell is a formula, and figures stay numbers", async () => {
  const texts = ["=1+1", "+1", "-1+1", "@SUM(A1)", " =1", "\t=1", "\r=1", "a;=1"];
  const csv = await formatCsv([...texts, -1].map((value, id) => ({ id, value })));
  const cells = parse(csv).flat();
  expect(cells.filter((cell) => /^\s*[=+@-]/.test(cell))).toEqual(["-1"]);
  expect(cells).toContain("'=1+1");
  expect(csv).not.toMatch(/,a;=1/);
});
