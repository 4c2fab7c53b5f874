import { parseJson } from "@orchestra/core";
import { isRecord, isTooDeepJson, TOO_DEEP } from "@orchestra/core/internal";
import { messageOf } from "@orchestra/core/report";
import { keyOf, type Report, type Row, repeatedIn } from "./format.ts";

const ONE_A_LINE = 'write one object on each line, such as {"input": "2 + 2", "expected": "4"}';

export function* jsonLinesRows(text: string, report: Report): Generator<Row> {
  let isFirst = true;
  for (const [index, source] of text.split("\n").entries()) {
    const line = index + 1;
    if (source.trim() === "") continue;
    if (isFirst && /^\s*(\[|\{\s*$)/.test(source)) {
      const remedy = `${ONE_A_LINE}; jq -c '.[]' converts an array`;
      return report(line, "this is one JSON document, not JSON Lines", remedy);
    }
    isFirst = false;
    if (isTooDeepJson(source)) {
      report(line, `this case ${TOO_DEEP}`, "flatten it");
      continue;
    }
    let record: unknown;
    try {
      record = parseJson(source.trim());
    } catch (error) {
      report(line, `this line is not JSON (${messageOf(error)})`, ONE_A_LINE);
      continue;
    }
    if (!isRecord(record)) {
      report(line, "this line is not an object", ONE_A_LINE);
      continue;
    }
    const values = new Map(Object.entries(record).map(([key, value]) => [keyOf(key), value]));
    const repeated = repeatedIn(Object.keys(record).map(keyOf));
    if (repeated) report(line, `this case has "${repeated}" twice`, "remove one");
    else yield { line, values };
  }
}
