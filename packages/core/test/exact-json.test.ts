import fc from "fast-check";
import { describe, expect, it } from "vitest";
import * as z from "zod";
import { extractJson, parseJson, stringifyJson } from "../src/index.ts";
import { checkAgainst } from "../src/internal.ts";

const ID = 1234567890123456789n;

describe("long integers", () => {
  it("keeps their digits, and leaves other numbers and text alone", () => {
    const text = `{"id":${ID},"less":[-${ID}],"say":"a\\": ${ID}","n":"5n","half":0.30000000000000004,"e":1e+21}`;
    expect(parseJson(text)).toMatchObject({ id: ID, less: [-ID], say: `a": ${ID}`, half: 0.30000000000000004 });
    expect(stringifyJson(parseJson(text))).toBe(text);
    expect(extractJson(`Here it is: {"id": ${ID}}`)).toEqual({ id: ID });
  });

  it("gives back any JSON beside one as it went in", () => {
    const property = fc.property(fc.jsonValue(), fc.bigInt(), (value, integer) => {
      const text = `[${JSON.stringify(value)},${integer}]`;
      expect(stringifyJson(parseJson(text))).toBe(text);
      expect((parseJson(text) as unknown[])[0]).toEqual(JSON.parse(JSON.stringify(value)));
    });
    fc.assert(property, { seed: 22, numRuns: 300 });
  });

  it("refuses what JSON.parse refuses, and an integer of endless digits", () => {
    expect(() => parseJson(`{${ID}: 1}`)).toThrow(SyntaxError);
    expect(() => parseJson("7".repeat(5000))).toThrow("more than 4300 digits");
  });

  it("passes a schema for numbers with the digits kept, even of neighbours that round alike", async () => {
    const schema = z.object({ ids: z.array(z.number()) });
    expect(await checkAgainst(schema, { ids: [ID, ID + 1n], extra: 2n * ID })).toEqual({
      value: { ids: [ID, ID + 1n] },
    });
    expect(await checkAgainst(z.number(), ID)).toEqual({ value: ID });
  });

  it("refuses one that the schema would pass on rounded", async () => {
    const schema = z.object({ id: z.number().transform(String) });
    expect(await checkAgainst(schema, { id: ID })).toEqual({
      fault: `id: ${ID} has more digits than this field keeps`,
    });
  });
});

describe("LaTeX in a model's JSON", () => {
  it.each([
    String.raw`\frac{1}{2} \times \beta`,
    String.raw`$\nabla f \neq \rho \text{ kg}$`,
    String.raw`\tan(x) \to \theta, $\nu$ \ne 2\tau \right)`,
    String.raw`\boxed{3}`,
    String.raw`{\bf x} \fint \rgroup \textsc{a} \nearrow \ngtr`,
    String.raw`So $a\nparallel b$, and $x^\top$.`,
    String.raw`\nu`,
  ])("keeps %s as written, with single or double backslashes", (formula) => {
    expect(extractJson(`{"f": "${formula}"}`)).toEqual({ f: formula });
    expect(extractJson(JSON.stringify({ f: formula }))).toEqual({ f: formula });
  });

  it.each([
    "one\ntwo\nnext\r\nnot this",
    "a)\ne) five, \ne.g. this",
    "if x {\n\top := 1\n\ttext = 2\n}",
    "d = 4\ne = 5 \nu = 6\ni = 0\neq1 = x\nmid = 2",
    "name\text\tsize",
    "page one\fPage two\b",
    "It costs $5\nand not 6$ today",
    "echo $a\necho $b\nexit $?",
    "$$\nx = 1\n$$",
    "So $x$\nand $y$.",
  ])("keeps the line breaks and tabs of %j", (text) => {
    expect(extractJson(JSON.stringify({ text }))).toEqual({ text });
  });

  it("keeps a line break beside a formula", () => {
    expect(extractJson(String.raw`["Half:\n\frac{1}{2}\nDone"]`)).toEqual(["Half:\n\\frac{1}{2}\nDone"]);
  });
});
