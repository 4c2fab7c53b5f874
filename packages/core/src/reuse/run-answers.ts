import { isUnder } from "../resume/rerun.ts";
import type { Outcome } from "../task/outcome.ts";
import type { TaskPosition } from "../task/work.ts";
import type { AnswerStore } from "./answer-store.ts";
import { Samples } from "./samples.ts";
import { SharedStore, type Warn } from "./shared-store.ts";

/** One run's use of an answer store. */
export class RunAnswers {
  readonly store: SharedStore;
  readonly #rerun: ReadonlySet<string>;
  readonly #samples = new WeakMap<TaskPosition, Samples>();
  /** The stored answers that each leaf's outcome rests on. */
  readonly #keys = new WeakMap<Outcome, readonly string[]>();

  /** A dry run only reads. The paths in `rerun` are asked anew. */
  constructor(
    private readonly source: AnswerStore,
    readonly isDry: boolean,
    rerun: readonly string[],
  ) {
    this.store = SharedStore.of(source);
    this.#rerun = new Set(rerun);
  }

  /** For a run inside this one. */
  inner(isDry: boolean): RunAnswers {
    return new RunAnswers(this.source, isDry, []);
  }

  isRerun({ path }: TaskPosition): boolean {
    return this.#rerun.size > 0 && isUnder(path, this.#rerun);
  }

  /** Those of the whole run, or of the part of it around the task that counts as a run of its own. */
  samplesOf(task: TaskPosition): Samples {
    let scope = task;
    while (scope.parent && !scope.parent.work.separatesRuns) scope = scope.parent;
    const samples = this.#samples.get(scope) ?? new Samples(this.store.sha256);
    this.#samples.set(scope, samples);
    return samples;
  }

  note(outcome: Outcome, keys: readonly string[]): void {
    this.#keys.set(outcome, keys);
  }

  /** Removes the answers that a composite has turned down. */
  async removeUnfit({ unfit = [], agents = {} }: Outcome, warn: Warn): Promise<void> {
    if (this.isDry) return;
    const pending = unfit.flatMap((name) => agents[name] ?? []);
    for (const outcome of pending) {
      for (const inner of outcome.instances ?? Object.values(outcome.agents ?? {})) pending.push(inner);
      for (const key of this.#keys.get(outcome) ?? []) await this.store.delete(key, warn);
    }
  }
}
