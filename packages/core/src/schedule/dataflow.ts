import { questionIn } from "../documents/document-text.ts";
import { OrchestraError, toOrchestraError } from "../errors/error.ts";
import { type Graph, type GraphAgent, neededBy } from "../graph/graph.ts";
import { type Ending, hasValue, isPlainSuccess, type Outcome } from "../task/outcome.ts";
import { holdsApproval } from "../task/traits.ts";
import type { Scope, TaskInput } from "../task/work.ts";
import { conclude } from "./conclude.ts";
import { gated } from "./fail-when.ts";
import { type FanOut, fanOut } from "./fan-out.ts";
import { isAccepted, type Upstream, upstreamOf } from "./gaps.ts";
import { bypass } from "./guard.ts";
import { asUnapproved, holdAction, holdBack } from "./hold-back.ts";
import { scoped } from "./input-scope.ts";
import { Instances, piecesOf } from "./pieces.ts";
import { selectArray, selectKey } from "./select.ts";

/** What a graph is given. Its first agents take over the gaps and the approval that come with the input. */
type Given = Pick<TaskInput, "input" | "row" | "history" | "attachments"> & Upstream;

const NOTHING: Upstream = {};

/** One pass over a graph: each agent starts the moment its own dependencies have ended. */
export class Dataflow {
  readonly #outcomes = new Map<string, Outcome>();
  readonly #unmet = new Map<GraphAgent, number>();
  /** Fan-outs that have begun, and so can feed another before they end. */
  readonly #openFanOuts = new Map<string, Instances>();
  readonly #ready: GraphAgent[] = [];
  #question: string | undefined;

  constructor(
    private readonly graph: Graph,
    private readonly given: Given,
    private readonly scope: Scope,
  ) {}

  start(): void {
    for (const agent of this.graph.agents) if (agent.dependsOn.length === 0) this.#ready.push(agent);
    this.#launchReady();
  }

  #launchReady(): void {
    // Launching a fan-out can make the next one ready, which this loop then reaches.
    for (const agent of this.#ready) this.#launch(agent);
    this.#ready.length = 0;
  }

  #launch(agent: GraphAgent): void {
    const { name, work, inputKey, inputScope, allowPartial, dependsOn } = agent;
    const source = dependsOn[0] ?? "";
    const feeder = agent.fanOut ? this.#openFanOuts.get(source) : undefined;
    const dependencies = new Map<string, Outcome>();
    let isClear = true;
    for (const dependency of dependsOn) {
      const outcome = feeder && !agent.when && dependency === source ? undefined : this.#outcomes.get(dependency);
      if (!outcome) continue;
      dependencies.set(dependency, outcome);
      isClear &&= isPlainSuccess(outcome);
    }
    // A gap or a refusal in one upstream instance affects only the matching instance here.
    const isFed = feeder && (!agent.when || hasValue(dependencies.get(source) as Outcome));
    const shared = isFed ? new Map([...dependencies].filter(([each]) => each !== source)) : dependencies;
    const { gaps, approval } = dependsOn.length === 0 ? this.given : isClear ? NOTHING : this.#upstreamOf(shared);
    const { input, row, history, attachments } = this.given;
    const task: TaskInput = {
      name,
      input,
      baseInput: input,
      row,
      history,
      attachments,
      dependencies,
      inputKey,
      inputScope,
      allowPartial,
      gaps,
      approval,
    };

    const onEnd = (outcome: Outcome): void => this.#ended(agent, outcome);
    const end = (ending: Ending, isOwnChoice = false): void => {
      const isGated = isOwnChoice ? dependencies.get(source)?.refused : holdsApproval(work) || feeder?.isGated;
      const gated = isGated ? asUnapproved(name, ending) : ending;
      this.scope.record(name, approval ? { ...gated, approval } : gated, onEnd);
    };
    let held = isClear ? undefined : holdBack(shared, isFed ? [] : neededBy(agent), !!allowPartial && !agent.fanOut);
    if (!isFed) held = holdAction(agent, gaps, held);
    if (held) {
      end(held);
      return;
    }
    try {
      // A condition on a whole fan-out sees all of its feeder, gaps included.
      const seen = isFed && agent.when ? { ...task, ...this.#upstreamOf(dependencies) } : task;
      if (!isClear) for (const [each, { bypassed }] of dependencies) if (bypassed) dependencies.delete(each);
      const ending = bypass(agent.when, work, seen);
      if (ending) end(ending, ending.bypassed);
      else this.#spawn(agent, agent.getsQuestionOnly ? this.#withQuestion(task) : task, dependencies, onEnd);
    } catch (error) {
      end({ status: "failed", error: toOrchestraError(error) });
    }
  }

