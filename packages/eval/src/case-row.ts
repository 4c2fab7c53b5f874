import type { Row } from "@orchestra/core";
import { digestOf } from "./digest.ts";
import type { CaseResult } from "./result.ts";
import type { EvaluationCase } from "./scoring/scorer.ts";

const without = (row: Row, columns: readonly string[]): Row =>
  Object.fromEntries(Object.entries(row).filter(([column]) => !columns.includes(column.trim().toLowerCase())));

/** A case's row as its systems see it. */
export const withoutExpected = (row: Row): Row => without(row, ["expected"]);

/** Whether its row says more than its input, expected answer and id do. */
export const hasOtherColumns = ({ row = {} }: EvaluationCase): boolean =>
  Object.keys(without(row, ["input", "expected", "id"])).length > 0;

/** A case as a result has it: its row, which may be large or private, is only a digest. */
export function describeCase({ row, ...each }: EvaluationCase & Pick<CaseResult, "id">): Omit<CaseResult, "results"> {
  return { ...each, ...(row && { digest: digestOf(row) }) };
}
