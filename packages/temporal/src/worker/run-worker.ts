import { sharedCapacity } from "@orchestra/core";
import { checkOptions, is } from "@orchestra/core/internal";
import { resolveLimits, SlotTable } from "@orchestra/core/internal/driving";
import { openProject } from "@orchestra/project";
import type { ProjectOptions } from "@orchestra/runtime";
import { connectionSettings } from "../connection/settings.ts";
import { WorkflowClient } from "../connection/workflow-client.ts";
import { DEFAULT_QUEUE } from "../state/queues.ts";
import { SharedStore, storeFolderOf } from "../state/shared-store.ts";
import { activitiesOf } from "./activities.ts";
import { loadRun } from "./load-run.ts";
import { RunCache } from "./run-cache.ts";

const TEMPORAL_SECRETS = /^TEMPORAL_(API_KEY|TLS_CLIENT_KEY_DATA|CODEC_AUTH|GRPC_META_.*)$/;

/** What a worker serves, and where its copy of the project is. */
export interface RunWorkerOptions extends Pick<ProjectOptions, "cwd" | "env" | "loadLocal"> {
  /** The Temporal server, such as `localhost:7233`. */
  readonly address: string;
  /** The folder that the caller and all workers share. Default: `.orchestra/store`. */
  readonly store?: string;
  /** The values of `task_queue` that it serves. Default: `["default"]`. */
  readonly queues?: readonly string[];
  /** Tasks at once, for each queue. Default: 4. */
  readonly slots?: number;
  /** Stops the worker. The tasks in flight get 30 seconds to end, and then go to other workers. */
  readonly signal?: AbortSignal;
  /** Called once it takes tasks. */
  readonly onReady?: (worker: WorkerInfo) => void;
  /** Called with the workflow's id when it joins a run. */
  readonly onRun?: (workflowId: string) => void;
  /** Called with Temporal's warnings, and with the faults in the worker's files, which callers are not shown. */
  readonly onWarning?: (message: string) => void;
}

/** A worker's settings, with the defaults filled in. */
export interface WorkerInfo {
  /** Temporal's namespace. */
  readonly namespace: string;
  /** The queues that it serves. */
  readonly queues: readonly string[];
  /** The folder that holds its `.orchestra/`. */
  readonly root: string;
  /** The shared folder. */
  readonly store: string;
}

const isNameList = (value: unknown): boolean =>
  Array.isArray(value) && value.length > 0 && value.every((name) => typeof name === "string");

const OPTIONS = is.objectWith<RunWorkerOptions>(
  {
    address: is.string,
    store: is.string,
    queues: is.satisfying("a list of one or more names", isNameList),
    slots: is.wholeNumber(1),
    signal: is.signal,
    cwd: is.string,
    env: is.object,
    loadLocal: is.function,
    onReady: is.function,
    onRun: is.function,
    onWarning: is.function,
  },
  ["address"],
);

/**
 * Carries out the tasks of runs on Temporal, as `orchestra worker` does, and resolves once `signal` has stopped it.
 * It deletes Temporal's credentials from `process.env`, so that no script inherits them.
 */
export async function runWorker(options: RunWorkerOptions): Promise<void> {
  checkOptions("runWorker()", options, OPTIONS);
  const { address, cwd, env, loadLocal, slots = 4, signal, onWarning: warn } = options;
  const settings = connectionSettings(address, env ?? process.env);
  for (const name of Object.keys(process.env)) if (TEMPORAL_SECRETS.test(name)) delete process.env[name];

  const open = () => openProject({ cwd, env, loadLocal });
  const project = open();
  const { limits } = project.settings;
  const slotTable = new SlotTable(resolveLimits({ ...limits, maxConcurrent: limits.maxConcurrent || undefined }));
  const context = { openProject: open, slots: slotTable, capacity: sharedCapacity(), warn };
  const store = storeFolderOf(project, options.store);
  const runs = new RunCache((id) => {
    options.onRun?.(id);
    return loadRun(new SharedStore(store, id), context);
  });

  // The client says more plainly than the worker what is wrong with a server.
  await (await WorkflowClient.connect(settings)).close();
  // Temporal's native worker is slow to load, and a caller does not need it.
  const { pollQueues } = await import("./poll-queues.ts");
  const queues = [...new Set(options.queues ?? [DEFAULT_QUEUE])];
  const onReady = () => options.onReady?.({ namespace: settings.namespace, queues, root: project.root, store });
  await pollQueues(settings, activitiesOf(runs, { store, slots }), { queues, slots, signal, onReady, warn }).finally(
    () => runs.close(),
  );
}
