import type { Model, Outcome, RunResult } from "@orchestra/core";
import { type Composite, interruptionOf, type Scope } from "@orchestra/core/extend";
import { compileGraph, everyOutcome, type Graph, modelsIn, runsAtOnce } from "@orchestra/core/internal";
import { CASES, FIRST_CASES, hopelessModels } from "@orchestra/eval/internal";
import { askingEach, type MeasuredCase, readCase } from "./ask-case.ts";
import type { TriedModel } from "./models.ts";
import type { TuningCase } from "./request.ts";
import { searchInput } from "./search-input.ts";
import type { TuningSetup } from "./setup.ts";

/** With more failed cases than this share, the rest are no fair sample. */
const MOST_FAILED = 0.05;
/** If the first so many cases all fail, the others are not tried. */
const FIRST_FAILURES = 8;

export const failedTooOften = (failed: number, ended: number, total: number): boolean =>
  failed > MOST_FAILED * total || (failed === ended && failed >= FIRST_FAILURES);

/** The work of a case in which no model has been dropped, for plans and checks. */
export const anyCase = (setup: TuningSetup): Composite => askingEach(setup, setup.models)({ input: "" });

/** Each case, with its outcome in a run of the graph if it was begun. */
export function casesIn({ cases }: TuningSetup, run: RunResult | undefined): (TuningCase & { outcome?: Outcome })[] {
  return Array.from(cases, ([name, each]) => ({ ...each, outcome: run?.agents[CASES]?.agents?.[name] }));
}

/** The whole tuning as one graph, so that all models share the slots, the budget and the journal. */
export function tuningGraph(name: string, setup: TuningSetup): Graph {
  const oneCase = anyCase(setup);
  const work: Composite = {
    kind: "tuning",
    parts: oneCase.parts,
    depth: oneCase.depth,
    separatesRuns: true,
    expand: (_task, scope) => new Rounds(setup, scope, modelsIn(oneCase)).proceed(),
  };
  return compileGraph(name, [{ name: CASES, work, dependsOn: [], fanOut: false }]);
}

/** Asks the cases in rounds that double in size, and after each round drops the models that are hopeless. */
class Rounds {
  readonly #cases: readonly [string, TuningCase][];
  readonly #ended = new Map<string, Outcome>();
  readonly #measured = new Map<string, MeasuredCase>();
  #models: readonly TriedModel[];
  #workOf: (each: TuningCase) => Composite;
  #roundEnd = FIRST_CASES;
  #started = 0;
  #failed = 0;
  #isHalted = false;
  /** A case waits for a batch. The rest of its round joins that batch, and the next round waits for its answers. */
  #isWaiting = false;

  constructor(
    private readonly setup: TuningSetup,
    private readonly scope: Scope,
    private readonly called: readonly Model[],
  ) {
    this.#cases = [...setup.cases];
    this.#models = setup.models;
    this.#workOf = askingEach(setup, setup.models);
  }

  proceed(): void {
    if (this.#ended.size === this.#started) {
      const isAtEnd = this.#started === this.#cases.length || (this.#isWaiting && this.#started === this.#roundEnd);
      if (this.#isHalted || isAtEnd) {
        this.#finish();
        return;
      }
      if (this.#started === this.#roundEnd) this.#nextRound();
    }
    const atOnce = runsAtOnce(this.called, this.scope.limits);
    const until = this.#isHalted ? 0 : Math.min(this.#cases.length, this.#roundEnd, this.#ended.size + atOnce);
    for (; this.#started < until; this.#started++) {
      const [name, each] = this.#cases[this.#started] as [string, TuningCase];
      const { input, row } = each;
      const task = { name, input, baseInput: input, row, attachments: [], dependencies: new Map() };
      this.scope.spawn(this.#workOf(each), task, (outcome) => this.#onEnd(name, outcome));
    }
  }

  #onEnd(name: string, outcome: Outcome): void {
    const reading = readCase(this.setup, outcome);
    this.#ended.set(name, outcome);
    if (reading.status === "measured") this.#measured.set(name, reading);
    if (reading.status === "failed") this.#failed++;
    const isWaiting = reading.status === "unfinished" && waitsForBatch(outcome);
    this.#isWaiting ||= isWaiting;
    this.#isHalted ||=
      (reading.status === "unfinished" && !isWaiting) ||
      failedTooOften(this.#failed, this.#ended.size, this.#cases.length);
    this.proceed();
  }

  #nextRound(): void {
    const measured = this.#cases.flatMap(([name]) => this.#measured.get(name) ?? []);
    const hopeless = hopelessModels(searchInput(this.setup, this.#models, measured));
    const left = this.#models.filter(({ name }) => !hopeless.includes(name));
    if (left.length > 0) this.#models = left;
    this.#workOf = askingEach(this.setup, this.#models);
    this.#roundEnd *= 2;
  }

  #finish(): void {
    const ending = { status: this.#failed > 0 ? "partial" : "success", value: null } as const;
    this.scope.finish({
      ...(interruptionOf([...this.#ended.values()]) ?? ending),
      agents: Object.fromEntries(this.#ended),
    });
  }
}

const waitsForBatch = (outcome: Outcome): boolean =>
  [...everyOutcome({ outcome })].some(([, task]) => task.status === "stopped" && task.needs?.type === "batch");
