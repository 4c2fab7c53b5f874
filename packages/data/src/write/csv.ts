import { textOf } from "../table/cell.ts";
import { cellsOf } from "../table/json-members.ts";
import { csvField, inertCsvField } from "./csv-field.ts";
import { type Encoder, type EncoderOptions, textEncoder } from "./encoder.ts";

export function csvEncoder({ from, added, output }: EncoderOptions, delimiter: string): Encoder {
  // Excel needs the mark in order to read UTF-8, and a workbook's user is likely to open the result there.
  const { bom = from.layout?.format === "xlsx", newline = "\n" } = from.layout?.dialect ?? {};
  const header = [
    ...(from.layout?.headers ?? from.columns).map((name) => csvField(name, delimiter)),
    ...added.map(({ name }) => inertCsvField(name, delimiter)),
  ];
  return textEncoder(output, `${bom ? "\ufeff" : ""}${header.join(delimiter)}${newline}`, (row, values) => {
    let [line, separator] = ["", ""];
    for (const cell of cellsOf(row, from.columns)) {
      line += separator + csvField(textOf(cell), delimiter);
      separator = delimiter;
    }
    for (let index = 0; index < added.length; index++) {
      line += separator + inertCsvField(values[index], delimiter);
      separator = delimiter;
    }
    return line + newline;
  });
}
