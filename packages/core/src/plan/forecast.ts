import { modelsIn } from "../budget/prices.ts";
import { mostTokensInParts } from "../budget/token-bounds.ts";
import type { Part } from "../model/model.ts";
import { type Limits, resolveLimits } from "../task/limits.ts";
import type { Outcome } from "../task/outcome.ts";
import type { Work } from "../task/work.ts";
import { type AgentNode, agentTree } from "./agent-tree.ts";
import { type Basis, basisOf } from "./basis.ts";
import { estimate } from "./estimate.ts";
import { addFigures, type Figures, FREE } from "./figures.ts";
import { decidingSourcesOf, type RunInput, textOf } from "./input-sizes.ts";
import { addLikely, type LikelyUse, likelyUses, NO_USE } from "./likely.ts";
import { modelOf } from "./likely-cost.ts";
import type { Measurements } from "./measurements.ts";
import { runInput } from "./message-size.ts";
import { Workload } from "./workload.ts";

/** The expected use of one run or of many, with its range and what it rests on. */
export interface Likely extends LikelyUse, Basis {}

export interface ForecastOptions extends Partial<Limits> {
  readonly attachments?: readonly Part[];
  /** From earlier runs. Default: none. */
  readonly history?: Measurements;
  /** Equal requests of different systems are paid for once, as they are with an answer store. */
  readonly sharesCalls?: boolean;
  /** Models that have a batch API are paid at its price. */
  readonly isBatched?: boolean;
}

type DryRuns = readonly (Pick<Outcome, "status" | "agents"> | undefined)[];

export interface ForecastResult {
  readonly likely: Likely;
  /** What each system would use alone, in order. */
  readonly systems: readonly LikelyUse[];
  /** The calls of one system that another makes too. They are not in `likely`. */
  readonly shared: LikelyUse;
  /** What the inputs that repeat an earlier one would have used. They are not in `likely`. */
  readonly repeated: LikelyUse;
}

/** The likely cost and the ceilings of giving many inputs to each of some systems, in constant memory. */
export class Forecast {
  readonly #workloads: readonly Workload[];
  readonly #repeats: readonly Workload[];
  readonly #deciding: readonly string[];

  /** A system is `nestedEnsemble(graph)`, or any other agent that is given each input. */
  constructor(
    systems: readonly Work[],
    private readonly options: ForecastOptions = {},
  ) {
    this.#workloads = systems.map((work) => new Workload(agentTree(work)));
    this.#repeats = this.#workloads.map(({ tree }) => new Workload(tree));
    this.#deciding = [...new Set(systems.flatMap(decidingSourcesOf))];
  }

  /** `dryRuns` has, for each system, how a dry run of the input ended. What it found stored is left out. */
  add(given: RunInput, dryRuns: DryRuns = []): void {
    for (const [at, workload] of this.#workloads.entries()) workload.add(given, dryRuns[at]);
  }

  /** An input that equals an earlier one, and so costs nothing. */
  addRepeat(given: RunInput, dryRuns: DryRuns = []): void {
    for (const [at, workload] of this.#repeats.entries()) workload.add(given, dryRuns[at]);
  }

  /** The same text for two inputs only if the systems' models would be sent the same. */
  identityOf(given: RunInput): string {
    return JSON.stringify(this.#deciding.map((source) => textOf(source, given)));
  }

  async likely(): Promise<ForecastResult> {
    const { history = {}, attachments, sharesCalls, isBatched } = this.options;
    const models = this.#workloads.flatMap(({ tree }) => modelsIn(tree.root.part.work));
    await Promise.all(models.map((model) => model.loadPrice?.()));
    const usesOf = (workload: Workload): Map<AgentNode, LikelyUse> => {
      const uses = likelyUses(workload, history, attachments);
      return isBatched ? new Map([...uses].map(([node, use]) => [node, discounted(node, use)])) : uses;
    };
    const systems = this.#workloads.map(usesOf);
    const { paid, shared } = sharesCalls ? withoutTwins(systems) : { paid: systems.map(totalOf), shared: [] };
    return {
      likely: { ...sumOf(paid), ...basisOf(this.#workloads, history) },
      systems: systems.map(totalOf),
      shared: sumOf(shared),
      repeated: sumOf(this.#repeats.map(usesOf).map(totalOf)),
    };
  }

  /** For the inputs that are not wholly stored, if each fan-out without `maxItems` has this many items. */
  ceilings(items: number): Figures {
    const attachmentTokens = mostTokensInParts(this.options.attachments ?? []);
    const { isBatched } = this.options;
    const context = { limits: resolveLimits(this.options), attachmentTokens, leavingInputOut: [], items, isBatched };
    let figures = FREE;
    for (const { tree, groups } of this.#workloads) {
      for (const { most, count } of groups) {
        figures = addFigures(figures, estimate(tree.root.part.work, runInput(most), context).figures, count);
      }
    }
    return figures;
  }
}

function discounted(node: AgentNode, use: LikelyUse): LikelyUse {
  const [model, tokens] = [modelOf(node), { inputTokens: 1, outputTokens: 1 }];
  const share = (model?.batch?.price(tokens) ?? 0) / (model?.price?.(tokens) ?? 0) || 1;
  const { costUsd, lowUsd, highUsd } = use;
  return {
    ...use,
    costUsd: costUsd && costUsd * share,
    lowUsd: lowUsd && lowUsd * share,
    highUsd: highUsd && highUsd * share,
  };
}

const sumOf = (uses: readonly LikelyUse[]): LikelyUse => uses.reduce(addLikely, NO_USE);
const totalOf = (uses: Map<AgentNode, LikelyUse>): LikelyUse => sumOf([...uses.values()]);

/** Of the agents that send one request, the one that sends it most often pays. Samples within a system stay apart. */
function withoutTwins(systems: readonly Map<AgentNode, LikelyUse>[]): Record<"paid" | "shared", LikelyUse[]> {
  const paid = new Map<unknown, LikelyUse>();
  const shared: LikelyUse[] = [];
  for (const uses of systems) {
    const samples = new Map<string | undefined, number>();
    for (const [node, use] of uses) {
      const sample = (samples.get(node.request) ?? 0) + 1;
      samples.set(node.request, sample);
      const key = node.request === undefined ? node : `${node.request} ${sample}`;
      const twin = paid.get(key);
      if (twin) shared.push(twin.calls < use.calls ? twin : use);
      if (!twin || twin.calls < use.calls) paid.set(key, use);
    }
  }
  return { paid: [...paid.values()], shared };
}
