import type { PlannedPart, Task, Work } from "../task/work.ts";
import { inDependencyOrder } from "./order.ts";

interface Lengths {
  /** By a part's name, the tasks in the longest chain after it. */
  readonly after: ReadonlyMap<string, number>;
  readonly whole: number;
}

const measured = new WeakMap<readonly PlannedPart[], Lengths>();

/** The tasks in the longest chain that waits for this one. Nothing says how long a task takes, so each counts as one. */
export function followersOf(task: Task): number {
  let followers = 0;
  for (let inner = task; inner.parent; inner = inner.parent) {
    const { parts } = inner.parent.work;
    if (parts) followers += lengthsOf(parts).after.get(inner.input.name) ?? 0;
  }
  return followers;
}

const lengthOf = (work: Work): number => ("expand" in work && work.parts ? lengthsOf(work.parts).whole : 1);

function lengthsOf(parts: readonly PlannedPart[]): Lengths {
  const known = measured.get(parts);
  if (known) return known;
  const after = new Map<string, number>();
  let whole = 0;
  for (const part of inDependencyOrder(parts).reverse()) {
    const length = lengthOf(part.work) + (after.get(part.name) ?? 0);
    whole = Math.max(whole, length);
    for (const name of part.dependsOn) after.set(name, Math.max(after.get(name) ?? 0, length));
  }
  const lengths = { after, whole };
  measured.set(parts, lengths);
  return lengths;
}
