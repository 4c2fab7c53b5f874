import { listCost } from "../budget/token-bounds.ts";
import type { Model } from "../model/model.ts";
import type { AgentNode, AgentTree } from "./agent-tree.ts";
import { type LikelyAgent, type LikelyContext, likelyRun, measuredIn, trendsOf } from "./likely-run.ts";
import { type AgentMeasurements, distinctRuns } from "./measurements.ts";
import type { Sizes } from "./message-size.ts";
import { errorOf, evidenceOf, sizesSeen, trendOf } from "./trend.ts";

/** Where only a vendor's total is known, an output token is taken to cost as much as this many input tokens. */
const OUTPUT_WEIGHT = 4;

/** What some tasks of one agent are expected to use. */
export interface Use {
  readonly calls: number;
  readonly input: number;
  readonly output: number;
}

export const modelOf = ({ part: { work } }: AgentNode): Model | undefined =>
  "run" in work ? work.asks?.chain[0]?.model : undefined;

/** Turns the estimated size of a message into the tokens that an agent's vendor counts for it. */
export class Calibration {
  readonly #runs = new Map<number, Map<AgentNode, LikelyAgent>>();

  /** `mix` says in what proportions the parts of an input come. */
  constructor(
    private readonly tree: AgentTree,
    private readonly mix: Sizes,
    private readonly context: LikelyContext,
  ) {}

  /** Of one task, in a run whose input has this size. */
  useOf(node: AgentNode, { sent, output, tasksIfRun }: LikelyAgent, size: number): Use {
    const agent = measuredIn(this.context.history, node);
    if (!agent) return { calls: 1, input: sent * this.context.assumed.tokenizer, output };
    const { trend, estimated, estimatedSlope } = this.inputOf(node, agent);
    // The vendor's tokens for each one that is estimated. A measured slope tells them apart from a fixed overhead.
    const ratio =
      trend.slope !== undefined && estimatedSlope > 0 ? trend.slope / estimatedSlope : trend.mean / estimated;
    const unforeseen = estimatedSlope > 0 ? 0 : Math.max(0, trend.slope ?? 0) * (size - sizesSeen(agent).mean);
    const total = trend.mean + Math.max(0, ratio) * (sent * tasksIfRun - estimated) + unforeseen;
    return { calls: agent.calls / agent.tasks[0], input: Math.max(1, total / tasksIfRun), output };
  }

  /** The measured input, beside what would have been estimated for the same runs. */
  inputOf(node: AgentNode, agent: AgentMeasurements) {
    const { mean, deviation } = sizesSeen(agent);
    const step = Math.min(mean, Math.max(deviation, mean / 100));
    const [less, more] = [this.#estimatedAt(node, mean - step), this.#estimatedAt(node, mean + step)];
    const estimated = (less + more) / 2;
    const estimatedSlope = step > 0 ? (more - less) / (2 * step) : 0;
    const expected = (estimatedSlope * agent.input[0]) / agent.ran[0] / estimated;
    return { trend: trendOf(agent, agent.input, expected), estimated, estimatedSlope };
  }

  #estimatedAt(node: AgentNode, size: number): number {
    let run = this.#runs.get(size);
    if (!run) {
      const total = [...this.mix.values()].reduce((sum, tokens) => sum + tokens, 0);
      const shareOf = (tokens: number): number => (total > 0 ? tokens / total : 1 / this.mix.size);
      const sizes = new Map([...this.mix].map(([source, tokens]) => [source, size * shareOf(tokens)]));
      run = likelyRun(this.tree.root, sizes, this.context);
      this.#runs.set(size, run);
    }
    const { sent, tasksIfRun } = run.get(node) as LikelyAgent;
    return sent * tasksIfRun;
  }
}

/** At today's price, with the discounts, fallbacks and vendor's own figures that were measured. */
export function costOf(model: Model, agent: AgentMeasurements | undefined, use: Use): number | null {
  if (use.calls === 0) return 0;
  const listed = listCost(model, use.calls, use.input, use.output);
  const [input = 0, output = 0, billed = 0, listedThen = 0] = agent?.priced ?? [];
  if (listed !== null && listedThen > 0) return (listed * billed) / listedThen;
  if (listed || listedThen > 0 || billed === 0) return listed;
  return (billed * (use.input + OUTPUT_WEIGHT * use.output)) / (input + OUTPUT_WEIGHT * output);
}

/** The factor by which the cost of `runs` more runs may be above or below its forecast, nine times in ten. */
export function marginOf(
  agent: AgentMeasurements,
  input: ReturnType<Calibration["inputOf"]>,
  planned: { readonly runs: number; readonly size: number; readonly use: Use; readonly outputShare: number },
): number {
  const { size, use, outputShare } = planned;
  const share = agent.ran[0] / agent.runs[0];
  const runs = Math.max(1, planned.runs * share);
  const relative = (error: number, total: number): number => (total > 0 ? (error * planned.runs * share) / total : 0);
  const tokens =
    (1 - outputShare) * relative(errorOf(agent, input.trend, runs, size), use.input) +
    outputShare * relative(errorOf(agent, trendsOf(agent).output, runs, size), use.output);
  const chance = Math.sqrt(((1 - share) / share) * (1 / distinctRuns(agent) + 1 / planned.runs));
  // Student's t, near enough. A cost cannot go below 0 and has a long upper tail, so it is taken to be log-normal.
  const t = 1.645 + 1.8 / evidenceOf(agent);
  return Math.exp(t * Math.sqrt(Math.log(1 + tokens ** 2 + chance ** 2)));
}
