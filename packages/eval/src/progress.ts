import type { Run } from "@orchestra/core";
import { grade, isCounted } from "./grade.ts";
import { CASES, type EvaluationSetup } from "./graph.ts";

/** How far an evaluation has got. */
export interface EvaluationProgress {
  /** The cases that every system has finished. */
  readonly done: number;
  /** The number of cases. */
  readonly total: number;
  /** The ensemble first. */
  readonly systems: readonly { readonly name: string; readonly correct: number; readonly total: number }[];
}

/** Reports at the start, and each time that a case ends. */
export function followProgress(run: Run, setup: EvaluationSetup, report: (progress: EvaluationProgress) => void): void {
  const scores = new Map(setup.systems.map((system) => [system, { name: system.name, correct: 0, total: 0 }]));
  let done = 0;
  const tell = (): void => report({ done, total: setup.cases.size, systems: structuredClone([...scores.values()]) });
  run.on("run-start", tell);
  run.on("task-end", ({ agent, parent, outcome }) => {
    const each = parent === CASES && setup.cases.get(agent.slice(CASES.length + 1));
    if (!each || outcome.status === "cancelled") return;
    for (const [system, score] of scores) {
      const graded = grade(system, setup.scorer, each, outcome.agents);
      if (graded.status === "correct") score.correct++;
      if (isCounted(graded)) score.total++;
    }
    if (outcome.status !== "stopped") done++;
    tell();
  });
}
