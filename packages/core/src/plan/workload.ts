import { mostTokensIn } from "../budget/token-bounds.ts";
import type { Outcome } from "../task/outcome.ts";
import type { Leaf } from "../task/work.ts";
import { type AgentNode, type AgentTree, childNamed } from "./agent-tree.ts";
import { likelyTokensIn, type RunInput, textOf } from "./input-sizes.ts";
import type { Sizes } from "./message-size.ts";

/** Inputs share a group while their sizes are within this factor, so a million of them make a few dozen groups. */
const GROUP_RATIO = 1.1;

/** How much of an agent's work is still to be paid for. */
export interface Unpaid {
  /** Runs in which it has yet to be decided whether, and how often, the agent runs. */
  runs: number;
  /** Tasks that are known to run. */
  tasks: number;
}

/** Inputs of about one size. */
export class SizeGroup {
  count = 0;
  /** The inputs of which nothing is known, so that all of their work is to be paid for. */
  untouched = 0;
  /** Of the other inputs. */
  readonly unpaid = new Map<AgentNode, Unpaid>();
  /** By the splits of the run's own input: the pieces of all these inputs. */
  readonly pieces = new Map<AgentNode, number>();
  readonly #tokens = new Map<string, number>();
  /** By source: the most tokens that any of them can have. */
  readonly most = new Map<string, number>();

  add(source: string, tokens: number, most: number): void {
    this.#tokens.set(source, (this.#tokens.get(source) ?? 0) + tokens);
    this.most.set(source, Math.max(this.most.get(source) ?? 0, most));
  }

  /** By source: their mean likely tokens. */
  get mean(): Sizes {
    return new Map([...this.#tokens].map(([source, tokens]) => [source, tokens / this.count]));
  }

  unpaidOf(node: AgentNode): Unpaid {
    const unpaid = this.unpaid.get(node) ?? { runs: 0, tasks: 0 };
    this.unpaid.set(node, unpaid);
    return unpaid;
  }
}

/** Many inputs to one ensemble, in constant memory. */
export class Workload {
  readonly #groups = new Map<number, SizeGroup>();

  constructor(readonly tree: AgentTree) {}

  get groups(): SizeGroup[] {
    return [...this.#groups.values()];
  }

  /** `dryRun` is how a dry run of the input ended, which shows what is stored. */
  add(given: RunInput, dryRun?: Pick<Outcome, "status" | "agents">): void {
    if (dryRun && dryRun.status !== "stopped") return;
    const texts = this.tree.sources.map((source) => textOf(source, given));
    const tokens = texts.map(likelyTokensIn);
    const index = Math.round(Math.log1p(tokens.reduce((sum, each) => sum + each, 0)) / Math.log(GROUP_RATIO));
    const group = this.#groups.get(index) ?? new SizeGroup();
    this.#groups.set(index, group);
    group.count++;
    for (const [at, source] of this.tree.sources.entries()) {
      group.add(source, tokens[at] as number, mostTokensIn(texts[at] as string));
    }
    for (const node of this.tree.splits) {
      const task = {
        name: node.path,
        input: given.input,
        baseInput: given.input,
        attachments: [],
        dependencies: new Map(),
      };
      const pieces = (node.part.work as Leaf).piecesFor?.(task).length ?? 0;
      group.pieces.set(node, (group.pieces.get(node) ?? 0) + pieces);
    }
    if (dryRun) noteUnpaid(group, this.tree.root, dryRun as Outcome, 1);
    else group.untouched++;
  }
}

/** `share` is the part of a run that the outcome stands for, which is less than 1 inside a fan-out. */
function noteUnpaid(group: SizeGroup, node: AgentNode, outcome: Outcome | undefined, share: number): void {
  if (!node.callsModels || (outcome && outcome.status !== "stopped")) return;
  if (outcome?.instances) {
    for (const instance of outcome.instances) noteUnpaid(group, node, instance, share / outcome.instances.length);
  } else if (node.children.size === 0) {
    // A task that has a need was about to call its model. Any other waits for something before it.
    if (outcome?.needs) group.unpaidOf(node).tasks++;
    else group.unpaidOf(node).runs += share;
  } else {
    const open = Object.entries(outcome?.agents ?? {});
    for (const child of new Set(node.children.values())) {
      const tasks = open.filter(([name]) => childNamed(node, name) === child);
      // The rounds and turns after one that is open are not known yet.
      const goesOn = (child.rounds > 1 || node.part.work.kind === "tools") && tasks.at(-1)?.[1].status === "stopped";
      const isRuledOut = open.length > 0 && "onePart" in node.part.work && node.part.work.onePart;
      if (goesOn || (tasks.length === 0 && !isRuledOut)) noteUnpaid(group, child, undefined, share);
      else for (const [, task] of tasks) noteUnpaid(group, child, task, share);
    }
  }
}
