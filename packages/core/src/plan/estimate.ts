import { atBatchPrice } from "../batch/batch-price.ts";
import { chosenLimit, FIRST_CEILING } from "../budget/answer-limit.ts";
import { MESSAGE_TOKENS, mostCost, mostTokensIn } from "../budget/token-bounds.ts";
import { questionIn } from "../documents/document-text.ts";
import { inDependencyOrder } from "../graph/order.ts";
import { asText } from "../json/exact-json.ts";
import type { ModelChoice } from "../model/model-choice.ts";
import { contextOf } from "../task/agent-context.ts";
import { DEFAULT_LIMITS, type Limits } from "../task/limits.ts";
import type { Composite, ModelUse, PlannedPart, TaskInput, Work } from "../task/work.ts";
import { addCeiling, addFigures, type Ceiling, type Figures, FREE, higherOf, NOTHING } from "./figures.ts";
import { carried, type GivenSizes, givenTo, inside, messageSize, runInput, shareOf } from "./message-size.ts";

/** For the markup that names each dependency's answer, and for an instruction about JSON or a repair. */
const FRAME_TOKENS = 100;
/** For the start of the item that labels an instance's answer. */
const LABEL_TOKENS = 350;
/** Another model's tokenizer, or quoting, may make this many tokens of each token in an answer. */
const RETOKENIZED = 2;
/** Nobody knows what a script, function or person gives until it runs. It is taken to be its input, or this much. */
export const ASSUMED_TOKENS = 4000;

export interface EstimateContext {
  readonly limits: Limits;
  readonly attachmentTokens: number;
  /** The fan-outs whose instances are known to go without the input. */
  readonly leavingInputOut: readonly PlannedPart[];
  /** How many items a fan-out without `maxItems` is taken to have. */
  readonly items: number;
  /** The run's own task, if the plan is for one input. The first messages can then be measured. */
  readonly task?: TaskInput;
  readonly isBatched?: boolean;
}

export interface Estimate {
  readonly figures: Figures;
  /** The most tokens that its answer, or one instance's, adds to a later message. */
  readonly answerTokens: number;
  /** Of a fan-out. */
  readonly instances?: number;
  /** Of a split of the run's own input: how many pieces it gives. */
  readonly pieces?: number;
  readonly parts?: ReadonlyMap<string, Estimate>;
}

/** The most tokens in one answer, or `undefined` if neither the agent nor the model is known to limit it. */
export const limitOf = ({ model, maxTokens }: ModelChoice): number | undefined =>
  chosenLimit(model, maxTokens) ?? model.outputLimits?.model;

/** What an answer with no known limit is counted as. */
export const unlimitedLength = ({ defaultMaxTokens }: Limits): number =>
  Number.isFinite(defaultMaxTokens) ? defaultMaxTokens : FIRST_CEILING;

/** The most tokens that the work's answer adds to another model's message, if its input is short. */
export function longestAnswerOf(work: Work): number {
  const context = { limits: DEFAULT_LIMITS, attachmentTokens: 0, leavingInputOut: [], items: 1 };
  return estimate(work, runInput(new Map()), context).answerTokens;
}

export function estimate(work: Work, given: GivenSizes, context: EstimateContext): Estimate {
  if ("expand" in work) return estimateParts(work, given, context);
  const pieces = context.task && given.dependencies.size === 0 ? work.piecesFor?.(context.task) : undefined;
  if (pieces) return { figures: FREE, answerTokens: mostTokensIn(asText(pieces)), pieces: pieces.length };
  const message = messageSize(work.asks?.prompt, given, mostTokensIn);
  if (!work.asks) return { figures: FREE, answerTokens: Math.max(message, ASSUMED_TOKENS) };
  return estimateCalls(work.asks, Math.max(message, realMessageSize(work, given, context)), context);
}

/** A function may word a message by what the input says, which no stand-in shows. */
function realMessageSize(work: Work, given: GivenSizes, { task }: EstimateContext): number {
  if (!task || given.dependencies.size > 0 || !("run" in work) || !work.asks?.prompt) return 0;
  try {
    return mostTokensIn(String(work.asks.prompt(contextOf(task) as never)));
  } catch {
    // A prompt that throws sends nothing.
    return 0;
  }
}

