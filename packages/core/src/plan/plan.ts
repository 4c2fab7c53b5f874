import { chosenLimit } from "../budget/answer-limit.ts";
import { modelsIn } from "../budget/prices.ts";
import { mostTokensIn, mostTokensInParts } from "../budget/token-bounds.ts";
import type { Graph } from "../graph/graph.ts";
import { asText } from "../json/exact-json.ts";
import { storable } from "../json/plain-json.ts";
import { nestedEnsemble } from "../kinds/nested-ensemble.ts";
import type { Part } from "../model/model.ts";
import type { ModelChoice } from "../model/model-choice.ts";
import { leavesInputOut, leftOutNotice } from "../schedule/input-scope.ts";
import type { AgentOutline } from "../task/events.ts";
import { type Limits, resolveLimits } from "../task/limits.ts";
import type { PlannedPart } from "../task/work.ts";
import { ASSUMED_TOKENS, type Estimate, estimate, usualLengthUnder } from "./estimate.ts";
import { addFigures, type Figures, FREE } from "./figures.ts";

/** The options of the run that is planned. */
export interface PlanOptions extends Partial<Limits> {
  /** Images or texts that models would get with the input. */
  readonly attachments?: readonly Part[];
}

/** Figures, with what a fan-out of unknown size adds to them. */
interface Priced extends Figures {
  /** What each item adds, when a fan-out has no `maxItems`. The other figures are then for no items. */
  readonly perItem: Figures | undefined;
}

/** One agent's part of a plan. */
export interface PlannedAgent extends Priced, Omit<AgentOutline, "agents"> {
  /** The most items that the fan-out takes, if it says. */
  readonly maxItems: number | undefined;
  /** It runs only if something calls for it. Its figures are for when it does. */
  readonly optional: boolean;
  /** Its model, and then the fallbacks. */
  readonly models: readonly ModelChoice[];
  /** What is inside a nested ensemble or a council, with the figures of one instance. */
  readonly agents: readonly PlannedAgent[];
}

/** What a run would call, and the most that it could cost. */
export interface Plan extends Priced {
  /** In the order in which they were added. */
  readonly agents: readonly PlannedAgent[];
  /** What the figures take for granted. */
  readonly assumptions: readonly string[];
}

export async function planOf(graph: Graph, input: unknown, options: PlanOptions = {}): Promise<Plan> {
  const limits = resolveLimits(options);
  const root = nestedEnsemble(graph);
  await Promise.all(modelsIn(root).map((model) => model.loadPrice?.()));
  const attachmentTokens = mostTokensInParts(options.attachments ?? []);
  const inputTokens = mostTokensIn(asText(storable(input)));
  const leavingInputOut = graph.agents.filter((agent) => leavesInputOut(agent, input));
  const withItems = (items: number): Estimate =>
    estimate(root, inputTokens, { limits, attachmentTokens, leavingInputOut, items });
  const [none, one, two] = [withItems(0), withItems(1), withItems(2)];

  const agents = describe(graph.agents, none, one);
  const all = everyAgent(agents);
  const [first, second] = [growth(none, one), growth(one, two)].map((step) => step?.worstCase.tokens ?? 0);
  const assumptions = [
    ...leavingInputOut.map(leftOutNotice),
    all.some(({ models }) => models.some(({ model, maxTokens }) => chosenLimit(model, maxTokens) === undefined)) &&
      `An answer without max_tokens is counted as ${usualLengthUnder(limits)} tokens. It can be longer and cost more, which only max_tokens or a cap prevents.`,
    all.some(({ models, agents }) => models.length + agents.length === 0) &&
      `What a script, function or person gives is counted as the size of its input, or ${ASSUMED_TOKENS} tokens if that is more.`,
    all.some(({ kind }) => kind === "dispatch") && "A dispatch is counted as its dearest target.",
    all.some(({ kind }) => kind === "tools") &&
      "An agent with tools is counted as taking every step, with one result of the largest size in each.",
    (second ?? 0) > (first ?? 0) &&
      "Fan-outs multiply here, so each further item adds more. Set max_items for a total.",
  ];
  return {
    ...none.figures,
    perItem: growth(none, one),
    agents,
    assumptions: assumptions.filter((line) => line !== false),
  };
}

function growth(fewer: Estimate | undefined, more: Estimate | undefined): Figures | undefined {
  const step = addFigures(more?.figures ?? FREE, fewer?.figures ?? FREE, -1);
  return step.worstCase.tokens > 0 ? step : undefined;
}

function describe(parts: readonly PlannedPart[], none?: Estimate, one?: Estimate): PlannedAgent[] {
  // The rounds of a loop after its first are all alike, and are shown as one.
  const repeats = parts.filter((part) => part.repeats);
  const shown = parts.filter((part) => !part.repeats || part === repeats[0]);
  return shown.map((part) => {
    const { name, work, dependsOn, fanOut = false, maxItems, optional = false } = part;
    const times = part.repeats ? repeats.length : 1;
    const [fewer, more] = [none?.parts?.get(name), one?.parts?.get(name)];
    const perItem = growth(fewer, more);
    return {
      name: times > 1 ? `${name} to ${repeats.at(-1)?.name}` : name,
      kind: work.kind,
      dependsOn,
      fanOut,
      maxItems,
      optional,
      ...addFigures(FREE, fewer?.figures ?? FREE, times),
      perItem: perItem && addFigures(FREE, perItem, times),
      models: "expand" in work ? [] : (work.asks?.chain ?? []),
      agents: "expand" in work ? describe(work.parts ?? [], fewer, more) : [],
    };
  });
}

const everyAgent = (agents: readonly PlannedAgent[]): PlannedAgent[] =>
  agents.flatMap((agent) => [agent, ...everyAgent(agent.agents)]);
