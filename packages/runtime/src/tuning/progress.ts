import type { EvaluationProgress } from "@orchestra/eval";
import { CASES } from "@orchestra/eval/internal";
import type { Invocation } from "../runs/invocation.ts";
import { readCase } from "./ask-case.ts";
import { isTuning } from "./load-tuning.ts";

/**
 * Calls the listener as a tuning starts and after each case. Its `systems` are the models, and without expected answers
 * one is `correct` where it agrees with the reference.
 */
export function onTuningProgress(
  { ensemble, run }: Invocation,
  listener: (progress: EvaluationProgress) => void,
): void {
  if (!isTuning(ensemble)) return;
  const { setup } = ensemble;
  const { goal, models, cases } = setup;
  const scores = new Map(models.map(({ name }) => [name, { name, correct: 0, total: 0 }]));
  let done = 0;
  const tell = (): void => listener({ done, total: cases.size, systems: structuredClone([...scores.values()]) });
  run.on("run-start", tell);
  run.on("task-end", ({ parent, outcome }) => {
    const reading = parent === CASES ? readCase(setup, outcome) : undefined;
    if (!reading || reading.status === "unfinished") return;
    const replies = reading.status === "measured" ? reading.replies : [];
    const wanted = replies.find(({ model }) => goal.kind === "agreement" && model === goal.reference)?.answer;
    for (const { model, answer, correct = answer !== undefined && answer === wanted } of replies) {
      const score = scores.get(model) as { correct: number; total: number };
      score.correct += Number(correct);
      score.total++;
    }
    done++;
    tell();
  });
}
