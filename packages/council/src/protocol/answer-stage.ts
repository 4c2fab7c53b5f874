import { OrchestraError } from "@orchestra/core";
import type { Stages } from "@orchestra/core/extend";
import { parseModelName } from "../members/model-names.ts";
import { labelAt } from "../ranking/labels.ts";
import { displayName } from "../registry/known-models.ts";
import { nameOf } from "./council.ts";
import { QuorumError } from "./quorum-error.ts";
import type { Assessment } from "./result.ts";
import type { ExistingAnswer } from "./settings.ts";
import { askAll, type StageContext } from "./stage.ts";

/** Stage 1. An existing answer comes first, and the first member with its model is not asked. */
export function* gatherAnswers(context: StageContext, existing: ExistingAnswer | undefined): Stages<Assessment[]> {
  const { council, question, log } = context;
  const { members, settings } = council;
  const { quorum = 1 } = settings;
  const existingAuthor = members.find((member) => nameOf(member) === existing?.model);
  const asked = members.filter((member) => member !== existingAuthor);
  const most = asked.length + (existing ? 1 : 0);
  if (quorum > most) {
    const message = `A quorum of ${quorum} cannot be met by ${most} members. Lower it, or add members.`;
    throw new OrchestraError("invalid_configuration", message);
  }

  const calls = asked.map((participant) => ({ participant, message: question }));
  const replies: Omit<Assessment, "label">[] = (yield* askAll(context, "answer", calls)).map((reply) => ({
    ...reply.author,
    resultJson: reply.value,
    seat: members.indexOf(reply.participant),
    truncated: reply.truncated,
  }));
  if (existing) {
    const { model, value } = existing;
    const modelName = displayName(parseModelName(model)?.id ?? model);
    const seat = existingAuthor ? members.indexOf(existingAuthor) : null;
    replies.unshift({ model, modelName, resultJson: value, seat, truncated: false });
  }
  if (replies.length < quorum) {
    throw new QuorumError(replies.length, quorum, log.failures, log.usageOf([]).total);
  }
  return replies.map(({ seat, truncated, ...answer }, index) => ({
    ...answer,
    label: labelAt(index),
    seat,
    truncated,
  }));
}
