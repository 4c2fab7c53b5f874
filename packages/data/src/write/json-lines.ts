import { stringifyJson } from "@orchestra/core";
import { jsonOf } from "../table/cell.ts";
import { cellsOf } from "../table/json-members.ts";
import type { TableRow } from "../table/table.ts";
import { type Encoder, type EncoderOptions, textEncoder } from "./encoder.ts";

export function jsonLinesEncoder({ from, added, output }: EncoderOptions): Encoder {
  const ownKeys = from.columns.map((name) => `${JSON.stringify(name)}:`);
  const addedKeys = added.map(({ name }) => `${JSON.stringify(name)}:`);

  function ownMembers(row: TableRow): string {
    if (row.json !== undefined) return row.json.slice(1, -1).trimEnd();
    let members = "";
    for (const [index, cell] of cellsOf(row, from.columns).entries()) {
      if (cell !== undefined) members += `${members && ","}${ownKeys[index]}${jsonOf(cell)}`;
    }
    return members;
  }

  return textEncoder(output, "", (row, values) => {
    let members = ownMembers(row);
    for (let index = 0; index < addedKeys.length; index++) {
      members += `${members && ","}${addedKeys[index]}${stringifyJson(values[index] ?? null)}`;
    }
    return `{${members}}\n`;
  });
}
