import { OrchestraError } from "../errors/error.ts";
import { groupBy } from "../text/group-by.ts";
import { listNames } from "../text/suggest.ts";
import type { Reply } from "./panel.ts";

const LONGEST_SHOWN = 40;

/** As much of a reply as counting needs. */
type Ballot = { readonly answer?: string | undefined; readonly weight: number };

/** Their weights added up. It is rounded, so that 0.1 and 0.2 tie with 0.3. */
export function votesOf(replies: readonly Ballot[]): number {
  return rounded(replies.reduce((sum, { weight }) => sum + weight, 0));
}

export const rounded = (votes: number): number => (Number.isInteger(votes) ? votes : Number(votes.toPrecision(12)));

/** The share of all the votes, abstentions included, that a group lacks. */
export const dissentFrom = (group: readonly Ballot[], all: readonly Ballot[]): number =>
  1 - votesOf(group) / votesOf(all);

/** The replies that give each answer, in the order given. The most votes come first, and in a tie the earliest reply. */
export function groupByAnswer<Each extends Ballot>(replies: readonly Each[]): (readonly [Each, ...Each[]])[] {
  const groups = groupBy(replies, ({ answer }) => answer).map(([, group]) => group);
  return groups.sort((a, b) => votesOf(b) - votesOf(a));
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
