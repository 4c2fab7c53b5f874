import { hasValue, type Need, type OrchestraError, type Outcome } from "@orchestra/core";
import { everyOutcome } from "@orchestra/core/internal";
import { explainAbsence } from "@orchestra/core/report";
import type { RowStatus } from "../runs/map-progress.ts";

/** What a map gives for one row. */
export type RowResult<Answer = unknown> = {
  /** US dollars that the map paid for it, over all its restarts. `null` if no price is known. */
  readonly costUsd: number | null;
} & (
  | { readonly status: "success"; readonly output: Answer; readonly error?: undefined }
  /** `error` says what the answer lacks. */
  | { readonly status: "partial"; readonly output: Answer; readonly error: string }
  /** It has an `output` only if the ensemble's gate failed it. */
  | { readonly status: "failed"; readonly output?: Answer; readonly error: string }
  | { readonly status: "skipped" | "stopped"; readonly output?: undefined; readonly error: string }
  | { readonly status: "pending"; readonly output?: undefined; readonly error?: undefined }
);

/** How a row ended, before its cost is known. */
export interface RowEnding {
  readonly status: RowStatus;
  readonly output?: unknown;
  readonly error?: string;
  /** The same for rows that failed for one reason, whatever ids and figures their messages hold. */
  readonly cause?: string;
  /** Present if it was the map's own cap that left it pending. */
  readonly need?: Need;
  /** The answer is whole, although something on the way failed. */
  readonly degraded?: boolean;
}

export function endingOf(outcome: Outcome): RowEnding {
  const { status, agents = {}, missing = [], degraded } = outcome;
  if (status === "success") return { status, output: outcome.value, degraded };
  if (status === "cancelled") return { status: "pending" };
  // With no cause, rows that a gate turns down are never taken for a fault that should halt the map.
  if (outcome.status === "failed" && outcome.error.code === "gate_failed") {
    return { status: "failed", output: outcome.value, error: outcome.error.message };
  }
  const tasks = [...everyOutcome(agents)];
  if (status === "stopped") return stoppedBy(tasks);

  const [path, failure] = tasks.find(([, task]) => task.status === "failed" && !task.agents && !task.instances) ?? [];
  // The top-level failure has the whole story, such as why no tier of a cascade answered.
  const [name, own] = Object.entries(agents).find(([, task]) => task.status === "failed") ?? [path, failure];
  const cause = failure?.status === "failed" ? causeOf(failure.error, path) : undefined;
  const reason = own && `${name} ${explainAbsence(own)}`;
  if (hasValue(outcome))
    return { status, output: outcome.value, error: [missing.join("; "), reason].filter(Boolean).join(". ") };
  if (outcome.status === "skipped" && outcome.refused) return { status, error: outcome.because };
  if (outcome.status === "skipped" && outcome.bypassed) {
    const [agent, bypassed] = Object.entries(agents).find(([, task]) => task.bypassed) ?? ["It", outcome];
    return { status, error: `${agent} ${explainAbsence(bypassed)}` };
  }
  return { status: "failed", error: reason ?? explainAbsence(outcome), cause: cause ?? name };
}

const causeOf = ({ code, status }: OrchestraError, path = ""): string =>
  `${path.replaceAll(/\[\d+\]/g, "")} ${code} ${status}`;

function stoppedBy(tasks: readonly (readonly [string, Outcome])[]): RowEnding {
  const stops = tasks.flatMap(([path, task]) =>
    task.status === "stopped" && !task.agents && !task.instances ? { path, ...task } : [],
  );
  const ofMap = stops.find(({ needs }) => needs?.type === "run" || (needs?.type === "budget" && !needs.within));
  if (ofMap) return { status: "pending", need: ofMap.needs?.type === "budget" ? ofMap.needs : undefined };
  if (stops.some(({ needs }) => needs?.type === "batch")) return { status: "pending" };
  const [{ path, because } = { path: "A task", because: "of its kind" }] = stops;
  return { status: "stopped", error: `${path} was stopped because ${because}` };
}
