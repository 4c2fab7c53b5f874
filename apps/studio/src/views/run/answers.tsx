import type { TaskState } from "@orchestra/core/report";
import type { ReactNode } from "react";
import { useFirst } from "../../parts/controls.tsx";
import { StateIcon } from "../../parts/state.tsx";
import type { FollowedRun } from "../../run/followed-run.ts";
import { timeOf, workerOf } from "../../wording.ts";
import { Answer } from "./answer.tsx";
import type { Select } from "./workbench.tsx";

/** Agents that are as far from the input as each other, nearest first. */
function stagesOf(agents: readonly TaskState[]): (readonly TaskState[])[] {
  const stages: (readonly TaskState[])[] = [];
  const placed = new Set<TaskState>();
  for (let left = agents; left.length > 0; left = left.filter((task) => !placed.has(task))) {
    const ready = left.filter(({ dependsOn = [] }) => dependsOn.every((task) => placed.has(task)));
    stages.push(ready.length > 0 ? ready : left);
    for (const task of stages.at(-1) ?? []) placed.add(task);
  }
  return stages;
}

/** Every agent's answer, with those that worked side by side shown so. */
export function Answers({ run, onSelect }: { run: FollowedRun; onSelect: Select }): ReactNode {
  const [agents, more] = useFirst(run.root.children, 50);
  const stages = stagesOf(agents).map((stage) => (
    <div key={stage[0]?.path} className="columns">
      {stage.map((task) => (
        <article key={task.path} className="card sheet">
          <header>
            <StateIcon state={run.stateOf(task)} />
            <h2>
              <button type="button" className="link" onClick={() => onSelect(task)}>
                {task.name}
              </button>
            </h2>
            <small>{[workerOf(task), timeOf(run, task)].filter(Boolean).join(" · ")}</small>
          </header>
          <Answer run={run} task={task} />
        </article>
      ))}
    </div>
  ));
  return (
    <>
      {stages}
      {more}
    </>
  );
}
