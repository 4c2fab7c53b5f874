import { mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { createTable, openTable } from "../src/index.ts";

export function folder(files = {}) {
  const cwd = mkdtempSync(join(tmpdir(), "tables-"));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, name)), { recursive: true });
    writeFileSync(join(cwd, name), content);
  }
  return cwd;
}

export async function readAll(source, options) {
  const table = await openTable(source, options);
  const rows = [];
  for await (const row of table.rows()) rows.push(row);
  await table.close();
  return { ...table, values: rows.map(({ values }) => values), wheres: rows.map(({ where }) => where) };
}

export const read = (name, content, options = {}) => readAll(name, { cwd: folder({ [name]: content }), ...options });

/** Copies a table, with the added values that `answer` gives for each row's index. */
export async function copy(cwd, source, target, added = [], answer = () => []) {
  const from = await openTable(source, { cwd });
  const writer = await createTable(target, { from, added, cwd });
  let index = 0;
  for await (const row of from.rows()) await writer.write(row, answer(index++));
  await writer.commit();
  await from.close();
  return writer;
}
