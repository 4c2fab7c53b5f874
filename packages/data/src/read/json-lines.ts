import { parseJson } from "@orchestra/core";
import { isRecord, isTooDeepJson, TOO_DEEP } from "@orchestra/core/internal";
import { MEGABYTE } from "@orchestra/core/internal/node";
import { messageOf } from "@orchestra/core/report";
import { partsOf } from "../table/json-members.ts";
import type { InputFile } from "./input-file.ts";
import type { ReadOptions, SourceRow, TextSource } from "./source.ts";
import { countOf, textBlocks } from "./text-blocks.ts";

const ONE_A_LINE = 'write one object on each line, such as {"input": "2 + 2", "expected": "4"}';
/** A spreadsheet's limit. Keys that differ in every row would otherwise fill the memory. */
const MOST_COLUMNS = 16_384;

interface JsonText {
  readonly line: number;
  readonly json: string;
}

/** JSON Lines, or one array of objects. */
export function jsonSource(file: InputFile, options: ReadOptions, top: string): TextSource {
  const { report } = options;
  const texts = /^\s*(\[|\{\s*[\r\n])/.test(top) ? itemsOf : linesOf;

  function rowOf({ line, json }: JsonText): SourceRow | undefined {
    try {
      const values = isTooDeepJson(json) ? undefined : parseJson(json);
      if (isRecord(values)) return { values, where: `${file.name}:${line}`, line, json };
      if (values === undefined) report(line, `this row ${TOO_DEEP}`, "flatten it");
      else report(line, "this line is not an object", ONE_A_LINE);
    } catch (error) {
      if (!(error instanceof SyntaxError)) throw error;
      report(line, `this line is not JSON (${messageOf(error)})`, ONE_A_LINE);
    }
    return undefined;
  }

  function* batches(): Generator<SourceRow[]> {
    for (const batch of texts(file, options)) yield batch.map(rowOf).filter((row) => row !== undefined);
  }

  return {
    batches,
    *check() {
      const keys = new Set<string>();
      let rowCount = 0;
      for (const batch of batches()) {
        rowCount += batch.length;
        for (const { values } of batch) for (const key in values) keys.add(key);
        if (keys.size > MOST_COLUMNS) {
          const message = `the rows up to here have more than ${MOST_COLUMNS} different keys`;
          report(batch.at(-1)?.line ?? 1, message, "put the keys that vary inside one nested object");
          break;
        }
        yield;
      }
      return { columns: [...keys], rowCount, layout: { format: "jsonl" } };
    },
  };
}

function* linesOf(file: InputFile, { limit }: ReadOptions): Generator<JsonText[]> {
  let first = 1;
  for (const block of textBlocks(file, limit)) {
    const lines = block.split(block.includes("\r") ? /\r*\n|\r/ : "\n");
    yield lines.map((text, index) => ({ line: first + index, json: text.trim() })).filter(({ json }) => json);
    first += lines.length - 1;
  }
}

/** An array is held whole, so the limit of a row is that of the file. */
function* itemsOf(file: InputFile, { limit, report }: ReadOptions): Generator<JsonText[]> {
  const refuse = (why: string): void =>
    report(1, `this is one JSON document, not JSON Lines, and ${why}`, `${ONE_A_LINE}; jq -c '.[]' converts an array`);
  if (file.size > limit.mb * MEGABYTE) return refuse(`it is larger than the limit of ${limit.mb} MB`);
  const text = [...textBlocks(file, limit)].join("");
  if (!text.trimStart().startsWith("[")) return refuse("it is not an array");
  if (isTooDeepJson(text)) return refuse(`it ${TOO_DEEP}`);
  try {
    JSON.parse(text);
  } catch (error) {
    return refuse(`it is not valid (${messageOf(error)})`);
  }
  let [line, counted] = [1, 0];
  let batch: JsonText[] = [];
  for (const { start, text: json } of partsOf(text)) {
    line += countOf("\n", text.slice(counted, start));
    counted = start;
    // Valid JSON has line breaks only between its tokens.
    if (batch.push({ line, json: json.replaceAll(/[\r\n]\s*/g, "") }) < 1000) continue;
    yield batch;
    batch = [];
  }
  yield batch;
}
