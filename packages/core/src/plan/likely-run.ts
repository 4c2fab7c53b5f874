import { LONGEST_INSTRUCTION } from "../schedule/input-scope.ts";
import type { Composite, ModelUse } from "../task/work.ts";
import type { AgentNode } from "./agent-tree.ts";
import { limitOf } from "./estimate.ts";
import { likelyTokensIn } from "./input-sizes.ts";
import { type AgentMeasurements, distinctRuns, type Measurements } from "./measurements.ts";
import {
  carried,
  type GivenSizes,
  givenTo,
  inside,
  messageSize,
  runInput,
  type Sizes,
  shareOf,
  sizeOf,
} from "./message-size.ts";
import { sizesSeen, trendOf } from "./trend.ts";

/** What stands in for measurements. */
export interface Assumptions {
  /** With its thinking, unless it has a budget for that. */
  readonly answerTokens: number;
  /** The share of a thinking budget that is used. */
  readonly thinking: number;
  /** How often an agent runs that need not. */
  readonly chance: number;
  /** Of a fan-out. */
  readonly items: number;
  /** Of an agent with tools. */
  readonly turns: number;
  /** A vendor's count of tokens, for each that is estimated. */
  readonly tokenizer: number;
  /** What is never seen in `n` runs is taken to happen this many times in as many again. */
  readonly unseen: number;
}

export const ASSUMED: Readonly<Record<"low" | "likely" | "high", Assumptions>> = {
  low: { answerTokens: 2, thinking: 0, chance: 0, items: 1, turns: 1, tokenizer: 0.6, unseen: 0 },
  likely: { answerTokens: 300, thinking: 0.25, chance: 0.5, items: 5, turns: 3, tokenizer: 1, unseen: 0 },
  high: { answerTokens: 3000, thinking: 1, chance: 1, items: 25, turns: 10, tokenizer: 1.7, unseen: 2.3 },
};

/** For a chat template's markup, and for the tags around a dependency's answer. */
const FRAME_TOKENS = 10;

/** What a model agent is expected to do in one run. */
export interface LikelyAgent {
  /** A fraction, if it does not always run. */
  readonly tasks: number;
  /** In a run in which it does run. */
  readonly tasksIfRun: number;
  /** The tokens of one task's message, estimated from its parts. */
  readonly sent: number;
  /** Of one task. */
  readonly output: number;
}

export interface LikelyContext {
  readonly history: Measurements;
  readonly assumed: Assumptions;
  readonly attachmentTokens: number;
  /** How many pieces a split gives, if that is known. */
  piecesOf?(node: AgentNode): number | undefined;
  /** Measured answers are in vendors' tokens and the rest of a message in estimated ones. This converts them. */
  readonly countedPerEstimated: number;
}

/** The agent's measurements, if it ran in any run that was measured. */
export function measuredIn(history: Measurements, { key }: AgentNode): AgentMeasurements | undefined {
  return history[key]?.ran[0] ? history[key] : undefined;
}

