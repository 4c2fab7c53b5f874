import { OrchestraError } from "../errors/error.ts";
import type { Graph } from "../graph/graph.ts";
import { outputsOf } from "../graph/outputs.ts";
import { isRecord } from "../json/is-record.ts";
import { decide } from "../schedule/guard.ts";
import { type Ending, hasValue, isFlawless, type Outcome } from "../task/outcome.ts";
import { runSubtask, staged } from "../task/staged.ts";
import type { Prompt } from "../task/template.ts";
import { actsOnInput } from "../task/traits.ts";
import type { Composite } from "../task/work.ts";
import { childInput, type NestingSettings, nestedEnsemble } from "./nested-ensemble.ts";

/** Every round is listed for plans and for `from`, so a loop cannot be of any length. */
export const MOST_ITERATIONS = 1000;

/** A round that has ended. */
export interface Round<Input = unknown, Output = unknown, Outputs = Record<string, unknown>> {
  /** What the first round was given. */
  readonly input: Input;
  /** The body's answer. */
  readonly output: Output;
  /** The value of each of the body's agents. Reading that of one which has none throws its cause. */
  readonly outputs: Readonly<Outputs>;
  /** Counted from 1. */
  readonly iteration: number;
}

/** When a loop ends, and what each round is given. */
export interface LoopRules<Input = unknown, Ended = Round> {
  /** The most rounds, up to 1,000. */
  readonly maxIterations: number;
  /** Asked after each round. Without it, every round runs. */
  readonly until?: (round: Ended) => boolean;
  /** Builds the next round's input. Without it, each round gets the first one's. */
  readonly carry?: (round: Ended) => Input;
}

/** A loop's value. */
export interface LoopResult<Output = unknown> {
  /** The last round's answer. */
  readonly output: Output;
  /** How many rounds ran. */
  readonly iterations: number;
  /** Whether `until` ended it, or the rounds were used up. */
  readonly terminated: "until" | "exhausted";
}

interface LoopSettings extends LoopRules, NestingSettings {
  /** Turns the body's value into a round's output. */
  readonly read?: (value: unknown) => unknown;
}

/** Repeats a graph until its answer will do, or the rounds are used up. */
export function loop(body: Graph, settings: LoopSettings): Composite<LoopResult> {
  const { maxIterations, until, carry, prompt, timeoutMs, read = (value) => value } = settings;
  if (!Number.isInteger(maxIterations) || maxIterations < 1 || maxIterations > MOST_ITERATIONS) {
    const message = `A loop's maxIterations must be a whole number from 1 to ${MOST_ITERATIONS}, but is ${maxIterations}.`;
    throw new OrchestraError("invalid_ensemble", message);
  }
  const work = nestedEnsemble(body);
  const nameOf = (iteration: number): string => `round-${iteration}`;
  const parts = Array.from({ length: maxIterations }, (_, before) => ({
    name: nameOf(before + 1),
    work,
    dependsOn: before > 0 ? [nameOf(before)] : [],
    ...(before > 0 && { repeats: true, optional: until !== undefined }),
  }));

  const choosesBy = until && ((until as Prompt).template ?? String(until));
  return staged<LoopResult>(
    { kind: "loop", depth: work.depth, timeoutMs, parts, prompt, carry, choosesBy },
    function* (task) {
      const first = childInput(task, prompt);
      const { row, history, attachments, allowPartial, approval } = task;
      let { gaps } = task;
      let last: { readonly outcome: Outcome; readonly output: unknown } | undefined;
      let degraded = false;
      const ended = (iterations: number, terminated: LoopResult["terminated"]): Ending<LoopResult> => {
        const rounds = iterations === 1 ? "1 round" : `${iterations} rounds`;
        const summary = terminated === "until" ? `done after ${rounds}` : `stopped at its limit of ${rounds}`;
        const ending = { value: { output: last?.output, iterations, terminated }, details: { summary } };
        // The last round decides whether the answer is whole.
        const { missing, approval } = last?.outcome ?? {};
        const extras = { ...ending, ...(approval && { approval }) };
        if (missing) return { status: "partial", missing, ...extras };
        return { status: "success", ...extras, ...(degraded && { degraded }) };
      };
      for (let iteration = 1, input = first; ; iteration++) {
        const given = {
          input,
          baseInput: input,
          row,
          history,
          attachments,
          dependencies: new Map(),
          gaps,
          allowPartial,
          approval,
        };
        const outcome = yield* runSubtask({ name: nameOf(iteration), work, input: given });
        if (outcome.status === "failed") {
          const error = new OrchestraError(outcome.error.code, `Round ${iteration} failed. ${outcome.error.message}`);
          return { status: "failed", error, value: last?.output };
        }
        if (outcome.refused && !outcome.bypassed)
          return { status: "skipped", because: `round ${iteration} was refused` };
        degraded ||= !isFlawless(outcome);
        // A later round with nothing left to do leaves the answer as it was.
        if (outcome.bypassed && iteration > 1) return ended(iteration, "until");
        if (!hasValue(outcome)) return outcome as Ending<never>;

        last = { outcome, output: read(outcome.value) };
        const round = { input: first, output: last.output, outputs: outputsOf(body, outcome.agents ?? {}), iteration };
        if (until && decide(`After round ${iteration}, until`, () => until(round))) return ended(iteration, "until");
        if (iteration === maxIterations) return ended(iteration, "exhausted");
        if (!carry) continue;
        input = carry(round);
        // A model may make a whole answer out of a partial one, but nothing acts on it.
        if (outcome.missing && actsOnInput(body.agents))
          gaps = [...new Set([...(task.gaps ?? []), ...outcome.missing])];
        else gaps = task.gaps;
      }
    },
  );
}

/** A value without a loop's count of rounds, which is no part of an answer. It goes by shape, as it may have come through other agents. */
export function outOfLoops(value: unknown): unknown {
  if (!isRecord(value) || Object.keys(value).length !== 3 || !Number.isInteger(value.iterations)) return value;
  return "output" in value && (value.terminated === "until" || value.terminated === "exhausted")
    ? outOfLoops(value.output)
    : value;
}
