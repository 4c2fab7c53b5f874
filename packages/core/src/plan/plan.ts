import { mostTokensIn, mostTokensInParts } from "../budget/token-bounds.ts";
import type { Graph } from "../graph/graph.ts";
import { nestedEnsemble } from "../kinds/nested-ensemble.ts";
import { type HistoryMessage, historyAsParts } from "../model/history.ts";
import type { Part } from "../model/model.ts";
import type { ModelChoice } from "../model/model-choice.ts";
import { leavesInputOut, leftOutNotice } from "../schedule/input-scope.ts";
import type { AgentOutline } from "../task/events.ts";
import { type Limits, resolveLimits } from "../task/limits.ts";
import type { PlannedPart } from "../task/work.ts";
import { assumptionsOf } from "./assumptions.ts";
import { type Estimate, estimate } from "./estimate.ts";
import { addFigures, type Figures, FREE } from "./figures.ts";
import { Forecast, type Likely } from "./forecast.ts";
import { textOf } from "./input-sizes.ts";
import type { Measurements } from "./measurements.ts";
import { runInput } from "./message-size.ts";

/** The options of the run that is planned. */
export interface PlanOptions extends Partial<Limits> {
  /** Images or texts that models would get with the input. */
  readonly attachments?: readonly Part[];
  /** The conversation before the input. */
  readonly history?: readonly HistoryMessage[];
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

/** What a run would call, what it is likely to cost, and the most that it could. */
export interface Plan extends Priced {
  /** The expected cost, with its range and what it rests on. */
  readonly likely: Likely;
  /** In the order in which they were added. */
  readonly agents: readonly PlannedAgent[];
  /** What the ceilings take for granted. */
  readonly assumptions: readonly string[];
}

export async function planOf(
  graph: Graph,
  input: unknown,
  { history: said, ...settings }: PlanOptions = {},
  history?: Measurements,
): Promise<Plan> {
  const options = { ...settings, attachments: [...(settings.attachments ?? []), ...historyAsParts(said)] };
  const limits = resolveLimits(options);
  const root = nestedEnsemble(graph);
  const forecast = new Forecast([root], { ...options, history });
  forecast.add({ input });
  const { likely } = await forecast.likely();
  const attachmentTokens = mostTokensInParts(options.attachments ?? []);
  const given = runInput(new Map([["input", mostTokensIn(textOf("input", { input }))]]));
  const task = { name: graph.name, input, baseInput: input, attachments: [], dependencies: new Map() };
  const leavingInputOut = graph.agents.filter((agent) => leavesInputOut(agent, input));
  const withItems = (items: number): Estimate =>
    estimate(root, given, { limits, attachmentTokens, leavingInputOut, items, task });
  const [none, one] = [withItems(0), withItems(1)];

  return {
    likely,
    ...none.figures,
    perItem: growth(none, one),
    agents: describe(graph.agents, none, one),
    assumptions: [...leavingInputOut.map(leftOutNotice), ...assumptionsOf([root], limits)],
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