/** Follows the sizes of one run's input through the ensemble, with measurements where there are any. */
export function likelyRun(root: AgentNode, sizes: Sizes, context: LikelyContext): Map<AgentNode, LikelyAgent> {
  const { history, assumed, attachmentTokens } = context;
  const size = sizeOf(sizes);
  const agents = new Map<AgentNode, LikelyAgent>();
  const answersIn = new Map<AgentNode, Sizes>();

  /** Gives the tokens of one task's answer. */
  function visit(node: AgentNode, given: GivenSizes, tasks: number, pieces?: number): number {
    const { work } = node.part;
    if ("expand" in work) return visitParts(node, work, given, tasks);
    if (!work.asks) return messageSize(undefined, given, likelyTokensIn);
    const measured = measuredIn(history, node);
    const seen = measured && measuredRun(measured, size, pieces);
    const output = Math.min(seen?.output ?? assumedAnswer(work.asks, assumed), mostOutput(work.asks, measured));
    const sent = attachmentTokens + sentTokens(work.asks, given);
    agents.set(node, { tasks, tasksIfRun: seen?.tasks ?? Math.max(1, tasks), sent, output });
    return output / context.countedPerEstimated;
  }

  function visitParts(node: AgentNode, composite: Composite, outer: GivenSizes, times: number): number {
    const start = { ...inside(composite, outer, likelyTokensIn), question: 0 };
    const children = [...new Set(node.children.values())];
    const ended = new Map<string, { child: AgentNode; answer: number; count: number }>();
    const finals = new Set(children.map(({ part }) => part.name));
    for (const child of children) {
      const { part } = child;
      const before = part.blind ? [] : part.dependsOn.flatMap((name) => ended.get(name) ?? []);
      const [first] = part.fanOut ? before : [];
      const fed = first && (first.child.part.fanOut ? first.count : context.piecesOf?.(first.child));
      const share = shareOf(part, start, false);
      const width = !part.fanOut
        ? (share?.tasks ?? 1)
        : (fed ?? (composite.kind === "tools" ? assumed.turns : assumed.items));
      const chance = composite.onePart ? 1 / children.length : part.optional ? assumed.chance : 1;
      const most = Math.min(width, part.maxItems ?? Infinity) * child.rounds;
      // A split's pieces have been counted, so earlier runs need not say how many there are.
      const pieces =
        fed && !first?.child.part.fanOut && !part.optional && "run" in part.work ? times * most : undefined;
      const known = pieces ?? (part.chance && times * part.chance * most);
      const tasks = known ?? tasksOf(child, times * chance * most, times * most);
      const count = times > 0 ? tasks / times : most;
      const answers = new Map(before.map((each) => [each.child.part.name, (each.answer + FRAME_TOKENS) * each.count]));
      const [source = ""] = part.dependsOn;
      if (part.fanOut && answers.has(source)) answers.set(source, (answers.get(source) ?? 0) / Math.max(1, count));
      const isLong = part.fanOut && !part.inputScope && 4 * start.baseInput > LONGEST_INSTRUCTION;
      const given = part.repeats
        ? carried(composite, start, answersIn.get(before[0]?.child ?? child) ?? new Map(), likelyTokensIn)
        : { ...givenTo(part, start, answers), isInputLeftOut: start.isInputLeftOut || isLong };
      ended.set(part.name, { child, answer: visit(child, share?.given ?? given, tasks, pieces), count });
      for (const name of part.dependsOn) finals.delete(name);
    }
    const all = [...ended.values()];
    answersIn.set(node, new Map(all.map(({ child, answer, count }) => [child.part.name, answer * count])));
    if (composite.oneAnswer || composite.kind === "loop") return all[0]?.answer ?? 0;
    return all.reduce((sum, { child, answer, count }) => sum + (finals.has(child.part.name) ? answer * count : 0), 0);
  }

  function tasksOf(node: AgentNode, assumedTasks: number, tasksIfRun: number): number {
    const measured = history[node.key];
    if (!measured) return assumedTasks;
    if (measured.ran[0] > 0) return (measured.ran[0] / measured.runs[0]) * measuredRun(measured, size).tasks;
    return Math.min(tasksIfRun, assumed.unseen / (distinctRuns(measured) + assumed.unseen));
  }

  visit(root, runInput(sizes), 1);
  return agents;
}

/** An agent's tasks in a run with an input of this size in which it runs, and the output of each. */
function measuredRun(agent: AgentMeasurements, size: number, knownTasks?: number): { tasks: number; output: number } {
  const growth = size - sizesSeen(agent).mean;
  const { tasks, output } = trendsOf(agent);
  // More input is not taken to need less work.
  const count = knownTasks ?? Math.max(1, tasks.mean + Math.max(0, tasks.slope ?? 0) * growth);
  const each = output.mean / tasks.mean;
  if (output.slope === undefined || output.slope < 0) return { tasks: count, output: each };
  return { tasks: count, output: Math.max(1, output.mean + output.slope * growth) / count };
}

export function trendsOf(agent: AgentMeasurements): Record<"tasks" | "output", ReturnType<typeof trendOf>> {
  const tasks = trendOf(agent, agent.tasks, 0);
  const expected = (Math.max(0, tasks.slope ?? 0) * agent.output[0]) / agent.tasks[0];
  return { tasks, output: trendOf(agent, agent.output, expected) };
}

function sentTokens({ chain: [choice], json, prompt, overhead }: ModelUse, given: GivenSizes): number {
  const instruction = json ? FRAME_TOKENS + likelyTokensIn(JSON.stringify(json.schema) ?? "") : 0;
  const fixed = FRAME_TOKENS + likelyTokensIn(choice?.system ?? "") + instruction + (overhead?.likely ?? 0);
  return fixed + messageSize(prompt, given, likelyTokensIn);
}

function assumedAnswer({ chain: [choice] }: ModelUse, { answerTokens, thinking }: Assumptions): number {
  return answerTokens + thinking * (choice?.model.outputLimits?.thinking ?? 0);
}

/** A task that needs a repair writes more than one answer. */
function mostOutput({ chain: [choice] }: ModelUse, measured: AgentMeasurements | undefined): number {
  const limit = (choice && limitOf(choice)) ?? Infinity;
  return measured
    ? Math.max(limit * (measured.calls / measured.tasks[0]), measured.output[0] / measured.tasks[0])
    : limit;
}
