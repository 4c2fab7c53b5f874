import { OrchestraError } from "@orchestra/core";
import { counted, showCount } from "@orchestra/core/report";
import {
  compareEvaluations,
  type EvaluationDocument,
  evaluationDocument,
  type SystemScoreDocument,
} from "@orchestra/eval";
import { earlierTimes } from "@orchestra/eval/internal";
import { resumeCommand } from "@orchestra/store";
import { saveEvaluation } from "@orchestra/store/internal";
import { isRegression } from "../evaluation/baseline.ts";
import { type LoadedEvaluation, reloadEvaluation } from "../evaluation/load-evaluation.ts";
import type { StoredRequest } from "../evaluation/request.ts";
import { casesIn, systemsOf } from "../plan/evaluation-runs.ts";
import { measureRuns } from "../plan/measure.ts";
import type { FinishedRun } from "../runs/invocation.ts";
import type { RunOutcome } from "../runs/outcome.ts";
import type { RunKind } from "./kind.ts";

/** However an evaluation ends, it is scored and leaves `evaluation.json`. */
export const EVALUATION: RunKind<LoadedEvaluation> = {
  reload: (project, source) => reloadEvaluation(project, source),
  async check(_, { from }) {
    if (from?.length)
      throw new OrchestraError("invalid_input", "An evaluation takes no --from. Start a new one instead.");
  },
  measure({ prepared }, { folder, result }) {
    measureRuns(
      folder,
      systemsOf(prepared).map(({ work }) => work),
      casesIn(prepared, result),
    );
  },
  async conclude({ prepared, request, baseline }, run, earlier) {
    const scores = prepared.summarise(run.result, await earlierTimes(earlier));
    const document = evaluationDocument(scores, { runId: run.id, casesFile: request.cases });
    const evaluation = baseline ? { ...document, change: compareEvaluations(baseline, document) } : document;
    const outcome = outcomeOf(evaluation, run, request);
    return { ...run, evaluation, outcome, unsaved: saveEvaluation(run.folder, evaluation) ?? run.unsaved };
  },
};

/** A case that fails is a measurement, so an evaluation is judged by its scores and not by its tasks. */
function outcomeOf(evaluation: EvaluationDocument, { id, outcome }: FinishedRun, gates: StoredRequest): RunOutcome {
  if (outcome.status === "stopped" || outcome.status === "interrupted") return outcome;
  const regression = gates.failOnRegression ? regressionOf(evaluation) : undefined;
  const reasons = [failureOf(evaluation, gates.minScore ?? 0), regression].filter((reason) => reason !== undefined);
  return {
    status: reasons.length > 0 ? "failed" : "whole",
    hasAnswer: true,
    flawless: reasons.length === 0 && evaluation.systems.every(({ failed }) => failed === 0),
    missing: [],
    reasons,
    resumeCommand: evaluation.status === "unscored" ? resumeCommand(id) : undefined,
  };
}

function failureOf({ status, systems }: EvaluationDocument, minScore: number): string | undefined {
  const { name, correct, total, failed, accuracy } = systems[0] as SystemScoreDocument;
  if (status === "unscored") return "Some answers could not be scored. They are kept, and count neither way.";
  if (failed === total) return `${name} failed every case.`;
  if ((accuracy ?? 0) >= minScore) return undefined;
  const score = `${showCount(correct)} of ${showCount(total)} (${percent(accuracy ?? 0)})`;
  return `${name} scored ${score}, below the minimum of ${percent(minScore)}.`;
}

function regressionOf({ ensemble, change }: EvaluationDocument): string | undefined {
  if (!change || !isRegression(change)) return undefined;
  const { verdict, broke, fixed, changed, pending, added } = change;
  if (verdict === "worse") {
    const cases = `${counted(broke.length, "case")} broke, and ${showCount(fixed.length)} got fixed`;
    return `${ensemble} has regressed since the baseline: ${cases}.`;
  }
  const cases = counted(changed.length + pending.length + added.length, "case");
  const remedy = pending.length > 0 ? "" : " Check them, and make a new baseline.";
  return `A regression could be hidden in ${cases} that could not be compared.${remedy}`;
}

const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
