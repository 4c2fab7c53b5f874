import { atOrdinaryPrice } from "../batch/batch-price.ts";
import { listCost } from "../budget/token-bounds.ts";
import type { Usage } from "../model/usage.ts";
import type { Outcome } from "../task/outcome.ts";
import type { Work } from "../task/work.ts";
import { type AgentNode, type AgentTree, agentTree, childNamed } from "./agent-tree.ts";
import { likelyTokensIn, type RunInput, textOf } from "./input-sizes.ts";
import type { AgentMeasurements, Measurements } from "./measurements.ts";

/** A run's result, or the outcome of a task that stands for a run. */
export interface EndedRun {
  readonly status: Outcome["status"];
  readonly usage: Usage;
  readonly agents?: Outcome["agents"];
}

type Triple = [number, number, number];

function addTo(sums: Triple, first: number, second: number, third: number): void {
  sums[0] += first;
  sums[1] += second;
  sums[2] += third;
}

class Tally {
  readonly ran: Triple = [0, 0, 0];
  readonly tasks: Triple = [0, 0, 0];
  readonly input: Triple = [0, 0, 0];
  readonly output: Triple = [0, 0, 0];
  readonly priced = { calls: 0, input: 0, output: 0, billed: 0 };
  calls = 0;
  /** Of the run that is being added. */
  readonly current = { tasks: 0, usages: [] as Usage[] };

  keep(x: number): void {
    const { tasks, usages } = this.current;
    if (tasks === 0) return;
    let [input, output] = [0, 0];
    for (const { calls, inputTokens, outputTokens, costUsd, unpricedCalls } of usages) {
      this.calls += calls;
      input += inputTokens;
      output += outputTokens;
      if (unpricedCalls > 0) continue;
      this.priced.calls += calls;
      this.priced.input += inputTokens;
      this.priced.output += outputTokens;
      this.priced.billed += costUsd ?? 0;
    }
    addTo(this.ran, 1, x, x * x);
    addTo(this.tasks, tasks, tasks * tasks, x * tasks);
    addTo(this.input, input, input * input, x * input);
    addTo(this.output, output, output * output, x * output);
  }
}

/** Measures what the agents of one ensemble use, run by run, in constant memory. */
export class UsageRecorder {
  readonly #tree: AgentTree;
  readonly #tallies: Map<AgentNode, Tally>;
  readonly #runs: Triple = [0, 0, 0];
  #paid = 0;
  #isTypical = true;
  #hasPaidFailure = false;

  /** `work` is `nestedEnsemble(graph)`, or any other agent that is given each run's input. */
  constructor(work: Work) {
    this.#tree = agentTree(work);
    this.#tallies = new Map(this.#tree.nodes.map((node) => [node, new Tally()]));
  }

  /** Reused answers count as what they first used. A run that was cut short, or met an outage, is passed over. */
  add(given: RunInput, run: EndedRun): void {
    if (run.status === "stopped" || run.status === "cancelled") return;
    this.#isTypical = true;
    this.#hasPaidFailure = false;
    this.#visit(this.#tree.root, run as Outcome);
    const counts = this.#isTypical && (run.status !== "failed" || this.#hasPaidFailure);
    let x = 0;
    for (const source of this.#tree.sources) x += likelyTokensIn(textOf(source, given));
    for (const tally of this.#tallies.values()) {
      if (counts) tally.keep(x);
      tally.current.tasks = tally.current.usages.length = 0;
    }
    if (!counts) return;
    addTo(this.#runs, 1, x, x * x);
    if (run.usage.calls > 0) this.#paid++;
  }

  /** What has been measured so far, as plain JSON. */
  measurements(): Measurements {
    if (this.#runs[0] === 0) return {};
    return Object.fromEntries([...this.#tallies].map(([node, tally]) => [node.key, this.#describe(node, tally)]));
  }

  #visit(node: AgentNode, outcome: Outcome): void {
    const current = this.#tallies.get(node)?.current;
    if (!current) return;
    const { instances, agents, usage, reused, status } = outcome;
    if (instances) {
      for (const instance of instances) this.#visit(node, instance);
    } else if (agents) {
      current.tasks++;
      for (const name in agents) {
        const child = childNamed(node, name);
        if (child) this.#visit(child, agents[name] as Outcome);
      }
    } else if (usage.calls > 0 || reused || outcome.model) {
      current.tasks++;
      const { work } = node.part;
      const model = "run" in work ? work.asks?.chain[0]?.model : undefined;
      current.usages.push(atOrdinaryPrice(usage, model));
      if (reused) current.usages.push(atOrdinaryPrice(reused, model));
      if (status !== "failed") return;
      if (usage.outputTokens > 0) this.#hasPaidFailure = true;
      else this.#isTypical = false;
    }
  }

  #describe({ path, part: { work } }: AgentNode, tally: Tally): AgentMeasurements {
    const model = "run" in work ? work.asks?.chain[0]?.model : undefined;
    const { calls, input, output, billed } = tally.priced;
    return {
      path,
      ...(model && { model: `${model.provider}/${model.id}` }),
      runs: [...this.#runs],
      ran: [...tally.ran],
      paid: this.#paid,
      together: this.#runs[0],
      tasks: [...tally.tasks],
      input: [...tally.input],
      output: [...tally.output],
      calls: tally.calls,
      priced: [input, output, billed, (model && listCost(model, calls, input, output)) ?? 0],
    };
  }
}
