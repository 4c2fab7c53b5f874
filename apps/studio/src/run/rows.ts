import type { State, TaskState } from "@orchestra/core/report";
import type { FollowedRun } from "./followed-run.ts";

export interface Row {
  readonly task: TaskState;
  readonly depth: number;
  readonly isOpen: boolean;
  /** Among the siblings that are shown, from 1. */
  readonly position: number;
  readonly siblings: number;
}

export interface Filter {
  readonly text: string;
  readonly problemsOnly: boolean;
}

const PROBLEMS: readonly State[] = ["failed", "partial", "stopped", "killed", "asking"];

export const isProblem = (run: FollowedRun, task: TaskState): boolean => PROBLEMS.includes(run.stateOf(task));

/** The tree as a list. Under a filter it is the tasks that match, with their ancestors open. */
export function rowsOf(run: FollowedRun, isOpen: (task: TaskState) => boolean, { text, problemsOnly }: Filter): Row[] {
  const wanted = text.trim().toLowerCase();
  const kept = wanted || problemsOnly ? new Set<TaskState>() : undefined;
  for (const task of kept ? run.tasks.values() : []) {
    if (!task.path.toLowerCase().includes(wanted) || (problemsOnly && !isProblem(run, task))) continue;
    for (let at: TaskState | undefined = task; at; at = at.parent) kept?.add(at);
  }
  const rows: Row[] = [];
  const list = (parent: TaskState, depth: number): void => {
    const shown = kept ? parent.ordered.filter((task) => kept.has(task)) : parent.ordered;
    shown.forEach((task, at) => {
      const open = task.children.length > 0 && (kept !== undefined || isOpen(task));
      rows.push({ task, depth, isOpen: open, position: at + 1, siblings: shown.length });
      if (open) list(task, depth + 1);
    });
  };
  list(run.root, 0);
  return rows;
}
