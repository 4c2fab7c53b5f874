import { chosenLimit } from "../budget/answer-limit.ts";
import { MESSAGE_TOKENS, mostCost, mostTokensIn, USUAL_ANSWER_TOKENS } from "../budget/token-bounds.ts";
import { inDependencyOrder } from "../graph/order.ts";
import type { ModelChoice } from "../model/model-choice.ts";
import type { Limits } from "../task/limits.ts";
import type { Composite, ModelUse, PlannedPart, Work } from "../task/work.ts";
import { addCeiling, addFigures, type Ceiling, type Figures, FREE, higherOf, NOTHING } from "./figures.ts";

/** For the markup that names each dependency's answer, and for an instruction about JSON or a repair. */
const FRAME_TOKENS = 100;
/** For the wording that a loop puts around what it carries into the next round. */
const CARRY_TOKENS = 1000;
/** Nobody knows what a script, function or person gives until it runs. It is taken to be its input, or this much. */
export const ASSUMED_TOKENS = 4000;

export interface EstimateContext {
  readonly limits: Limits;
  readonly attachmentTokens: number;
  /** The fan-outs whose instances are known to go without the input. */
  readonly leavingInputOut: readonly PlannedPart[];
  /** How many items a fan-out without `maxItems` is taken to have. */
  readonly items: number;
}

export interface Estimate {
  readonly figures: Figures;
  /** The most tokens in its answer, or in one instance's. */
  readonly answerTokens: number;
  /** Of a fan-out. */
  readonly instances?: number;
  readonly parts?: ReadonlyMap<string, Estimate>;
}

/** What an answer with no limit is counted as. */
export const usualLengthUnder = ({ defaultMaxTokens }: Limits): number =>
  Number.isFinite(defaultMaxTokens) ? defaultMaxTokens : USUAL_ANSWER_TOKENS;

export function estimate(work: Work, inputTokens: number, context: EstimateContext): Estimate {
  if ("expand" in work) return estimateParts(work, inputTokens, context);
  if (work.asks) return estimateCalls(work.asks, inputTokens, context);
  return { figures: FREE, answerTokens: Math.max(inputTokens, ASSUMED_TOKENS) };
}

function estimateCalls({ chain, json, promptBytes }: ModelUse, given: number, context: EstimateContext): Estimate {
  const { maxAttempts, maxRepairs } = context.limits;
  const lengthOf = ({ model, maxTokens }: ModelChoice): number =>
    chosenLimit(model, maxTokens) ?? usualLengthUnder(context.limits) + (model.outputLimits?.thinking ?? 0);
  // A schema is sent twice: in the message, and as the constraint.
  const schema = json ? FRAME_TOKENS + 2 * mostTokensIn(JSON.stringify(json.schema) ?? "") : 0;
  const message = given + promptBytes + schema + context.attachmentTokens + 2 * MESSAGE_TOKENS;
  const call = (choice: ModelChoice, isRepair: boolean): Ceiling => {
    const { model, system = "" } = choice;
    const maxTokens = lengthOf(choice);
    const sent = message + mostTokensIn(system) + (isRepair ? maxTokens + 2 * FRAME_TOKENS : 0);
    return { calls: 1, tokens: sent + maxTokens, costUsd: mostCost(model, sent, maxTokens) };
  };
  const repairs = json ? maxRepairs : 0;
  const everyTry = chain.map((choice) => addCeiling(call(choice, false), call(choice, true), repairs));
  const worstCase = everyTry.reduce((sum, tries) => addCeiling(sum, tries, maxAttempts), NOTHING);
  return {
    figures: { firstTry: chain[0] ? call(chain[0], false) : NOTHING, worstCase },
    answerTokens: Math.max(...chain.map(lengthOf)),
  };
}

const whole = ({ answerTokens, instances = 1 }: Estimate): number => (answerTokens + FRAME_TOKENS) * instances;

function estimateParts(composite: Composite, inputTokens: number, context: EstimateContext): Estimate {
  const { parts: planned = [], onePart, oneAnswer } = composite;
  const parts = new Map<string, Estimate>();
  const finals = new Set(planned.map(({ name }) => name));
  let figures = FREE;
  let forItems = FREE;
  let repeated: Estimate | undefined;
  for (const part of inDependencyOrder(planned)) {
    const before = part.blind ? [] : part.dependsOn.flatMap((name) => parts.get(name) ?? []);
    const sources = part.repeats ? before.flatMap((source) => [...(source.parts?.values() ?? [])]) : before;
    const feeder = part.fanOut && sources[0]?.instances !== undefined ? sources[0] : undefined;
    const sizes = sources.map((source, at) => whole(feeder && at === 0 ? { ...source, instances: 1 } : source));
    const input = context.leavingInputOut.includes(part) ? 0 : inputTokens;
    // The pieces of a long array share its size between them, so most of it is counted once and not for each.
    const shared = part.fanOut && !feeder ? Math.max(0, (sizes[0] ?? 0) - ASSUMED_TOKENS - FRAME_TOKENS) : 0;
    const given = sizes.reduce((sum, size) => sum + size, input - shared + (sources.length > 0 ? FRAME_TOKENS : 0));
    // One round stands for all the later ones, or loops inside loops would take for ever to plan.
    if (part.repeats) repeated ??= estimate(part.work, given + CARRY_TOKENS, context);
    const one = (part.repeats && repeated) || estimate(part.work, given, context);
    const instances = part.fanOut ? (part.maxItems ?? feeder?.instances ?? context.items) : undefined;
    const once = shared > 0 ? addFigures(estimate(part.work, given + shared, context).figures, one.figures, -1) : FREE;
    const all = addFigures(once, one.figures, instances);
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
      oneAnswer ? Math.max(sum, whole({ ...part, instances: 1 })) : sum + (finals.has(name) ? whole(part) : 0),
    0,
  );
  return { figures: addFigures(figures, forItems), answerTokens, parts };
}
