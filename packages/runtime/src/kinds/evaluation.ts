import { OrchestraError } from "@orchestra/core";
import { showCount } from "@orchestra/core/report";
import { type EvaluationDocument, evaluationDocument, type SystemScoreDocument } from "@orchestra/eval";
import { earlierTimes } from "@orchestra/eval/internal";
import { resumeCommand } from "@orchestra/store";
import { saveEvaluation } from "@orchestra/store/internal";
import { type LoadedEvaluation, reloadEvaluation } from "../evaluation/load-evaluation.ts";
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
  async conclude({ prepared, request }, run, earlier) {
    const scores = prepared.summarise(run.result, await earlierTimes(earlier));
    const evaluation = evaluationDocument(scores, { runId: run.id, casesFile: request.cases });
    const judged = outcomeOf(evaluation, run, request.minScore);
    const outcome = request.builtInCode ? { ...judged, resumeCommand: undefined } : judged;
    return { ...run, evaluation, outcome, unsaved: saveEvaluation(run.folder, evaluation) ?? run.unsaved };
  },
};

/** A case that fails is a measurement, so an evaluation is judged by its scores and not by its tasks. */
function outcomeOf(evaluation: EvaluationDocument, { id, outcome }: FinishedRun, minScore = 0): RunOutcome {
  if (outcome.status === "stopped" || outcome.status === "interrupted") return outcome;
  const failure = failureOf(evaluation, minScore);
  return {
    status: failure ? "failed" : "whole",
    hasAnswer: true,
    flawless: !failure && evaluation.systems.every(({ failed }) => failed === 0),
    missing: [],
    reasons: failure ? [failure] : [],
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

const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
