import { afterAll, beforeAll, expect, test } from "vitest";
import { blocksOf, readPages } from "../src/pages.ts";
import { startPrograms } from "../src/programs.ts";

const blocks = readPages()
  .flatMap(blocksOf)
  .filter(({ language }) => language === "ts");

const WRONG_TYPE = { place: "wrong-type", text: 'import { ensemble } from "@orchestra/core";\nensemble(1);' };
const THROWS = { place: "throws", text: 'import { ensemble } from "@orchestra/core";\nensemble("empty").run("");' };

let programs;
beforeAll(async () => {
  programs = await startPrograms([...blocks, WRONG_TYPE, THROWS]);
});
afterAll(() => programs?.stop());

test.concurrent.for(blocks)("$place compiles and runs", async (block, { expect }) => {
  expect(programs.typeErrors.get(block)).toEqual([]);
  // These need a Temporal server, and that package's own tests run the same calls on one.
  if (block.text.includes('"@orchestra/temporal"')) return;
  await expect(programs.run(block)).resolves.toMatchObject({ exitCode: 0 });
});

test("a block with a wrong type is caught", () => {
  expect(programs.typeErrors.get(WRONG_TYPE)).toEqual([expect.stringContaining("TS2345")]);
});

test("a block that throws is caught", async () => {
  await expect(programs.run(THROWS)).rejects.toThrow("OrchestraError");
});
