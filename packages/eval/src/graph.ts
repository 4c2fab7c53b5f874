import type { Outcome, Row } from "@orchestra/core";
import { type Composite, type Ending, interruptionOf, type PlannedPart, type TaskInput } from "@orchestra/core/extend";
import { compileGraph, type Graph, modelsIn, runsAtOnce } from "@orchestra/core/internal";
import { withoutExpected } from "./case-row.ts";
import { digestOf } from "./digest.ts";
import type { Answered, EvaluationCase, Scorer } from "./scoring/scorer.ts";
import { answerIn, isWhole, type System } from "./systems.ts";

/** The graph's one agent. Below it are `CASE/SYSTEM` and `CASE/score-ANSWER`. */
export const CASES = "cases";

const FIRST_CASES = 4;

/** What is evaluated, on what, and how it is scored. */
export interface EvaluationSetup {
  /** The ensemble first. */
  readonly systems: readonly System[];
  /** By the name of the case's task. */
  readonly cases: ReadonlyMap<string, EvaluationCase & { readonly id: string | number }>;
  readonly scorer: Scorer;
}

/** A task is named by its input and not by its row, so that adding or sorting cases costs no call again. */
export function nameCases(cases: readonly EvaluationCase[]): EvaluationSetup["cases"] {
  const counts = new Map<string, number>();
  return new Map(
    cases.map(({ id, input, expected, row }, index) => {
      const digest = digestOf(input);
      const count = (counts.get(digest) ?? 0) + 1;
      counts.set(digest, count);
      const named = { id: id ?? index + 1, input, expected, row: row && withoutExpected(row) };
      return [count === 1 ? digest : `${digest}-${count}`, named];
    }),
  );
}

/** No two names give the same task, and none gives a scorer's. */
export const systemTask = ({ name }: System): string => name.replaceAll(/[%/[\]\p{Cc}]|^score-/gu, escaped);

const escaped = (text: string): string => `%${text.charCodeAt(0).toString(16)}${text.slice(1)}`;

export const scoreTask = (answer: unknown): string => `score-${digestOf([answer])}`;

export const isScoreTask = (name: string): boolean => name.startsWith("score-");

const taskOn = (name: string, input: unknown, row?: Row): TaskInput => ({
  name,
  input,
  baseInput: input,
  row,
  attachments: [],
  dependencies: new Map(),
});

/** The whole evaluation as one graph, so that all systems share the slots, the budget and the journal. */
export function evaluationGraph(name: string, setup: EvaluationSetup): Graph {
  return compileGraph(name, [{ name: CASES, work: allCases(setup), dependsOn: [], fanOut: false }]);
}

function allCases(setup: EvaluationSetup): Composite {
  const { systems, scorer, cases } = setup;
  const answers = systems.map((system) => ({ name: systemTask(system), work: system.work, dependsOn: [] }));
  const marking = scorer.work ? [{ name: "score", work: scorer.work, dependsOn: answers.map(({ name }) => name) }] : [];
  const parts: PlannedPart[] = [...answers, ...marking];
  return {
    kind: "evaluation",
    parts,
    depth: Math.max(...systems.map(({ work }) => ("expand" in work && work.depth) || 0)),
    expand(_task, scope) {
      const models = modelsIn(this);
      const pending = cases.entries();
      const ended = new Map<string, Outcome>();
      let started = 0;
      const keepOpen = (count: number): void => {
        for (; started < Math.min(cases.size, ended.size + count); started++) {
          const [name, each] = pending.next().value as [string, EvaluationCase];
          scope.spawn(oneCase(setup, each), taskOn(name, each.input), (outcome) => {
            ended.set(name, outcome);
            if (ended.size === cases.size) scope.finish(gather(ended));
            else keepOpen(runsAtOnce(models, scope.limits));
          });
        }
      };
      // A model knows its slots only once it has loaded.
      keepOpen(FIRST_CASES);
    },
  };
}

/** `expected` is in no task but the scorer's. Systems that give the same answer share one verdict. */
function oneCase({ systems, scorer }: EvaluationSetup, { input, expected, row }: EvaluationCase): Composite {
  return {
    kind: "case",
    separatesRuns: true,
    expand(_task, scope) {
      const started = new Set<string>();
      const ended = new Map<string, Outcome>();
      const start = (work: System["work"], task: TaskInput, then?: (outcome: Outcome) => void): void => {
        if (started.has(task.name)) return;
        started.add(task.name);
        scope.spawn(work, task, (outcome) => {
          ended.set(task.name, outcome);
          then?.(outcome);
          if (ended.size === started.size) scope.finish(gather(ended));
        });
      };
      for (const system of systems) {
        start(system.work, taskOn(systemTask(system), input, row), (outcome) => {
          const given = answerIn(system, outcome);
          if (!scorer.work || "ambiguity" in given || !isWhole(given)) return;
          const answered: Answered = { input, expected, answer: given.value };
          start(scorer.work, taskOn(scoreTask(given.value), answered));
        });
      }
    },
  };
}

function gather(ended: ReadonlyMap<string, Outcome>): Ending {
  const outcomes = [...ended.values()];
  const status = outcomes.every((outcome) => outcome.status === "success") ? "success" : "partial";
  return { ...(interruptionOf(outcomes) ?? { status, value: null }), agents: Object.fromEntries(ended) };
}

/** A task's path as a person knows it, with the case's id in place of its digest: `solver/draft (case 3)`. */
export function taskLabel(
  { cases }: { readonly cases: ReadonlyMap<string, Pick<EvaluationCase, "id">> },
  path: string,
): string {
  const [, name = "", ...inner] = path.split("/");
  const each = cases.get(name);
  if (!each) return path;
  return `${inner.join("/").replace(/^score-\w+/, "score")} (case ${each.id})`.trimStart();
}
