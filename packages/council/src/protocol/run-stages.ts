import { contextOf, defaultMessage, type Ending, type Stages, type TaskInput } from "@orchestra/core/extend";
import { gatherAnswers } from "./answer-stage.ts";
import { CallLog } from "./call-log.ts";
import { synthesise } from "./chairman-stage.ts";
import { type Council, nameOf, type Participant, taskName } from "./council.ts";
import { FailedModels } from "./failed-models.ts";
import type { Assessment, CouncilResult } from "./result.ts";
import { countBallots, gatherReviews } from "./review-stage.ts";
import type { ExistingAnswer } from "./settings.ts";
import { agree } from "./shape.ts";
import type { StageContext } from "./stage.ts";

/** The three stages. Each call is a task of the engine's, and nothing here reads a clock or a random number. */
export function* runStages(
  council: Council,
  task: TaskInput,
  path: string,
  existing?: ExistingAnswer,
): Stages<CouncilResult> {
  const question = council.settings.prompt?.(contextOf(task)) ?? defaultMessage(task);
  const log = new CallLog();
  const context: StageContext = { council, question, log, failed: new FailedModels() };

  const assessments = yield* gatherAnswers(context, existing);
  const labelled = (label?: string): Assessment =>
    assessments.find((assessment) => assessment.label === label) ?? (assessments[0] as Assessment);
  const stoppedEarly = assessments.length > 1 && isSettled(context, assessments);

  const peerReviews = assessments.length > 1 && !stoppedEarly ? yield* gatherReviews(context, assessments) : [];
  const { rankings, ...tally } = countBallots(context, assessments, peerReviews);
  const aggregateRankings = rankings.map(({ label, rank, ...figures }) => {
    const { model, modelName } = labelled(label);
    return { label, model, modelName, ...figures, rank };
  });

  const deliberation = { prompt: question, assessments, peerReviews, aggregateRankings };
  const synthesis = stoppedEarly ? undefined : yield* synthesise(context, deliberation);
  const top = labelled(rankings[0]?.label);
  const { truncated } = synthesis ?? top;
  const answered = assessments.filter((answer) => answer.seat !== null && !answer.truncated).length;
  const { length: size } = council.members;
  const missing = [
    ...(2 * answered > size ? [] : [`only ${answered} of the ${size} members of "${path}" gave a whole answer`]),
    ...(truncated ? [`"${path}" was cut at its token limit`] : []),
  ];
  const [stage1Ms, stage2Ms, stage3Ms] = [log.durationOf(1), log.durationOf(2), log.durationOf(3)];
  return {
    finalResult: synthesis ? synthesis.value : top.resultJson,
    assessments,
    peerReviews,
    meta: {
      councilModels: council.members.map(nameOf),
      chairmanModel: nameOf(council.chairs[0]),
      stage1Ms,
      stage2Ms,
      stage3Ms,
      totalMs: stage1Ms + stage2Ms + stage3Ms,
      reusedModel: existing?.model ?? null,
      aggregateRankings,
      stage3Fallback: !synthesis && !stoppedEarly,
      degraded: log.failures.length > 0,
      partial: missing.length > 0,
      missing,
      writtenBy: synthesis
        ? { ...synthesis.author, role: synthesis.role, label: null }
        : { model: top.model, modelName: top.modelName, role: "member", label: top.label },
      stoppedEarly,
      truncated,
      failures: log.failures,
      ...tally,
      usage: log.usageOf([...council.members, ...council.chairs]),
    },
  };
}

/** How the council's task ends. */
export function endingOf<Value>(
  { members }: Council,
  { meta, peerReviews }: CouncilResult,
  value: Value,
): Ending<Value> {
  const { partial, missing, degraded, truncated } = meta;
  const unread = peerReviews.filter(({ parsedRanking }) => parsedRanking.length === 0);
  const unfit = unread.map(({ seat }) => taskName("ballot", members[seat] as Participant));
  const marks = {
    value,
    ...(degraded && { degraded }),
    ...(truncated && { truncated }),
    ...(unfit.length > 0 && { unfit }),
  };
  return partial ? { status: "partial", missing, ...marks } : { status: "success", ...marks };
}

function isSettled({ council, log }: StageContext, assessments: readonly Assessment[]): boolean {
  const { stopOnAgreement: rule = false } = council.settings;
  const answers = assessments.map(({ resultJson }) => resultJson);
  if (typeof rule === "function") return log.attempt(1, "stopOnAgreement", () => rule(answers)) === true;
  return rule !== false && agree(answers, rule === true ? [] : rule);
}
