import { MESSAGE_TOKENS, mostTokensInTools } from "../budget/token-bounds.ts";
import { OrchestraError } from "../errors/error.ts";
import { chainFor, chainOf, historyFor, type ModelSettings, partsFor } from "../kinds/model-agent.ts";
import { forAnotherModel } from "../model/call-ids.ts";
import { conversationOf } from "../model/history.ts";
import type { Part, ToolCall, ToolDefinition, ToolResult } from "../model/model.ts";
import { jsonOutput } from "../model/output.ts";
import { type Ending, hasValue, type Outcome } from "../task/outcome.ts";
import { runSubtask, type Stages, staged } from "../task/staged.ts";
import type { Composite, Leaf, Overhead, TaskInput } from "../task/work.ts";
import { listNames } from "../text/suggest.ts";
import { type AiSdkTool, aiSdkToolbox, isAiSdkTool } from "./ai-sdk-tool.ts";
import { type LoggedCall, summaryOf } from "./call-log.ts";
import { type Catalogue, catalogueOf, listingOf, toolNameOf } from "./catalogue.ts";
import { functionToolbox, type Tool } from "./function-tool.ts";
import { type CallInput, toolCallLeaf } from "./tool-call.ts";
import type { Toolbox } from "./toolbox.ts";
import { resultsMessage, type Turn, type TurnInput, toolCallMessage, turnLeaf } from "./turn.ts";

/** The options of an agent that calls tools. */
export interface ToolSettings {
  /** Functions that the model may call, by the names that it is shown. They may be the AI SDK's. */
  readonly tools?: Readonly<Record<string, Tool | AiSdkTool>>;
  /** The most turns of the model, its answer included. Default: 10. */
  readonly maxSteps?: number;
  /** A longer result is cut, with a warning and a note to the model. Default: 32,768. */
  readonly maxToolResultBytes?: number;
}

type Settings = ModelSettings & ToolSettings;

/** Allowed in a plan for the tools of a server, which is not started to ask. */
const UNLISTED_TOKENS = 16_000;
/** A model may call several tools in one turn. A ceiling allows for this many, each with a result of the largest size. */
export const PLANNED_CALLS_PER_STEP = 8;
/** What a plan assumes that the earlier results add to a turn, until it has been measured. */
const USUAL_RESULT_TOKENS = 500;

interface Loop {
  readonly listings: ReadonlyMap<Toolbox, Leaf | undefined>;
  /** By how many models of the chain have failed: one that took over keeps the conversation. */
  readonly turns: readonly Leaf[];
  readonly calls: ReadonlyMap<Toolbox | undefined, Leaf>;
  readonly maxSteps: number;
}

/** A model that calls tools until it answers. Each of its turns is a task, `step[0]`, and so is each call, `step[0]/read[0]`. */
export function toolAgent(settings: Settings, others: readonly Toolbox[] = []): Composite {
  const { tools = {}, maxSteps = 10, maxToolResultBytes: maxBytes = 32_768 } = settings;
  const own = Object.entries(tools).map(([name, each]) =>
    isAiSdkTool(each) ? aiSdkToolbox(name, each) : functionToolbox(name, each),
  );
  const toolboxes = [...own, ...others];
  const chain = chainOf(settings);
  const json = jsonOutput(settings.output);
  const output = json && { ...json, instruction: `Call any tools that you need first. Then: ${json.instruction}` };
  const message = { prompt: settings.prompt, overhead: overheadOf(toolboxes, maxSteps, maxBytes) };
  const loop: Loop = {
    listings: new Map(toolboxes.map((toolbox) => [toolbox, listingOf(toolbox)])),
    turns: chain.map((choice, rank) => turnLeaf([choice, ...chain.slice(rank + 1)], output, message, settings.layers)),
    calls: new Map([...toolboxes, undefined].map((toolbox) => [toolbox, toolCallLeaf(toolbox, maxBytes)])),
    maxSteps,
  };
  const parts = [{ name: "step", work: loop.turns[0] as Leaf, dependsOn: [], fanOut: true, maxItems: maxSteps }];

  const messageFor = (task: TaskInput): Part[] => partsFor(task, settings, output);
  const traits = { kind: "tools", parts, unplanned: [...loop.calls.values()], oneAnswer: true, messageFor };
  return staged({ ...traits, sendsInput: !settings.prompt }, function* (task) {
    const messages = conversationOf(historyFor(task, settings), messageFor(task));
    const opening = { messages, ...(chain[0].systemFor && { system: chainFor(chain, task)[0].system }) };
    const catalogue = yield* list(loop);
    if ("status" in catalogue) return catalogue;
    const log: LoggedCall[] = [];
    const ending = yield* converse(loop, opening, catalogue, log);
    return { ...ending, details: { summary: summaryOf(log), tool_calls: log } };
  });
}

