import type { PlannedPart } from "../task/work.ts";

/** The parts that depend directly on each, by its name. */
export function dependentsOf(parts: readonly PlannedPart[]): Map<string, PlannedPart[]> {
  const dependents = new Map(parts.map(({ name }) => [name, [] as PlannedPart[]]));
  for (const part of parts) for (const name of part.dependsOn) dependents.get(name)?.push(part);
  return dependents;
}

/** Each part after those that it depends on. */
export function inDependencyOrder(parts: readonly PlannedPart[]): PlannedPart[] {
  const dependents = dependentsOf(parts);
  const unmet = new Map(parts.map((part) => [part, part.dependsOn.filter((name) => dependents.has(name)).length]));
  const ordered = parts.filter((part) => unmet.get(part) === 0);
  for (const { name } of ordered) {
    for (const dependent of dependents.get(name) ?? []) {
      unmet.set(dependent, (unmet.get(dependent) ?? 0) - 1);
      if (unmet.get(dependent) === 0) ordered.push(dependent);
    }
  }
  return ordered;
}