function estimateCalls({ chain, json, overhead }: ModelUse, given: number, context: EstimateContext): Estimate {
  const { maxAttempts, maxRepairs } = context.limits;
  const lengthOf = (choice: ModelChoice): number =>
    limitOf(choice) ?? unlimitedLength(context.limits) + (choice.model.outputLimits?.thinking ?? 0);
  const longest = Math.max(...chain.map(lengthOf));
  // A schema is sent twice: in the message, and as the constraint.
  const schema = json ? FRAME_TOKENS + 2 * mostTokensIn(JSON.stringify(json.schema) ?? "") : 0;
  const message = given + (overhead?.most(longest) ?? 0) + schema + context.attachmentTokens + 2 * MESSAGE_TOKENS;
  const call = (choice: ModelChoice, isRepair: boolean): Ceiling => {
    const { model, system = "" } = choice;
    const maxTokens = lengthOf(choice);
    const sent = message + mostTokensIn(system) + (isRepair ? maxTokens + 2 * FRAME_TOKENS : 0);
    return {
      calls: 1,
      tokens: sent + maxTokens,
      costUsd: mostCost(context.isBatched ? atBatchPrice(model) : model, sent, maxTokens),
    };
  };
  const repairs = json ? maxRepairs : 0;
  const everyTry = chain.map((choice) => addCeiling(call(choice, false), call(choice, true), repairs));
  const worstCase = everyTry.reduce((sum, tries) => addCeiling(sum, tries, maxAttempts), NOTHING);
  return {
    figures: { firstTry: chain[0] ? call(chain[0], false) : NOTHING, worstCase },
    answerTokens: RETOKENIZED * longest,
  };
}

const whole = ({ answerTokens, instances }: Estimate): number =>
  instances === undefined ? answerTokens + FRAME_TOKENS : (answerTokens + FRAME_TOKENS + LABEL_TOKENS) * instances;

const sizesOf = (estimates: Iterable<readonly [string, Estimate]>): Map<string, number> =>
  new Map([...estimates].map(([name, each]) => [name, whole(each)]));

function estimateParts(composite: Composite, outer: GivenSizes, around: EstimateContext): Estimate {
  const { parts: planned = [], onePart, oneAnswer } = composite;
  const context = composite.prompt || outer.dependencies.size > 0 ? { ...around, task: undefined } : around;
  const isSplit = context.task && planned.some(({ getsQuestionOnly }) => getsQuestionOnly);
  const question = isSplit ? mostTokensIn(questionIn(context.task?.input)) : undefined;
  const start = { ...inside(composite, outer, mostTokensIn), question };
  const parts = new Map<string, Estimate>();
  const finals = new Set(planned.map(({ name }) => name));
  let figures = FREE;
  let forItems = FREE;
  let repeated: Estimate | undefined;
  for (const part of inDependencyOrder(planned)) {
    const before = part.dependsOn.flatMap((name) => {
      const source = parts.get(name);
      return source && !part.blind ? [[name, source] as const] : [];
    });
    const [name = "", source] = before[0] ?? [];
    const feeder = part.fanOut && source?.instances !== undefined ? source : undefined;
    const answers = sizesOf(before);
    if (feeder) answers.set(name, whole({ ...feeder, instances: undefined }));
    const pieces = part.fanOut && !feeder ? source?.pieces : undefined;
    if (source && pieces) answers.set(name, Math.ceil(source.answerTokens / pieces) + FRAME_TOKENS);
    const isInputLeftOut = context.leavingInputOut.includes(part) || start.isInputLeftOut;
    const givenWith = (sizes: Map<string, number>): GivenSizes => ({ ...givenTo(part, start, sizes), isInputLeftOut });
    // The pieces of a long array share its size between them, so most of it is counted once and not for each.
    const isShared = part.fanOut && !feeder && !pieces && (answers.get(name) ?? 0) > ASSUMED_TOKENS + FRAME_TOKENS;
    const given = givenWith(isShared ? new Map(answers).set(name, ASSUMED_TOKENS + FRAME_TOKENS) : answers);
    // One round stands for all the later ones, or loops inside loops would take for ever to plan.
    if (part.repeats) {
      const next = carried(composite, start, sizesOf(source?.parts ?? []), mostTokensIn);
      repeated ??= estimate(part.work, next, { ...context, task: undefined });
    }
    const share = shareOf(part, start, true);
    const one = (part.repeats && repeated) || estimate(part.work, share?.given ?? given, context);
    const instances = part.fanOut ? (pieces ?? part.maxItems ?? feeder?.instances ?? context.items) : undefined;
    const once = isShared
      ? addFigures(estimate(part.work, givenWith(answers), context).figures, one.figures, -1)
      : FREE;
    const all = addFigures(once, one.figures, share?.tasks ?? instances);
    const own = part.optional ? { ...all, firstTry: NOTHING } : all;
    parts.set(part.name, { ...one, figures: all, instances });
    if (onePart) {
      // The part that is dearest with no items need not be the one that each item adds most to.
      const fixed = context.items > 0 ? estimate(part.work, given, { ...context, items: 0 }).figures : all;
      figures = higherOf(figures, fixed);
      forItems = higherOf(forItems, addFigures(all, fixed, -1));
    } else {
      figures = addFigures(figures, own);
    }
    for (const name of part.dependsOn) finals.delete(name);
  }
  const answerTokens = [...parts].reduce(
    (sum, [name, part]) =>
      oneAnswer ? Math.max(sum, whole({ ...part, instances: undefined })) : sum + (finals.has(name) ? whole(part) : 0),
    0,
  );
  return { figures: addFigures(figures, forItems), answerTokens, parts };
}
