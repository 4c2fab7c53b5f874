import type { Outcome, OutputSchema } from "@orchestra/core";
import type { Stages } from "@orchestra/core/extend";
import type { CallLog, Reply } from "./call-log.ts";
import type { Council, Participant, TaskKind } from "./council.ts";
import type { FailedModels } from "./failed-models.ts";

/** What every stage works with. */
export interface StageContext {
  readonly council: Council;
  readonly question: string;
  readonly log: CallLog;
  readonly failed: FailedModels;
}

interface Request {
  readonly participant: Participant;
  readonly message: string;
  /** Replaces the council's output schema. */
  readonly shape?: OutputSchema;
}

const STAGE_OF = { answer: 1, review: 2, ballot: 2, synthesis: 3 } as const;

/** Asks these participants in parallel, and gives the reply of each that has one. */
export function* askAll<Call extends Request>(
  { council, log, failed }: StageContext,
  kind: TaskKind,
  calls: readonly Call[],
): Stages<(Call & Reply)[]> {
  const outcomes = yield calls.map(({ participant, message, shape }) =>
    council.task(kind, failed.skipIn(participant), message, shape),
  );
  const ended = calls.map((call, index) => ({ call, member: call.participant, outcome: outcomes[index] as Outcome }));
  failed.note(ended);
  return ended.flatMap(({ call, member, outcome }) => {
    const reply = log.note(STAGE_OF[kind], member, outcome);
    return reply ? { ...call, ...reply } : [];
  });
}
