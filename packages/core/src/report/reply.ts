import { explainAbsence, hasValue, type Outcome, type Outcomes } from "../task/outcome.ts";
import { escapeMarkdown } from "../text/escape-markdown.ts";
import { noted, withGapNote } from "../text/notes.ts";
import { showResponse } from "./wording.ts";

type Named = readonly [name: string, outcome: Outcome];

/** What a reply needs of a `RunResult`. */
interface Answered {
  /** How each agent ended. */
  readonly agents: Outcomes;
  /** What the answer lacks. */
  readonly missing: readonly string[];
  /** The ensemble's `output`, filled in. */
  readonly output?: string;
  /** The verdict of `failWhen`. */
  readonly gate?: { readonly reason?: string };
}

/**
 * A run that has an answer, as one message of a chat. Several final agents each get a heading. A chat client shows
 * nothing else, so the text ends with what a partial answer lacks, and with why a gate failed.
 */
export function replyOf(
  { agents, missing, output, gate }: Answered,
  finalAgents: readonly string[],
): { readonly text: string; readonly finishReason: "stop" | "length" } {
  const finals = finalAgents.map((name): Named => [name, agents[name] as Outcome]);
  const isCut = finals.some(([, outcome]) => isTruncated(outcome));
  // The finish reason tells of a cut.
  const text = output ?? withGapNote(sectionsOf(finals), isCut && missing.length === 1 ? [] : missing);
  return {
    text: gate?.reason ? noted(text, escapeMarkdown(gate.reason)) : text,
    finishReason: isCut ? "length" : "stop",
  };
}

function sectionsOf(finals: readonly Named[]): string {
  // A branch that was not taken is no part of the answer, but a gap is.
  const taken = finals.filter(([, { bypassed }]) => !bypassed);
  return taken.map(([name, outcome]) => (taken.length > 1 ? `## ${name}\n\n` : "") + textOf(outcome)).join("\n\n");
}

function textOf(outcome: Outcome): string {
  if (!hasValue(outcome)) return `[This part ${explainAbsence(outcome)}]`;
  const sources = sourcesOf(outcome);
  if (sources.length > 0) return sectionsOf(sources);
  const instances = outcome.instances?.filter(({ bypassed }) => !bypassed);
  const isProse = instances?.length && instances.every(isText);
  return isProse ? instances.map(textOf).join("\n\n") : showResponse(outcome.value ?? null);
}

function isText(outcome: Outcome): boolean {
  if (!hasValue(outcome) || typeof outcome.value === "string") return true;
  const sources = sourcesOf(outcome);
  return sources.length > 0 && sources.every(([, source]) => isText(source));
}

/** The children whose answers a composite passes on: as they are, by their names, or in a loop's wrapper. */
function sourcesOf(outcome: Outcome): Named[] {
  const { agents } = outcome;
  if (!agents || !hasValue(outcome)) return [];
  const { value } = outcome;
  const answered = Object.entries(agents).filter(([, child]) => hasValue(child));
  const same = answered.findLast(([, child]) => hasValue(child) && child.value === value);
  if (same) return [same];
  if (typeof value !== "object" || value === null) return [];
  if ("round-1" in agents && "terminated" in value) return answered.slice(-1);
  const given = new Map(Object.entries(value));
  const named = answered.filter(([name, child]) => hasValue(child) && given.get(name) === child.value);
  return named.length === given.size ? named : [];
}

function isTruncated(outcome: Outcome): boolean {
  if (!hasValue(outcome)) return false;
  const sources = sourcesOf(outcome).map(([, source]) => source);
  return Boolean(outcome.truncated) || [...sources, ...(outcome.instances ?? [])].some(isTruncated);
}
