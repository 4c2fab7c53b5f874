import { OrchestraError } from "../errors/error.ts";
import { checkEnding, type Ending, interruptionOf, type Outcome } from "./outcome.ts";
import type { Composite, Scope, TaskInput, Work } from "./work.ts";

/** A child task of a composite. */
export interface Subtask {
  /** Unique within the composite, and the same in every run. */
  readonly name: string;
  /** What it does, such as a `modelAgent()`. */
  readonly work: Work;
  /** Default: the composite's own input and dependencies. */
  readonly input?: Omit<TaskInput, "name">;
}

/** Yields subtasks that run side by side, and is resumed with their outcomes in the same order. */
export type Stages<Result> = Generator<readonly Subtask[], Result, Outcome[]>;

/** Runs one subtask and gives its outcome: `const outcome = yield* runSubtask({ name, work })`. */
export function* runSubtask(subtask: Subtask): Stages<Outcome> {
  return (yield [subtask])[0] as Outcome;
}

/**
 * A composite written as a generator, for kinds that decide what to ask next from what was answered. Its subtasks
 * become the outcome's `agents`. If one is cancelled or stopped, so is the whole, and the generator is not resumed.
 */
export function staged<Value>(
  traits: Omit<Composite<never>, "expand">,
  stagesOf: (input: TaskInput, scope: Pick<Scope, "emit" | "limits" | "path">) => Stages<Ending<Value>>,
): Composite<Value> {
  return {
    ...traits,
    expand(task, scope) {
      const stages = stagesOf(task, scope);
      if (Symbol.asyncIterator in stages) {
        throw new OrchestraError("invalid_ensemble", "staged() takes no async generator. Do the waiting in a subtask.");
      }
      const ended: [string, Outcome][] = [];
      const names = new Set<string>();
      const finish = (ending: Ending<Value>): void => {
        const refused = ending.status !== "stopped" && ended.some(([, outcome]) => outcome.refused);
        scope.finish({ ...ending, ...(refused && { refused }), agents: Object.fromEntries(ended) });
      };

      const advance = (previous: Outcome[]): void => {
        const interruption = interruptionOf(previous);
        let step = interruption ? stages.return(interruption) : stages.next(previous);
        while (!step.done && step.value.length === 0) step = stages.next([]);
        if (step.done) {
          finish(checkEnding(step.value, traits.kind));
          return;
        }

        const subtasks = step.value;
        const repeated = subtasks.find(({ name }) => names.size === names.add(name).size);
        if (repeated) {
          throw new OrchestraError(
            "invalid_ensemble",
            `Two subtasks are called "${repeated.name}". Rename one of them.`,
          );
        }
        const outcomes: Outcome[] = [];
        let open = subtasks.length;
        subtasks.forEach(({ name, work, input = task }, index) => {
          scope.spawn(work, { ...input, name }, (outcome) => {
            outcomes[index] = outcome;
            if (--open > 0) return;
            for (const [at, subtask] of subtasks.entries()) ended.push([subtask.name, outcomes[at] as Outcome]);
            advance(outcomes);
          });
        });
      };
      advance([]);
    },
  };
}

/** Gives names for subtasks from labels that may repeat, or hold what marks a path: `small`, `small.2`. */
export function distinctNames(): (label: string) => string {
  const uses = new Map<string, number>();
  return (label) => {
    const plain = label.replaceAll(/[/[\]\p{Cc}]/gu, "-");
    let name = plain;
    let count = uses.get(plain) ?? 1;
    while (uses.has(name)) name = `${plain}.${++count}`;
    uses.set(name, 1).set(plain, count);
    return name;
  };
}
