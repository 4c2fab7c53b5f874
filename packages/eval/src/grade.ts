import { hasValue, type Outcome } from "@orchestra/core";
import { explainAbsence, messageOf } from "@orchestra/core/report";
import { scoreTask, systemTask } from "./graph.ts";
import type { Attempt } from "./result.ts";
import type { EvaluationCase, Scorer } from "./scoring/scorer.ts";
import { answerIn, isWhole, type System } from "./systems.ts";

export type Grade = Omit<Attempt, "system" | "calls" | "costUsd" | "latencyMs">;

/** Whether it is part of the system's accuracy. */
export const isCounted = ({ status }: Pick<Grade, "status">): boolean =>
  status !== "unfinished" && status !== "unscored";

const TRUNCATED = "An answer was cut off at the token limit. Raise max_tokens (maxTokens in code), and resume.";

const wasInterrupted = ({ status }: Outcome): boolean => status === "stopped" || status === "cancelled";

const causeOf = (outcome: Outcome): string =>
  outcome.status === "failed" ? outcome.error.message : `It ${explainAbsence(outcome)}.`;

/** How a system did on a case, given the outcomes of the case's tasks. */
export function grade(system: System, scorer: Scorer, each: EvaluationCase, tasks: Outcome["agents"] = {}): Grade {
  const outcome = tasks[systemTask(system)];
  if (!outcome || wasInterrupted(outcome)) return { status: "unfinished" };
  const given = answerIn(system, outcome);
  if ("ambiguity" in given) return { status: "unscored", reason: given.ambiguity };
  if (!isWhole(given)) {
    const kept = hasValue(given) && { answer: given.value };
    if (failedByTruncation(outcome)) return { status: "failed", ...kept, truncated: true, reason: TRUNCATED };
    return { status: "failed", ...kept, reason: kept ? whyPartial(outcome) : causeOf(given) };
  }

  const answer = given.value;
  const about: Omit<Grade, "status"> = { answer, ...(firstFailure(outcome) && { partial: true }) };
  const verdict = scorer.work && tasks[scoreTask(answer)];
  if (verdict && wasInterrupted(verdict)) return { status: "unfinished", ...about };
  const unscored = (cause: string): Grade => ({ status: "unscored", ...about, reason: `The scorer failed: ${cause}` });
  if (verdict && !hasValue(verdict)) return unscored(causeOf(verdict));
  try {
    const { correct, ...mark } = scorer.mark({ input: each.input, expected: each.expected, answer }, verdict?.value);
    return { status: correct ? "correct" : "wrong", ...about, ...mark };
  } catch (error) {
    return unscored(messageOf(error));
  }
}

const isTruncated = (outcome: Outcome): boolean =>
  outcome.status === "failed" ? outcome.error.code === "truncated" : outcome.truncated === true;

const childrenOf = ({ agents = {}, instances = [] }: Outcome): Outcome[] => [...Object.values(agents), ...instances];

function firstFailure(outcome: Outcome): Outcome | undefined {
  return outcome.status === "failed" ? outcome : childrenOf(outcome).map(firstFailure).find(Boolean);
}

/** Truncation inside a whole result, such as in a cascade's first tier, took nothing from the answer. */
function failedByTruncation(outcome: Outcome): boolean {
  return isTruncated(outcome) || childrenOf(outcome).some((child) => !isWhole(child) && failedByTruncation(child));
}

function whyPartial(outcome: Outcome): string {
  const failure = firstFailure(outcome);
  return failure ? `The answer is partial, as a task failed: ${causeOf(failure)}` : "The answer is partial.";
}
