import { messageOf } from "@orchestra/core/report";
import type { WorkflowClient, WorkflowStatus } from "../connection/workflow-client.ts";
import { DEFAULT_QUEUE, noWorkerMessage } from "../state/queues.ts";

const CHECK_EVERY_MS = 1000;

/** Polls a workflow's status, and warns once when its server or its workers go missing. */
export class HealthMonitor {
  #checkedAt = 0;
  #problem: string | undefined;

  constructor(
    private readonly client: WorkflowClient,
    private readonly run: string,
    private readonly warn: (message: string) => void,
  ) {}

  /** `queues` gives those that have tasks waiting. A workflow that cannot be reached counts as running. */
  async check(queues: () => Iterable<string>): Promise<WorkflowStatus> {
    if (Date.now() - this.#checkedAt < CHECK_EVERY_MS) return { state: "running" };
    try {
      const status = await this.client.statusOf(this.run);
      if (status.state !== "running") return status;
      const needed = [...new Set(queues())];
      const served = await this.client.servedQueues(needed);
      const unserved = needed.filter((queue) => !served.has(queue));
      if (unserved.length === 0 && served.size === 0) unserved.push(DEFAULT_QUEUE);
      this.#report(
        unserved.length > 0 ? `The run waits. ${noWorkerMessage(unserved, this.client.address)}` : undefined,
      );
    } catch (error) {
      if (!this.#problem) this.#report(`The run waits for its server to come back. ${messageOf(error)}`);
    } finally {
      this.#checkedAt = Date.now();
    }
    return { state: "running" };
  }

  #report(problem: string | undefined): void {
    if (problem && problem !== this.#problem) this.warn(problem);
    this.#problem = problem;
  }
}
