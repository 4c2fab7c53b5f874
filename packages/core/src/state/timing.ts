import type { RunState } from "./run-state.ts";
import type { TaskState } from "./task-state.ts";

/** What a task had to wait for. An instance of a fan-out that follows another waits only for its counterpart. */
export function awaitedBy(run: RunState, task: TaskState): readonly TaskState[] {
  if (task.index === undefined) return task.dependsOn ?? (task.after ? [task.after] : []);
  const [source, ...others] = task.parent?.dependsOn ?? [];
  return source ? [run.tasks.get(`${source.path}[${task.index}]`) ?? source, ...others] : [];
}

function lastOf(tasks: readonly TaskState[]): TaskState | undefined {
  let last: TaskState | undefined;
  for (const task of tasks) if (!last || (task.endedAt ?? Infinity) >= (last.endedAt ?? Infinity)) last = task;
  return last;
}

/** When all that it needs had ended. From then until it starts, it waits for a slot, the budget or a model to load. */
export function readyAt(run: RunState, task: TaskState): number | undefined {
  if (!task.parent) return task.startedAt;
  const last = lastOf(awaitedBy(run, task));
  const ready = last ? last.endedAt : readyAt(run, task.parent);
  return task.startedAt === undefined ? ready : Math.min(ready ?? task.startedAt, task.startedAt);
}

/** The chain that set the run's length: from the task that ended last, back through what each one waited for last. */
export function criticalPath(run: RunState): Set<TaskState> {
  const path = new Set<TaskState>();
  if (!run.status) return path;
  const lastToWork = ({ children }: TaskState): TaskState | undefined =>
    lastOf(children.filter(({ startedAt }) => startedAt !== undefined));
  let task = lastToWork(run.root);
  while (task && !path.has(task)) {
    for (let inner = lastToWork(task); inner; inner = lastToWork(inner)) task = inner;
    for (const each of [...task.ancestors, task]) if (each.startedAt !== undefined) path.add(each);
    let before: TaskState | undefined;
    for (let at: TaskState | undefined = task; at && !before; at = at.parent) {
      before = lastOf(awaitedBy(run, at).filter(({ startedAt }) => startedAt !== undefined));
    }
    task = before;
  }
  return path;
}
