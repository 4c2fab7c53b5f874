import type { Model, Part } from "../model/model.ts";
import { pagesOf } from "../model/pages.ts";
import type { AgentNode } from "./agent-tree.ts";
import { Calibration } from "./calibration.ts";
import { likelyTokensIn } from "./input-sizes.ts";
import { costOf, marginOf, modelOf, type Use } from "./likely-cost.ts";
import { ASSUMED, type LikelyContext, likelyRun, measuredIn } from "./likely-run.ts";
import type { Measurements } from "./measurements.ts";
import { type Sizes, sizeOf } from "./message-size.ts";
import type { Workload } from "./workload.ts";

/** What vendors count for an image of a usual size. */
const IMAGE_TOKENS = 1000;

/** What calls are expected to use. The costs are US dollars, or `null` if the price of a model is unknown. */
export interface LikelyUse {
  /** Requests to models. It is a mean, so it need not be whole. */
  readonly calls: number;
  /** Sent and received. */
  readonly tokens: number;
  /** The expected cost. */
  readonly costUsd: number | null;
  /** The low end of its range. */
  readonly lowUsd: number | null;
  /** The high end. */
  readonly highUsd: number | null;
}

export const NO_USE: LikelyUse = { calls: 0, tokens: 0, costUsd: 0, lowUsd: 0, highUsd: 0 };

/** The ranges are added, since an input that is hard for one agent tends to be hard for the others. */
export function addLikely(a: LikelyUse, b: LikelyUse): LikelyUse {
  const both = (key: keyof LikelyUse): number | null => (a[key] === null || b[key] === null ? null : a[key] + b[key]);
  const costs = { costUsd: both("costUsd"), lowUsd: both("lowUsd"), highUsd: both("highUsd") };
  return { calls: a.calls + b.calls, tokens: a.tokens + b.tokens, ...costs };
}

/** The mean sizes of a workload's inputs, and their number. */
export function meanOf({ groups, tree }: Workload): { readonly sizes: Sizes; readonly count: number } {
  const count = groups.reduce((sum, group) => sum + group.count, 0);
  const total = (source: string): number =>
    groups.reduce((sum, { mean, count }) => sum + (mean.get(source) ?? 0) * count, 0);
  return { sizes: new Map(tree.sources.map((source) => [source, total(source) / (count || 1)])), count };
}

/** What each model agent is expected to use on the unpaid part of a workload. */
export function likelyUses(
  workload: Workload,
  history: Measurements,
  attachments: readonly Part[] = [],
): Map<AgentNode, LikelyUse> {
  const tokensIn = (part: Part): number =>
    part.type === "text" ? likelyTokensIn(part.text) : IMAGE_TOKENS * pagesOf(part);
  const attachmentTokens = attachments.reduce((sum, part) => sum + tokensIn(part), 0);
  const { sizes, count } = meanOf(workload);
  const under = (assumed: LikelyContext["assumed"]) => {
    const calibration = new Calibration(workload.tree, sizes, { history, assumed, attachmentTokens });
    return { calibration, uses: totalUses(workload, calibration) };
  };
  const [low, likely, high] = [under(ASSUMED.low), under(ASSUMED.likely), under(ASSUMED.high)];

  const uses = new Map<AgentNode, LikelyUse>();
  for (const [node, { costUsd, ...use }] of likely.uses) {
    const agent = measuredIn(history, node);
    const [least, most] = [low.uses.get(node)?.costUsd ?? null, high.uses.get(node)?.costUsd ?? null];
    const figures = { calls: use.calls, tokens: use.input + use.output, costUsd };
    if (costUsd === null || least === null || !agent) {
      const lowUsd = costUsd === null ? null : Math.min(costUsd, least ?? costUsd);
      uses.set(node, { ...figures, lowUsd, highUsd: costUsd === null ? null : most });
      continue;
    }
    const forInput = costOf(modelOf(node) as Model, agent, { ...use, output: 0 }) ?? 0;
    const planned = {
      runs: Math.max(1, use.runs),
      size: sizeOf(sizes),
      use,
      outputShare: 1 - forInput / (costUsd || 1),
    };
    const margin = count > 0 ? marginOf(agent, likely.calibration.inputOf(node).trend, planned) : 1;
    const [lowUsd, highUsd] = [Math.min(costUsd, least) / margin, Math.max(costUsd, most ?? 0) * margin];
    uses.set(node, { ...figures, lowUsd, highUsd });
  }
  return uses;
}

interface Total extends Use {
  /** How many whole runs the work amounts to. */
  readonly runs: number;
  readonly costUsd: number | null;
}

function totalUses(workload: Workload, calibration: Calibration): Map<AgentNode, Total> {
  const { context } = calibration;
  const totals = new Map<AgentNode, Total>();
  for (const { mean, untouched, unpaid, pieces, count } of workload.groups) {
    const piecesOf = (node: AgentNode): number | undefined => pieces.get(node) && (pieces.get(node) ?? 0) / count;
    for (const [node, agent] of likelyRun(workload.tree.root, mean, { ...context, piecesOf })) {
      const { runs: open = 0, tasks: certain = 0 } = unpaid.get(node) ?? {};
      const tasks = (untouched + open) * agent.tasks + certain;
      const each = calibration.useOf(node, agent, sizeOf(mean));
      const use = { calls: tasks * each.calls, input: tasks * each.input, output: tasks * each.output };
      const costUsd = costOf(modelOf(node) as Model, measuredIn(context.history, node), use);
      const sum = totals.get(node) ?? { runs: 0, calls: 0, input: 0, output: 0, costUsd: 0 };
      totals.set(node, {
        runs: sum.runs + untouched + open + (certain > 0 ? certain / (agent.tasks || 1) : 0),
        calls: sum.calls + use.calls,
        input: sum.input + use.input,
        output: sum.output + use.output,
        costUsd: costUsd === null || sum.costUsd === null ? null : sum.costUsd + costUsd,
      });
    }
  }
  return totals;
}