/** What tools add to the average turn: their definitions, and the turns and results before it. */
function overheadOf(toolboxes: readonly Toolbox[], maxSteps: number, maxBytes: number): Overhead {
  const known = toolboxes.flatMap(({ tools }) => (typeof tools === "function" ? [] : tools));
  const unlisted = toolboxes.filter(({ tools }) => typeof tools === "function").length * UNLISTED_TOKENS;
  const definitions = mostTokensInTools(known) + unlisted;
  const results = PLANNED_CALLS_PER_STEP * (maxBytes + 8 * MESSAGE_TOKENS);
  return {
    likely: definitions / 4 + (maxSteps > 1 ? Math.min(maxBytes / 4, USUAL_RESULT_TOKENS) : 0),
    most: (answerTokens) => definitions + Math.ceil(((answerTokens + results) * (maxSteps - 1)) / 2),
  };
}

function given(input: TurnInput | CallInput | undefined): Omit<TaskInput, "name"> {
  return { input, baseInput: undefined, attachments: [], dependencies: new Map() };
}

/** The child keeps its model and usage, or they would be counted twice. */
function failureIn(outcomes: readonly Outcome[]): Ending<never> | undefined {
  const refusal = outcomes.find((outcome) => outcome.status === "skipped");
  if (refusal) return { status: "skipped", because: refusal.because };
  const failure = outcomes.find((outcome) => outcome.status === "failed");
  return failure && { status: "failed", error: failure.error, value: failure.value };
}

const resultOf = <Value>(outcome: Outcome | undefined): Value =>
  (outcome && hasValue(outcome) && outcome.value) as Value;

function* list({ listings }: Loop): Stages<Catalogue | Ending<never>> {
  const asked = [...listings].flatMap(([toolbox, work]) => (work ? { toolbox, work } : []));
  const outcomes = yield asked.map(({ toolbox, work }) => ({
    name: `tools/${toolbox.name}`,
    work,
    input: given(undefined),
  }));
  const toolsOf = (toolbox: Toolbox): readonly ToolDefinition[] =>
    typeof toolbox.tools === "function"
      ? resultOf(outcomes[asked.findIndex((each) => each.toolbox === toolbox)])
      : toolbox.tools;
  return failureIn(outcomes) ?? catalogueOf([...listings.keys()].map((toolbox) => [toolbox, toolsOf(toolbox)]));
}

function* converse(
  loop: Loop,
  opening: Omit<TurnInput, "tools">,
  catalogue: Catalogue,
  log: LoggedCall[],
): Stages<Ending> {
  const tools = [...catalogue.values()].map(({ definition }) => definition);
  let { messages } = opening;
  let rank = 0;
  for (let step = 0; ; step++) {
    const name = `step[${step}]`;
    const turned = yield* runSubtask({
      name,
      work: loop.turns[rank] as Leaf,
      input: given({ ...opening, messages, tools }),
    });
    const failure = failureIn([turned]);
    if (failure) return failure;
    const { truncated, fellBackFrom = [] } = turned;
    const turn = resultOf<Turn>(turned);
    if (!("toolCalls" in turn)) return { status: "success", value: turn.answer, ...(truncated && { truncated }) };
    const { toolCalls } = turn;
    // Nobody would read the results, so the calls are not made.
    if (step + 1 >= loop.maxSteps) {
      const unfit = Array.from({ length: step + 1 }, (_, each) => `step[${each}]`);
      return { status: "failed", error: outOfSteps(loop.maxSteps, toolCalls), unfit };
    }

    rank += fellBackFrom.length;
    messages = [...(fellBackFrom.length > 0 ? forAnotherModel(messages) : messages), toolCallMessage(turn)];
    const called = yield toolCalls.map((call, index) => ({
      name: `${name}/${toolNameOf(call.name)}[${index}]`,
      work: loop.calls.get(catalogue.get(call.name)?.toolbox) as Leaf,
      input: given({ call, catalogue, messages }),
    }));
    const results = called.map((outcome) => resultOf<ToolResult>(outcome));
    toolCalls.forEach((call, at) => {
      log.push({ step, name: call.name, arguments: call.arguments, is_error: results[at]?.isError ?? true });
    });
    const callFailure = failureIn(called);
    if (callFailure) return callFailure;
    messages = [...messages, resultsMessage(toolCalls, results)];
  }
}

function outOfSteps(maxSteps: number, calls: readonly ToolCall[]): OrchestraError {
  const wanted = listNames([...new Set(calls.map(({ name }) => name))], 3);
  return new OrchestraError(
    "limit_exceeded",
    `The model had not answered by step ${maxSteps}, its last, and still wanted to call ${wanted}. ` +
      "Raise max_steps (maxSteps in code) and resume: no finished step is repeated.",
  );
}
