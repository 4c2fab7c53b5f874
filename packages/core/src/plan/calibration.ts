import type { AgentNode, AgentTree } from "./agent-tree.ts";
import type { Use } from "./likely-cost.ts";
import { type LikelyAgent, type LikelyContext, likelyRun, measuredIn, trendsOf } from "./likely-run.ts";
import type { AgentMeasurements } from "./measurements.ts";
import { type Sizes, sizeOf } from "./message-size.ts";
import { sizesSeen, type Trend, trendOf } from "./trend.ts";

/** A slope is known if its standard error is below this share of it. */
const SURE = 0.1;

/** An agent's measured input, beside what would have been estimated for the same runs. */
interface InputFit {
  readonly trend: Trend;
  readonly estimated: number;
  /** For each token of the run's input. */
  readonly estimatedSlope: number;
  /** The slope of the counted tokens, where the runs show it or the rate for this kind of text is known. */
  readonly slope: number | undefined;
}

/** Turns the estimated size of a message into the tokens that an agent's vendor counts for it. */
export class Calibration {
  readonly context: LikelyContext;
  /** Whether the inputs that were measured differ enough to tell the rate for text from a fixed amount. */
  #isRateKnown = false;
  readonly #runs = new Map<number, Map<AgentNode, LikelyAgent>>();

  /** `mix` says in what proportions the parts of an input come. */
  constructor(
    private readonly tree: AgentTree,
    private readonly mix: Sizes,
    context: Omit<LikelyContext, "countedPerEstimated">,
  ) {
    this.context = { ...context, countedPerEstimated: 1 };
    // An agent that is sent no answer shows how vendors count this kind of text.
    const first = tree.nodes.find((node) => node.request && measuredIn(context.history, node));
    if (!first) return;
    const { trend, estimated, estimatedSlope } = this.inputOf(first);
    const ratio = trend.slope && estimatedSlope > 0 ? trend.slope / estimatedSlope : trend.mean / estimated;
    this.context = { ...context, countedPerEstimated: Math.min(4, Math.max(0.5, ratio)) };
    this.#isRateKnown = trend.slopeError < SURE * ratio * estimatedSlope;
    this.#runs.clear();
  }

  /** Of one task, in a run whose input has this size. */
  useOf(node: AgentNode, { sent, output, tasksIfRun }: LikelyAgent, size: number): Use {
    const agent = measuredIn(this.context.history, node);
    if (!agent) return { calls: 1, input: sent * this.context.assumed.tokenizer, output };
    const { trend, estimated, estimatedSlope, slope } = this.inputOf(node);
    const { tasks } = trendsOf(agent);
    const growthOfTasks = Math.max(0, tasks.slope ?? 0) / tasks.mean;
    const growthOfText = estimatedSlope / estimated - growthOfTasks;
    const seen = sizesSeen(agent).mean;
    // The count is part text and part a fixed amount for each task, such as a vendor's own prompt. Where the two grow
    // at different rates, the measured slope says how it divides.
    const measured = slope === undefined ? undefined : slope / trend.mean - growthOfTasks;
    const isDivided = measured !== undefined && growthOfText * seen > (growthOfTasks > 0 ? 0.2 : 0);
    const text = isDivided ? Math.min(growthOfTasks > 0 ? 1 : Infinity, Math.max(0, measured / growthOfText)) : 1;
    const foreseen = trend.mean * ((text * sent * tasksIfRun) / estimated + ((1 - text) * tasksIfRun) / tasks.mean);
    // A message may grow with the input although its parts do not seem to, as when a tool reads the input.
    const unforeseen = estimatedSlope > 0 ? 0 : Math.max(0, trend.slope ?? 0) * (size - seen);
    return { calls: agent.calls / agent.tasks[0], input: Math.max(1, (foreseen + unforeseen) / tasksIfRun), output };
  }

  /** Of an agent that has been measured. */
  inputOf(node: AgentNode): InputFit {
    const agent = measuredIn(this.context.history, node) as AgentMeasurements;
    const { mean, deviation } = sizesSeen(agent);
    const step = Math.min(mean, Math.max(deviation, mean / 100));
    const [less, more] = [this.#estimatedAt(node, mean - step), this.#estimatedAt(node, mean + step)];
    const estimated = (less + more) / 2;
    const estimatedSlope = step > 0 ? (more - less) / (2 * step) : 0;
    const hasRate = this.#isRateKnown && trendsOf(agent).tasks.slope === undefined;
    const rate = hasRate ? this.context.countedPerEstimated : agent.input[0] / agent.ran[0] / estimated;
    const trend = trendOf(agent, agent.input, rate * estimatedSlope);
    return { trend, estimated, estimatedSlope, slope: trend.slope ?? (hasRate ? rate * estimatedSlope : undefined) };
  }

  #estimatedAt(node: AgentNode, size: number): number {
    let run = this.#runs.get(size);
    if (!run) {
      const total = sizeOf(this.mix);
      const shareOf = (tokens: number): number => (total > 0 ? tokens / total : 1 / this.mix.size);
      const sizes = new Map([...this.mix].map(([source, tokens]) => [source, size * shareOf(tokens)]));
      run = likelyRun(this.tree.root, sizes, this.context);
      this.#runs.set(size, run);
    }
    const { sent, tasksIfRun } = run.get(node) as LikelyAgent;
    return sent * tasksIfRun;
  }
}
