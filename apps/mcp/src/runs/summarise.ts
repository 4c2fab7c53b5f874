import type { AgentResult } from "@orchestra/core/report";
import { excerptOf, MOST_ENTRIES, ROOM, sizeOf, textOf } from "../excerpts.ts";
import type { RunReport } from "./report.ts";

const LONGEST_ERROR = 500;

/** A report that fits a model's context. The final agents' answers get most of the room, and failures come next. */
export function summarise(report: RunReport): RunReport {
  for (let room = ROOM, count = MOST_ENTRIES; ; room /= 2, count = Math.ceil(count / 1.5)) {
    const brief = within(report, room, count);
    if (sizeOf(brief) <= ROOM || room < 1) return brief;
  }
}

function within(report: RunReport, room: number, count: number): RunReport {
  const finals = new Set(report.final_agents);
  const isCouncil = report.meta !== undefined;
  // The entry of a fan-out holds those of its instances again.
  const agents = Object.entries(report.results as Record<string, AgentResult>).filter(([name]) => !name.endsWith("]"));
  const rank = ([name, { status }]: [string, AgentResult]): number =>
    finals.has(name) ? 0 : status === "failed" ? 1 : 2;
  const chosen = new Set(agents.toSorted((a, b) => rank(a) - rank(b)).slice(0, count));
  const kept = agents.filter((entry) => chosen.has(entry));
  const final_agents = kept.map(([name]) => name).filter((name) => finals.has(name));
  const roomOf = (name: string): number => {
    if (isCouncil) return 0;
    return Math.floor(
      finals.has(name) && !report.output ? (0.7 * room) / final_agents.length : (0.2 * room) / kept.length,
    );
  };
  const sentences = [
    "The results were too large to give whole, so long responses are cut and inner details are left out.",
    kept.length < agents.length && `${agents.length - kept.length} agents are not shown.`,
    "Read artifact_uri for everything, or call analyze_execution with an agent's name for its response.",
  ];
  return {
    ...report,
    ...(isCouncil && { final_result: fitted(report.final_result, Math.floor(0.7 * room)) }),
    ...(report.output && { output: excerptOf(report.output, Math.floor(0.7 * room)) }),
    assessments: undefined,
    peer_reviews: undefined,
    final_agents,
    results: Object.fromEntries(kept.map(([name, result]) => [name, briefOf(result, roomOf(name))])),
    summary: sentences.filter(Boolean).join(" "),
  };
}

const fitted = (value: unknown, room: number): unknown =>
  value === null || textOf(value).length <= room ? value : excerptOf(textOf(value), room);

function briefOf(result: AgentResult, room: number): unknown {
  const { status, response, answer, error, error_code, fan_out, instances, fallback, truncated } = result;
  const shown = fitted(response, room);
  const failures = instances?.filter((instance) => instance.status === "failed");
  const cause = error ?? failures?.[0]?.error;
  return {
    status,
    // Where a response wraps the answer in a record, its start would show none of the answer.
    response: shown === response ? response : fitted(answer ?? response, room),
    response_cut: shown === response ? undefined : true,
    error: cause && excerptOf(cause, LONGEST_ERROR),
    error_code,
    skipped_because: result.skipped_because,
    stopped_because: result.stopped_because,
    fallback: fallback && { model: fallback.model },
    truncated,
    missing: result.missing?.slice(0, 3),
    fan_out,
    instance_count: instances?.length,
    failed_instances: failures?.length,
  };
}
