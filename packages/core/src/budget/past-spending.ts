import type { JournalRecord } from "../journal/journal.ts";
import { stringifyJson } from "../json/exact-json.ts";
import type { ModelName } from "../model/model-choice.ts";
import { addSpend, NO_SPEND, type Spend, spendOf } from "../model/spend.ts";
import type { EventOf } from "../task/events.ts";
import type { Work } from "../task/work.ts";
import { chosenLimit } from "./answer-limit.ts";
import { choicesIn } from "./prices.ts";
import { mostCost, mostInputTokens, mostTokensIn, USUAL_ANSWER_TOKENS } from "./token-bounds.ts";

type CallStart = EventOf<"call-start">;

/** A call with neither a usage nor a reservation on record. It is priced from its prompt. */
interface UnpricedCall {
  readonly agent: string;
  readonly model: ModelName;
  readonly inputTokens: number;
  /** Known only if it answered. */
  readonly outputTokens?: number;
}

/** What the runs that this one continues count against its caps. */
export class EarlierSpending {
  readonly #under = new Map<string, Spend>();

  /** `cuts` has, by task, the token limit that a cap set and that cut the last answer. */
  constructor(readonly cuts: ReadonlyMap<string, number> = new Map()) {}

  /** Of all the tasks inside the one at this path, which is empty for the run. */
  under(path: string): Spend {
    return this.#under.get(path) ?? NO_SPEND;
  }

  add(agent: string, spend: Spend): void {
    for (let end = 0; end >= 0; end = agent.indexOf("/", end + 1)) {
      const path = agent.slice(0, end);
      this.#under.set(path, addSpend(this.under(path), spend));
    }
  }
}

/** Reads from a journal what its runs spent. */
export class PastSpending {
  readonly #inFlight = new Map<string, CallStart>();
  readonly #spent = new Map<string, Spend>();
  readonly #cuts = new Map<string, number>();
  #unpriced: UnpricedCall[] = [];
  #input: string | undefined;

  add(record: JournalRecord): void {
    if (record.type === "run-start") this.#begin(record.input);
    if (record.type === "call-end") this.#end(record);
    if (record.type !== "call-start") return;
    const lost = this.#inFlight.get(record.agent);
    if (lost) this.#countLost(lost);
    this.#inFlight.set(record.agent, record);
  }

  /** For a run of this work on this input. A call that never ended counts at its reservation. */
  async on(input: unknown, work: Work): Promise<EarlierSpending> {
    this.#begin(input);
    const earlier = new EarlierSpending(new Map(this.#cuts));
    for (const [agent, spend] of this.#spent) earlier.add(agent, spend);
    const choices = this.#unpriced.length > 0 ? choicesIn(work) : [];
    // A price that cannot be loaded is reported by the call that needs it.
    await Promise.allSettled(choices.map(({ model }) => model.loadPrice?.()));
    for (const { agent, model: name, inputTokens, outputTokens } of this.#unpriced) {
      const same = choices.filter(({ model }) => model.provider === name.provider && model.id === name.id);
      const limits = same.map(({ model, maxTokens }) => chosenLimit(model, maxTokens) ?? USUAL_ANSWER_TOKENS);
      const received =
        outputTokens ?? (same.length > 0 ? limits.reduce((a, b) => Math.max(a, b)) : USUAL_ANSWER_TOKENS);
      const costUsd = same.reduce((most, { model }) => Math.max(most, mostCost(model, inputTokens, received) ?? 0), 0);
      earlier.add(agent, { costUsd, tokens: inputTokens + received });
    }
    return earlier;
  }

  #begin(input: unknown): void {
    for (const start of this.#inFlight.values()) this.#countLost(start);
    this.#inFlight.clear();
    if (this.#input === stringifyJson(input)) return;
    this.#input = stringifyJson(input);
    this.#spent.clear();
    this.#cuts.clear();
    this.#unpriced = [];
  }

  #end({ agent, usage, charged, answer, cutAt }: EventOf<"call-end">): void {
    const start = this.#inFlight.get(agent);
    this.#inFlight.delete(agent);
    if (Number.isSafeInteger(cutAt)) this.#cuts.set(agent, cutAt as number);
    else if (answer !== undefined) this.#cuts.delete(agent);
    const spend = charged ?? spendOf(usage);
    const isUnreported = spend.tokens === 0 && spend.costUsd === 0 && (answer !== undefined || usage.unpricedCalls > 0);
    if (!start || !isUnreported) this.#count(agent, spend);
    else if (answer === undefined) this.#countLost(start);
    else this.#estimate(start, mostTokensIn(answer));
  }

  #countLost(start: CallStart): void {
    if (start.reserved) this.#count(start.agent, start.reserved);
    else this.#estimate(start);
  }

  #estimate({ agent, model, system, messages }: CallStart, outputTokens?: number): void {
    this.#unpriced.push({ agent, model, inputTokens: mostInputTokens({ system, messages }), outputTokens });
  }

  #count(agent: string, spend: Spend): void {
    this.#spent.set(agent, addSpend(this.#spent.get(agent) ?? NO_SPEND, spend));
  }
}
