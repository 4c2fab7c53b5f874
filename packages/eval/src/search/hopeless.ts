import type { SearchInput } from "./input.ts";

/** With fewer cases than this, no model is dropped. */
export const FIRST_CASES = 100;

/** The models that are not worth asking any more cases, given every model's replies to the first ones. */
export function hopelessModels({ texts, models, goal }: Pick<SearchInput, "texts" | "models" | "goal">): string[] {
  if (texts.length < FIRST_CASES) return [];
  const reference = goal.kind === "agreement" ? goal.reference : undefined;
  return models
    .filter(
      ({ name, replies }) =>
        name !== reference && replies.every(({ answer, correct }) => answer === undefined && !correct),
    )
    .map(({ name }) => name);
}