  #withQuestion(task: TaskInput): TaskInput {
    this.#question ??= questionIn(this.given.input);
    return { ...task, input: this.#question, baseInput: this.#question, isQuestionOnly: true };
  }

  /** Takes the key or the pieces from the first of the task's `dependencies`, and starts it. */
  #spawn(agent: GraphAgent, task: TaskInput, dependencies: Map<string, Outcome>, onEnd: (end: Outcome) => void): void {
    const { inputKey, dependsOn } = agent;
    const source = dependsOn[0] ?? "";
    const feeder = agent.fanOut ? this.#openFanOuts.get(source) : undefined;
    const whole = feeder ? undefined : dependencies.get(source);
    const first = whole && inputKey !== undefined ? selectKey(source, whole, inputKey) : whole;
    if (!agent.fanOut) {
      if (first) dependencies.set(source, first);
      this.scope.spawn(agent.work, scoped(first === whole ? task : { ...task, source: whole }), onEnd);
      return;
    }
    const pieces = feeder ?? piecesOf(selectArray(source, first && hasValue(first) ? first.value : undefined));
    const isSourceAccepted = isAccepted(this.#outcomes.get(source), task.approval);
    const from = { source, pieces, pieceKey: feeder && inputKey, isSourceAccepted };
    const opened = this.#open(agent, from, feeder?.isGated ?? false);
    dependencies.delete(source);
    this.scope.spawn(fanOut(opened), { ...task, source: whole }, onEnd);
  }

  #upstreamOf(dependencies: ReadonlyMap<string, Outcome>): Upstream {
    return upstreamOf([...dependencies].map(([name, outcome]) => [this.#pathOf(name), outcome]));
  }

  #pathOf(name: string): string {
    return this.scope.path ? `${this.scope.path}/${name}` : name;
  }

  #open(agent: GraphAgent, from: Omit<FanOut, "sourcePath" | "agent" | "instances">, isFeederGated: boolean): FanOut {
    const { items } = from.pieces;
    const total = items.length;
    const { maxInstances } = this.scope.limits;
    const { maxItems = total } = agent;
    const tooMany = (taker: string, most: number, setting: string): OrchestraError => {
      const fault = `"${from.source}" gave ${total} pieces, and ${taker} takes at most ${most}`;
      return new OrchestraError("limit_exceeded", `${fault}. Make the pieces larger, or raise ${setting}.`);
    };
    if (total > maxInstances) throw tooMany("a fan-out", maxInstances, "limits.instances (maxInstances in code)");
    if (total > maxItems) throw tooMany(`"${agent.name}"`, maxItems, "max_items (maxItems in code)");
    const instances = new Instances(items, isFeederGated || holdsApproval(agent.work));
    this.#openFanOuts.set(agent.name, instances);
    for (const dependent of agent.dependents) if (isFedBy(dependent, agent)) this.#meetOne(dependent);
    return { ...from, sourcePath: this.#pathOf(from.source), agent, instances };
  }

  #ended(agent: GraphAgent, outcome: Outcome): void {
    this.#outcomes.set(agent.name, outcome);
    const instances = this.#openFanOuts.get(agent.name);
    // A fan-out that was cancelled before it opened must still give a piece to each instance that it feeds.
    if (instances && !outcome.instances) instances.fill(outcome);
    for (const dependent of agent.dependents) {
      if (!(instances && isFedBy(dependent, agent))) this.#meetOne(dependent);
    }
    this.#launchReady();
    if (this.#outcomes.size < this.graph.agents.length) return;
    const pathOf = (name: string): string => this.#pathOf(name);
    this.scope.finish(gated(this.graph, conclude(this.graph, this.#outcomes, pathOf), this.given, pathOf));
  }

  #meetOne(agent: GraphAgent): void {
    const unmet = (this.#unmet.get(agent) ?? agent.dependsOn.length) - 1;
    if (unmet === 0) this.#ready.push(agent);
    else this.#unmet.set(agent, unmet);
  }
}

/** A condition on a whole fan-out has to see all of its source, and so waits for it. */
const isFedBy = (agent: GraphAgent, source: GraphAgent): boolean =>
  agent.fanOut && !agent.when && agent.dependsOn[0] === source.name;
