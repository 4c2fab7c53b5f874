import { OrchestraError } from "../errors/error.ts";
import { groupBy } from "../text/group-by.ts";
import { listNames } from "../text/suggest.ts";
import type { Reply } from "./panel.ts";

const LONGEST_SHOWN = 40;

/** The replies that give one answer, in the order in which their models were listed. */
export type AnswerGroup = readonly [Reply, ...Reply[]];

/** The largest group comes first. In a tie, the one whose model was listed first does. */
export function groupByAnswer(replies: readonly Reply[]): AnswerGroup[] {
  const groups = groupBy(replies, ({ answer }) => answer).map(([, group]) => group);
  return groups.sort((a, b) => b.length - a.length);
}

export function showAnswer({ answer = "" }: Reply): string {
  return JSON.stringify(answer.length > LONGEST_SHOWN ? `${answer.slice(0, LONGEST_SHOWN)}…` : answer);
}

/** Why some have no answer, each cause once. Empty if all have one. */
export function explainAbstentions(replies: readonly Reply[]): string {
  const namesOf = (group: readonly Reply[]): string[] => group.map(({ name }) => name);
  return groupBy(replies, ({ abstention }) => abstention)
    .map(([abstention, group]) => `${listNames(namesOf(group), 3)} ${abstention.replace(/\.$/, "")}`)
    .join("; ");
}

/** It has the code of the first failure, if there was one. */
export function noAnswer(message: string, replies: readonly Reply[]): OrchestraError {
  const [code] = replies.flatMap(({ outcome }) => (outcome.status === "failed" ? outcome.error.code : []));
  return new OrchestraError(code ?? "invalid_output", message);
}
