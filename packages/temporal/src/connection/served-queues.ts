import type { Connection } from "@temporalio/client";
import { MAIN_QUEUE } from "../workflow/protocol.ts";
import { queuesIn } from "./worker-identity.ts";

/** A poll lasts a minute, and the server lists a poller for five. */
const SILENT_WORKER_MS = 75_000;
const WORKFLOW_TASKS = 1;

/**
 * The queues of the workers that have polled lately. The server spreads polls over a queue's partitions, and describes
 * one at a time. The first knows of six workers or so, so the others are asked when it lacks a needed queue.
 */
export async function servedQueues(
  { workflowService }: Connection,
  namespace: string,
  needed: readonly string[],
): Promise<Set<string>> {
  const servedIn = async (name: string | null | undefined): Promise<string[]> => {
    const partition = { namespace, taskQueue: { name }, taskQueueType: WORKFLOW_TASKS };
    const { pollers } = await workflowService.describeTaskQueue(partition);
    const since = (Date.now() - SILENT_WORKER_MS) / 1000;
    const recent = pollers.filter(({ lastAccessTime }) => Number(lastAccessTime?.seconds) > since);
    return recent.flatMap(({ identity }) => queuesIn(identity ?? ""));
  };
  const served = new Set(await servedIn(MAIN_QUEUE));
  if (needed.every((queue) => served.has(queue))) return served;
  const listed = await workflowService.listTaskQueuePartitions({ namespace, taskQueue: { name: MAIN_QUEUE } });
  return new Set((await Promise.all(listed.workflowTaskQueuePartitions.map(({ key }) => servedIn(key)))).flat());
}
