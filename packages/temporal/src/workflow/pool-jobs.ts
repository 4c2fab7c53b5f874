import { scheduleActivity } from "@temporalio/workflow";
import { ACTIVITY_OPTIONS } from "./activity-options.ts";
import { type JobInput, type JobsInput, taskQueueOf } from "./protocol.ts";

/**
 * Hands some of a map's jobs to the workers, side by side. Their results go through the store, so a slow one holds up
 * nothing but this workflow's end. It fails if a worker could leave no result.
 */
export async function poolJobs({ run, jobs }: JobsInput): Promise<void> {
  const start = ({ job, queue }: JobsInput["jobs"][number]): Promise<unknown> =>
    scheduleActivity("performJob", [{ run, job } satisfies JobInput], {
      ...ACTIVITY_OPTIONS,
      taskQueue: taskQueueOf(queue),
    });
  for (const ended of await Promise.allSettled(jobs.map(start))) if (ended.status === "rejected") throw ended.reason;
}
