import { OrchestraError } from "@orchestra/core";
import type { Comparison } from "./evidence.ts";
import type { SearchInput, SearchModel, SearchReply } from "./input.ts";

/** In place of an answer's number. */
const NO_ANSWER = -1;
export const FAILED = -2;

/** The positions of some of the cases. */
export type Rows = readonly number[];

/** One model's replies, as arrays by case. */
export interface Column {
  readonly name: string;
  /** Equal answers to a case have the same number. */
  readonly answer: Int16Array;
  /** 1 if the reply is correct or, without labels, says what the reference does. */
  readonly right: Uint8Array;
  readonly cost: Float64Array;
}

export function columnsOf({ texts, models, goal }: Pick<SearchInput, "texts" | "models" | "goal">): Column[] {
  const reference = goal.kind === "agreement" ? models.find(({ name }) => name === goal.reference) : undefined;
  const isUnfit = ({ replies }: SearchModel): boolean =>
    replies.length !== texts.length || !replies.every(({ cost }) => cost >= 0 && cost < Infinity);
  if (texts.length === 0 || models.length === 0 || models.some(isUnfit) || (goal.kind === "agreement" && !reference)) {
    const message =
      "A search needs cases, each model's reply to each with its cost, and the reference among the models.";
    throw new OrchestraError("invalid_input", message);
  }
  const numberOf = ({ answer, failed }: SearchReply, row: number): number => {
    if (answer === undefined) return failed ? FAILED : NO_ANSWER;
    return models.findIndex(({ replies }) => replies[row]?.answer === answer);
  };
  return models.map((model) => {
    const isRight = ({ answer, correct }: SearchReply, row: number): boolean => {
      if (!reference) return correct === true;
      return model === reference || (answer !== undefined && answer === reference.replies[row]?.answer);
    };
    return {
      name: model.name,
      answer: Int16Array.from(model.replies, numberOf),
      right: Uint8Array.from(model.replies, (reply, row) => Number(isRight(reply, row))),
      cost: Float64Array.from(model.replies, ({ cost }) => cost),
    };
  });
}

export function sumOver(values: ArrayLike<number>, rows: Rows): number {
  let sum = 0;
  for (const row of rows) sum += values[row] as number;
  return sum;
}

export function compare({ right }: Column, baseline: Column): Comparison {
  const count = (gap: number): number =>
    right.filter((each, row) => each - (baseline.right[row] as number) === gap).length;
  return { wins: count(1), losses: count(-1), cases: right.length };
}

/** The reference, or else the most accurate on these cases. A tie goes to the cheaper. */
export function baselineOf(columns: readonly Column[], goal: SearchInput["goal"], rows: Rows): Column {
  if (goal.kind === "agreement") return columns.find(({ name }) => name === goal.reference) as Column;
  const ranked = columns.toSorted(
    (a, b) => sumOver(b.right, rows) - sumOver(a.right, rows) || sumOver(a.cost, rows) - sumOver(b.cost, rows),
  );
  return ranked[0] as Column;
}
