import { setMaxListeners } from "node:events";
import { expect, it } from "vitest";
import { connectionSettings } from "../src/connection/settings.ts";
import { identityOf } from "../src/connection/worker-identity.ts";
import { WorkflowClient } from "../src/connection/workflow-client.ts";
import { MAIN_QUEUE } from "../src/workflow/protocol.ts";
import { ADDRESS, eventually, fleet, onTemporal } from "./support/fleet.ts";

onTemporal("a caller", () => {
  it("sees every worker of a fleet too large for one partition of the server's queue", async () => {
    const { client } = await fleet({});
    const { namespace } = client.options;
    const queues = Array.from({ length: 20 }, (_, index) => `queue-${index}`);
    const leaving = new AbortController();
    setMaxListeners(queues.length, leaving.signal);
    const polls = queues.map((queue) =>
      client.withAbortSignal(leaving.signal, () =>
        client.withDeadline(Date.now() + 70_000, () =>
          client.workflowService.pollWorkflowTaskQueue({
            namespace,
            taskQueue: { name: MAIN_QUEUE },
            identity: identityOf([queue]),
          }),
        ),
      ),
    );
    const caller = await WorkflowClient.connect(connectionSettings(ADDRESS, {}, namespace));
    try {
      await eventually(async () => expect(await caller.servedQueues(queues)).toEqual(new Set(queues)));
    } finally {
      leaving.abort();
      await Promise.allSettled([...polls, caller.close()]);
    }
  });
});
