import { OrchestraError } from "../errors/error.ts";
import type { Ending } from "../task/outcome.ts";
import type { TaskInput } from "../task/work.ts";

const TO_REDUCE =
  "To merge the answers that it gathers in steps, set a model agent's reduce_to_fit (reduceToFit in code) " +
  "to the model's context in tokens, or less.";

/** A vendor's adapter cannot know that the message was long because it gathered a fan-out's answers. */
export function withOverflowRemedy(ending: Ending, { chunk, dependencies }: TaskInput): Ending {
  if (ending.status !== "failed" || ending.error.code !== "context_overflow") return ending;
  if (chunk || ![...dependencies.values()].some(({ instances }) => instances)) return ending;
  const { code, message, status } = ending.error;
  return { ...ending, error: new OrchestraError(code, `${message} ${TO_REDUCE}`, { status, cause: ending.error }) };
}
