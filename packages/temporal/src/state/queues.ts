import type { Composite, Leaf, Work } from "@orchestra/core/extend";
import { type Graph, nestedEnsemble } from "@orchestra/core/internal";
import { listNames } from "@orchestra/core/report";
import { profileOf } from "@orchestra/project/internal";

export const DEFAULT_QUEUE = "default";

/** A task's fallbacks run where its first model does. */
export function queueOf({ asks }: Leaf): string {
  const model = asks?.chain[0]?.model;
  return (model && profileOf(model)?.task_queue) ?? DEFAULT_QUEUE;
}

const unconditionalWorkIn = ({ parts = [], unplanned = [] }: Composite): Work[] => [
  ...parts.filter(({ optional }) => !optional).map(({ work }) => work),
  ...unplanned,
];

/** The queues of tools, and of the tasks that no condition or choice stands before. */
export function queuesNeededBy(graph: Graph): Set<string> {
  const queues = new Set<string>();
  const reached = new Set<Work>([nestedEnsemble(graph)]);
  for (const work of reached) {
    if ("run" in work) queues.add(queueOf(work));
    else for (const next of unconditionalWorkIn(work)) reached.add(next);
  }
  return queues;
}

export function noWorkerMessage(queues: readonly string[], address: string): string {
  const names = listNames(queues.map((queue) => `"${queue}"`));
  const flags = queues.join() === DEFAULT_QUEUE ? [] : queues.map((queue) => ` --task-queue ${queue}`);
  return (
    `No worker serves the ${queues.length === 1 ? "queue" : "queues"} ${names}. ` +
    `Start one in a copy of this project: orchestra worker --temporal ${address}${flags.join("")}`
  );
}
