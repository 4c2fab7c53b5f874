import { fileURLToPath } from "node:url";
import { messageOf } from "@orchestra/core/report";
import { DefaultLogger, IllegalStateError, NativeConnection, Runtime, Worker } from "@temporalio/worker";
import type { ConnectionSettings } from "../connection/settings.ts";
import { identityOf } from "../connection/worker-identity.ts";
import { type Activities, MAIN_QUEUE, taskQueueOf } from "../workflow/protocol.ts";
import { HEARTBEAT_MS } from "./activities.ts";

/** The build puts it beside this module, so that a worker need not run a bundler as it starts. */
const WORKFLOW_BUNDLE = fileURLToPath(new URL("workflow-bundle.js", import.meta.url));

interface PollOptions {
  readonly queues: readonly string[];
  readonly slots: number;
  readonly signal?: AbortSignal;
  readonly warn?: (message: string) => void;
  onReady(): void;
}

/** Runs one of Temporal's workers for the workflow and one for each queue, until the signal aborts or one fails. */
export async function pollQueues(
  settings: ConnectionSettings,
  { advance, perform, performJob }: Activities,
  { queues, slots, signal, warn, onReady }: PollOptions,
): Promise<void> {
  installRuntime(warn);
  const connection = await NativeConnection.connect(settings.connection);
  const common = {
    connection,
    namespace: settings.namespace,
    identity: identityOf(queues),
    maxHeartbeatThrottleInterval: HEARTBEAT_MS,
    // Each poll that a vanished machine leaves open loses a task until its heartbeat is missed.
    maxConcurrentActivityTaskPolls: 1,
    shutdownGraceTime: "30 seconds",
  } as const;
  const workers = await Promise.all([
    Worker.create({
      ...common,
      taskQueue: MAIN_QUEUE,
      workflowBundle: { codePath: WORKFLOW_BUNDLE },
      activities: { advance },
      // The minimum: one for the workflows in its cache, and one for the rest. A lost one costs 10 seconds.
      maxConcurrentWorkflowTaskPolls: 2,
      // How long a workflow waits for the worker that has it cached, which may have died.
      stickyQueueScheduleToStartTimeout: "2 seconds",
    }),
    ...queues.map((queue) =>
      Worker.create({
        ...common,
        taskQueue: taskQueueOf(queue),
        activities: { perform, performJob },
        maxConcurrentActivityTaskExecutions: slots,
      }),
    ),
  ]);

  const stop = (): void => {
    for (const worker of workers) if (worker.getState() === "RUNNING") worker.shutdown();
  };
  const running = workers.map((worker) => worker.run().finally(stop));
  signal?.addEventListener("abort", stop);
  if (signal?.aborted) stop();
  else onReady();
  await Promise.allSettled(running);
  await connection.close();
  await Promise.all(running);
}

function installRuntime(warn: PollOptions["warn"]): void {
  const logger = new DefaultLogger("WARN", ({ message, meta }) => {
    if (meta?.sdkComponent === "worker" && meta.error) warn?.(`${message}: ${messageOf(meta.error)}`);
  });
  try {
    Runtime.install({ logger, shutdownSignals: [], telemetryOptions: { logging: { filter: "ERROR", forward: {} } } });
  } catch (error) {
    // A process has one runtime, which an earlier worker or the program itself may have installed.
    if (!(error instanceof IllegalStateError)) throw error;
  }
}
