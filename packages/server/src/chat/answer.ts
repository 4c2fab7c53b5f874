import { hasValue, type Outcome } from "@orchestra/core";
import { explainAbsence, showResponse } from "@orchestra/core/report";
import type { FinishedRun } from "@orchestra/runtime";

type Named = readonly [name: string, outcome: Outcome];

/**
 * The text of a run that has an answer. Several final agents each get a heading. A chat client shows nothing else, so
 * a partial answer ends with what it lacks.
 */
export function answerOf(run: FinishedRun): string {
  const text = sectionsOf(finalsOf(run));
  const { missing } = run.result;
  // `finish_reason` tells of a cut, and a note would spoil JSON for the program that reads it.
  const isOnlyCut = missing.length === 1 && finishReasonOf(run) === "length";
  if (missing.length === 0 || isOnlyCut || isJson(text)) return text;
  return `${text}\n\n**This answer is partial:**\n\n- ${missing.join("\n- ")}`;
}

function isJson(text: string): boolean {
  try {
    return typeof JSON.parse(text) === "object";
  } catch {
    return false;
  }
}

export function finishReasonOf(run: FinishedRun): "stop" | "length" {
  return finalsOf(run).some(([, outcome]) => isTruncated(outcome)) ? "length" : "stop";
}

const finalsOf = ({ result, record }: FinishedRun): Named[] =>
  record.final_agents.map((name) => [name, result.agents[name] as Outcome]);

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
