import { isRecord } from "../json/is-record.ts";
import type { AskSettings } from "../kinds/ask-person.ts";
import type { StepSettings } from "../kinds/function-step.ts";
import type { LoopRules } from "../kinds/loop.ts";
import { MODEL_CHOICE, MODEL_SETTINGS, modelOr, TIMEOUT } from "../kinds/model-rules.ts";
import type { NestingSettings } from "../kinds/nested-ensemble.ts";
import { is, type Rule, type Rules } from "../options/rules.ts";
import { type ReduceSettings, SMALLEST_CONTEXT } from "../reduce/tree-reduce.ts";
import { FEWEST_PIECE_TOKENS } from "../split/split.ts";
import { SPLIT_UNITS, type SplitSettings } from "../split/split-text.ts";
import { isAiSdkTool } from "../tools/ai-sdk-tool.ts";
import type { Tool } from "../tools/function-tool.ts";
import type { ToolSettings } from "../tools/tool-agent.ts";
import type { Panelists, PanelOptions } from "../voting/panel.ts";
import type { Tier } from "../voting/tier.ts";
import type { VoteRules } from "../voting/vote.ts";
import type { Conditions, Links, Scoping } from "./inference.ts";

export const AGENT: Rule = is.satisfying(
  "what script() or council() gives",
  (value) => isRecord(value) && "kind" in value && typeof (value.run ?? value.expand) === "function",
);

const PLACEMENT: Rules<Links<never, never, never, never> & Conditions<never, never, never, never, never, never>> = {
  dependsOn: is.satisfying(
    'a list of names, such as ["draft"]',
    (value) => Array.isArray(value) && value.every((name) => typeof name === "string"),
  ),
  fanOut: is.boolean,
  maxItems: is.wholeNumber(0),
  inputKey: is.string,
  allowPartial: is.boolean,
  readOnly: is.boolean,
  when: is.function,
  whenItem: is.function,
};

const SCOPING: Rules<Scoping> = { inputScope: is.oneOf("full", "dependencies") };

const STEP: Rules<StepSettings> = {
  timeoutMs: TIMEOUT,
  version: is.satisfying("a string or a number", (value) => typeof value === "string" || typeof value === "number"),
};

const TOOL_FIELDS = is.objectWith<Tool>({ ...STEP, description: is.string, input: is.anything, run: is.function });

const TOOL: Rule = (value, name) => {
  if (isRecord(value) && value.run !== undefined) return TOOL_FIELDS(value, name);
  return isAiSdkTool(value) ? [] : [`${name} has no run function; make it with tool({ description, input, run })`];
};

const TOOLS: Rules<ToolSettings> = {
  tools: (value, name) =>
    Array.isArray(value)
      ? [`${name} is an object, with each tool under its name: { search, read }`]
      : is.recordOf(TOOL)(value, name),
  maxSteps: is.wholeNumber(1),
  maxToolResultBytes: is.wholeNumber(1),
};

const NESTING: Rules<NestingSettings> = { prompt: is.function, timeoutMs: TIMEOUT };

const LOOP: Rules<LoopRules> = { maxIterations: is.number, until: is.function, carry: is.function };

const { model: _model, profile: _profile, fallback, ...QUESTION } = MODEL_SETTINGS;

const PANEL: Rules<PanelOptions> = { ...QUESTION, answer: is.anything };

const PANELIST = modelOr(is.objectWith({ ...MODEL_CHOICE, fallback }, ["model"]));

const PANELISTS: Rules<Panelists> = { models: is.listOf(PANELIST), samples: is.number, weights: is.listOf(is.number) };

const VOTE: Rules<VoteRules> = { ...PANELISTS, onTie: is.oneOf("first", "fail") };

const CHECKER = is.objectWith({ judge: PANELIST, check: AGENT, gate: is.object, threshold: is.number });

const TIER = is.objectWith<Tier>(
  { ...PANELISTS, countEarlier: is.boolean, accept: (value, name) => (isRecord(value) ? CHECKER(value, name) : []) },
  ["models"],
);

const ASK: Rules<AskSettings> = {
  question: is.satisfying("a string or a function", (value) => ["string", "function"].includes(typeof value)),
  choices: is.listOf(is.string),
  approval: is.boolean,
  default: is.string,
};

const REDUCE: Rules<ReduceSettings> = { reduceToFit: is.wholeNumber(SMALLEST_CONTEXT) };

const SPLIT: Rules<SplitSettings> = {
  by: is.oneOf(...SPLIT_UNITS),
  maxTokens: is.wholeNumber(FEWEST_PIECE_TOKENS),
  overlapTokens: is.wholeNumber(0),
  lineNumbers: is.boolean,
  allowEmpty: is.boolean,
};

/** The options of each of the builder's methods. */
export const AGENT_OPTIONS = {
  agent: is.objectWith({ ...MODEL_SETTINGS, ...TOOLS, ...REDUCE, ...PLACEMENT, ...SCOPING }, ["model"]),
  step: is.objectWith({ ...STEP, ...PLACEMENT }),
  ensemble: is.objectWith({ ...NESTING, ...PLACEMENT, ...SCOPING }),
  cascade: is.objectWith({ tiers: is.listOf(TIER), ...PANEL, ...PLACEMENT, ...SCOPING }, ["tiers"]),
  vote: is.objectWith({ ...VOTE, ...PANEL, ...PLACEMENT, ...SCOPING }, ["models"]),
  loop: is.objectWith({ ...LOOP, ...NESTING, ...PLACEMENT, ...SCOPING }, ["maxIterations"]),
  dispatch: is.objectWith({ to: is.function, ...NESTING, ...PLACEMENT, ...SCOPING }, ["to"]),
  ask: is.objectWith({ ...ASK, ...PLACEMENT }, ["question"]),
  split: is.objectWith({ ...SPLIT, ...PLACEMENT }, ["by"]),
  use: is.objectWith({ ...PLACEMENT, ...SCOPING }),
};
