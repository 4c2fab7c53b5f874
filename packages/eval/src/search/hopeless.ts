import type { SearchInput } from "./input.ts";
import { baselineOf, type Column, columnsOf, compare, sumOver } from "./table.ts";

/** With fewer cases than this, no model is dropped. */
export const FIRST_CASES = 100;

/** In standard errors. It is high because every pair of models is compared, and in every round. */
const CLEARLY = 3;

/** A model that costs more than this share of the baseline leaves too little to save in a tier with others. */
const DEAR = 1 / 3;

/**
 * The models that are not worth asking any more cases, given every model's replies to the first ones. A cheap model
 * stays however weak it is, since its agreeing with another is evidence.
 */
export function hopelessModels(input: Pick<SearchInput, "texts" | "models" | "goal">): string[] {
  const { texts, goal } = input;
  if (texts.length < FIRST_CASES) return [];
  const rows = [...texts.keys()];
  const columns = columnsOf(input);
  const costOf = ({ cost }: Column): number => sumOver(cost, rows);
  const leader = baselineOf(columns, goal, rows);
  // Any that is not clearly behind the leader may yet be the baseline.
  const rivals = goal.kind === "agreement" ? [leader] : columns.filter((each) => !clearlyBeats(leader, each));
  const dearest = Math.max(...rivals.map(costOf));
  const isHopeless = (column: Column): boolean => {
    if (column.answer.every((answer) => answer < 0) && sumOver(column.right, rows) === 0) return true;
    const isBeaten = columns.some((other) => costOf(other) <= costOf(column) && clearlyBeats(other, column));
    return isBeaten && costOf(column) > DEAR * dearest;
  };
  return columns.filter((column) => !rivals.includes(column) && isHopeless(column)).map(({ name }) => name);
}

function clearlyBeats(one: Column, other: Column): boolean {
  const { wins, losses } = compare(one, other);
  return wins - losses > CLEARLY * Math.sqrt(wins + losses);
}
