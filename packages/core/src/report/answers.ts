import type { AgentResult, RunRecord } from "../record/run-record.ts";
import { printable, showInstances, showResponse } from "./wording.ts";

const isAnswered = ({ status }: AgentResult): boolean => status === "success" || status === "partial";

/** A response for printing. A fan-out's texts follow one another, with a note in the place of each that is absent. */
export function responseText({ answer, instances, ...result }: AgentResult): string {
  const response = answer === undefined ? result.response : answer;
  if (!instances) return printable(showResponse(response)).trimEnd();
  const answers = response as unknown[];
  const isText =
    answers.some((each) => each !== null) && answers.every((each) => each === null || typeof each === "string");
  if (!isText) return printable(showResponse(answers)).trimEnd();
  const texts = answers.map((each, index) => each ?? `(no answer for item ${index}: ${instances[index]?.status})`);
  return printable(texts.join("\n\n")).trimEnd();
}

/** Those of the named agents that have a response. */
export function answersOf({ results }: RunRecord, names: readonly string[]): [string, AgentResult][] {
  return names.flatMap((name) => {
    const result = results[name];
    return result && isAnswered(result) ? [[name, result]] : [];
  });
}

/** The ensemble's `output`, or else the final agent's response and nothing else. Several are told apart by name. */
export function answerText(record: RunRecord): string {
  if (record.output !== undefined) return record.output?.trim() ? `${printable(record.output).trimEnd()}\n` : "";
  const named = record.final_agents.length > 1;
  const answers = answersOf(record, record.final_agents);
  return answers.map(([name, result]) => `${named ? `${name}:\n` : ""}${responseText(result)}\n`).join("\n");
}

/** A task's response, or why it has none. A fan-out's only counts its instances, as each has a result of its own. */
export function resultText(result: AgentResult): string {
  const { instances, error, fallback, answer = result.response } = result;
  // Another program's record may hold anything there.
  if (Array.isArray(instances)) return showInstances(instances.map(Object));
  const lines = [
    fallback && `[from the fallback ${fallback.model}]`,
    error && `Error: ${error}`,
    result.skipped_because && `Skipped because ${result.skipped_because}.`,
    result.stopped_because && `Stopped because ${result.stopped_because}.`,
    (isAnswered(result) || answer !== null) && showResponse(answer).trimEnd(),
    result.truncated && "[truncated at the token limit]",
  ];
  return printable(lines.filter(Boolean).join("\n"));
}
