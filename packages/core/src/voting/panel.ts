import { type AnswerRule, answerPicker, type PickAnswer } from "../answers/pick-answer.ts";
import { type ErrorCode, OrchestraError } from "../errors/error.ts";
import { type ModelSettings, modelAgent } from "../kinds/model-agent.ts";
import type { Model } from "../model/model.ts";
import type { ModelChoice } from "../model/model-choice.ts";
import type { OutputSchema } from "../model/output.ts";
import type { AgentContext } from "../task/agent-context.ts";
import { explainAbsence, hasValue, type Outcome } from "../task/outcome.ts";
import { distinctNames, type Stages } from "../task/staged.ts";
import type { Leaf, PlannedPart } from "../task/work.ts";

export const MOST_SAMPLES = 1000;

/** A model, or a model with settings that come before the agent's. */
export type Panelist = Model | (ModelChoice & Pick<ModelSettings, "fallback">);

/** The models that are asked side by side. */
export interface Panelists {
  /** Each may bring settings of its own. */
  readonly models: readonly Panelist[];
  /** How many times each model is asked. Default: 1. */
  readonly samples?: number;
  /** For each model, how many votes each of its replies has. Default: 1 each. */
  readonly weights?: readonly number[];
}

/** The question that all are asked, and how their replies are compared. */
export interface PanelOptions<Context = AgentContext, Output = OutputSchema | "json" | "text" | undefined>
  extends Pick<
    ModelSettings<Context, Output>,
    "system" | "prompt" | "output" | "temperature" | "maxTokens" | "timeoutMs" | "attachments" | "history" | "layers"
  > {
  /** Which part of a reply is compared. Default: `"text"`. */
  readonly answer?: AnswerRule;
}

export type PanelSettings = PanelOptions;

/** What one member said. Without an `answer`, `abstention` says why, as the rest of a sentence about the member. */
export interface Reply {
  readonly name: string;
  readonly outcome: Outcome;
  readonly weight: number;
  readonly answer?: string;
  readonly abstention?: string;
}

export function choiceOf(panelist: Panelist): Exclude<Panelist, Model> {
  return "model" in Object(panelist) ? (panelist as ModelChoice) : { model: panelist as Model };
}

/** Models that are asked one question side by side. Each sample is a task of its own. */
export class Panel {
  readonly members: readonly PlannedPart[];
  readonly #weights: readonly number[];
  readonly #pick: PickAnswer;

  /** A `lenient` panel takes an unusable reply as a result, so that a resumed run does not pay for another. */
  constructor({ models, samples = 1, weights }: Panelists, settings: PanelSettings, lenient: boolean) {
    if (!models?.length) throw new OrchestraError("invalid_ensemble", "A vote or a tier needs at least one model.");
    if (!Number.isInteger(samples) || samples < 1 || samples > MOST_SAMPLES) {
      const message = `samples must be a whole number from 1 to ${MOST_SAMPLES}, but is ${samples}.`;
      throw new OrchestraError("invalid_ensemble", message);
    }
    if (weights && (weights.length !== models.length || !weights.every((each) => each > 0 && each < Infinity))) {
      const message = `weights must have one number above 0 for each of the ${models.length} models, but is [${weights}].`;
      throw new OrchestraError("invalid_ensemble", message);
    }
    this.#weights = models.flatMap((_, at) => Array(samples).fill(weights?.[at] ?? 1));
    const { system, prompt, output, temperature, maxTokens, timeoutMs, attachments, history, layers } = settings;
    const shared = { system, prompt, output, temperature, maxTokens, timeoutMs, attachments, history, layers };
    const taskName = distinctNames();
    this.#pick = answerPicker(settings.answer);
    this.members = models.map(choiceOf).flatMap((choice) => {
      const asked = modelAgent({ ...shared, ...choice });
      const work = lenient ? keepingUnusable(asked) : asked;
      const label = choice.profile ?? choice.model.id;
      return Array.from({ length: samples }, () => ({ name: taskName(label), work, dependsOn: [] }));
    });
  }

  *ask(): Stages<Reply[]> {
    return this.repliesIn(yield this.members);
  }

  /** `outcomes` are the members', in their order. */
  repliesIn(outcomes: readonly Outcome[]): Reply[] {
    return this.members.map(({ name }, at) => ({
      name,
      weight: this.#weights[at] as number,
      ...this.#read(outcomes[at] as Outcome),
    }));
  }

  #read(outcome: Outcome): Omit<Reply, "name" | "weight"> {
    if (!hasValue(outcome)) return { outcome, abstention: explainAbsence(outcome) };
    if (outcome.details?.unusable)
      return { outcome, abstention: `gave an unusable reply: ${outcome.details.unusable}` };
    // The last number of half a reply is a step on the way, and no answer.
    if (outcome.truncated) return { outcome, abstention: "was cut off at its token limit" };
    const answer = this.#pick(outcome.value);
    return answer === undefined ? { outcome, abstention: "gave a reply with no answer in it" } : { outcome, answer };
  }
}

/** The model was reached and paid, and this is what it had to say. */
const UNUSABLE: ReadonlySet<ErrorCode> = new Set(["invalid_output", "truncated", "empty_answer", "refused"]);

function keepingUnusable(leaf: Leaf): Leaf {
  return {
    ...leaf,
    async run(task, context) {
      const ending = await leaf.run(task, context);
      if (ending.status !== "failed" || !UNUSABLE.has(ending.error.code)) return ending;
      const { error, value = "", ...extras } = ending;
      return { ...extras, status: "success", value, details: { unusable: error.message } };
    },
  };
}

/** Whether there is a reply to pass on, even if no answer can be picked from it. */
export function isUsable(outcome: Outcome): outcome is Outcome & { status: "success" | "partial" } {
  return hasValue(outcome) && !outcome.details?.unusable;
}
