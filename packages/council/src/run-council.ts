import { OrchestraError } from "@orchestra/core";
import { staged } from "@orchestra/core/extend";
import { checkOptions } from "@orchestra/core/internal";
import { type Member, memberResolver } from "./members/member.ts";
import { requireKeys } from "./members/require-keys.ts";
import { OPTIONS } from "./option-rules.ts";
import { Council, nameOf } from "./protocol/council.ts";
import type { CouncilResult } from "./protocol/result.ts";
import { endingOf, runStages } from "./protocol/run-stages.ts";
import type { CouncilSettings, ExistingAnswer, Output, ValueOf } from "./protocol/settings.ts";
import { schemaOf } from "./protocol/shape.ts";
import { type CallOptions, runAgent } from "./run-agent.ts";

/** A council and its question, with any of a run's options. */
export interface CouncilOptions<Given extends Output = "json">
  extends Omit<CouncilSettings<Given>, "prompt" | "system">,
    CallOptions {
  /** The task's system prompt, which the reviewers and the chairman are shown too. */
  readonly system?: string;
  /** The question. */
  readonly prompt: string;
  /** An answer that you already have. It becomes Assessment A. */
  readonly existingResult?: NoInfer<ValueOf<Given>>;
  /** Who wrote `existingResult`. If that is a member, it skips stage 1 and still reviews. */
  readonly existingModel?: Member;
}

/**
 * Has the members answer, review each other's answers blind, and the chairman write one result.
 * It goes on without a model that fails, and says so in `meta.degraded`. Check `meta.partial` before you act on the
 * result. With too few answers it throws a `QuorumError`.
 */
export async function runCouncil<Given extends Output = "json">(
  options: CouncilOptions<Given>,
): Promise<CouncilResult<ValueOf<Given>>> {
  checkOptions("runCouncil()", options, OPTIONS.runCouncil);
  const { prompt, ...settings } = options as CouncilOptions<Output>;
  if (!prompt.trim() && !settings.attachments?.length) {
    throw new OrchestraError("invalid_input", "There is nothing to ask: give the council a question.");
  }
  const council = new Council({ ...settings, maxTokens: settings.maxTokens ?? settings.defaultMaxTokens });
  const existing = await existingOf(settings);
  await requireKeys([...council.members, ...council.chairs]);
  const work = staged({ kind: "council", parts: council.parts() }, function* (task, { path }) {
    const result = yield* runStages(council, task, path, existing);
    return endingOf(council, result, result);
  });
  return (await runAgent("council", work, prompt, settings)).value as CouncilResult<ValueOf<Given>>;
}

/** It is checked as an answer would be, since it can become the final result. */
async function existingOf(options: Omit<CouncilOptions<Output>, "prompt">): Promise<ExistingAnswer | undefined> {
  const { existingResult: value, existingModel: author = "existing", output = "json" } = options;
  if (value === undefined || value === null) return undefined;
  const model = typeof author === "string" ? author.trim() : nameOf(memberResolver(options)(author));
  if (output === "text" && typeof value === "string") return { value, model };
  const checked = (await schemaOf(output)?.["~standard"].validate(value)) ?? {
    issues: [{ message: "it must be text" }],
  };
  if (!checked.issues) return { value: checked.value, model };
  const faults = checked.issues.map(({ message }) => message).join("; ");
  throw new OrchestraError("invalid_input", `existingResult does not fit the council's output: ${faults}.`);
}
