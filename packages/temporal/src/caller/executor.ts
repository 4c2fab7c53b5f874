import { OrchestraError } from "@orchestra/core";
import { checkOptions, is } from "@orchestra/core/internal";
import type { Executor, Invocation } from "@orchestra/runtime";
import { placementOf } from "@orchestra/store/internal";
import { connectionSettings } from "../connection/settings.ts";
import { WorkflowClient } from "../connection/workflow-client.ts";
import { storeFolderOf } from "../state/shared-store.ts";
import { DETACHED, openExecution } from "./execution.ts";
import { openPool } from "./worker-pool.ts";

/** Where runs are sent. The namespace, TLS and API key come from `TEMPORAL_*` variables or `temporal.toml`. */
export interface TemporalOptions {
  /** The Temporal server, such as `localhost:7233`. */
  readonly address: string;
  /** The folder that the caller and all workers share. Default: `.orchestra/store`, or that of the run to follow. */
  readonly store?: string;
}

/** Give it to `invoke`, `resume`, `map` or `mapTable` as `executor`. It holds no connection between runs. */
export interface TemporalExecutor extends Executor {
  /**
   * Stops following a run that was started with this executor, and leaves it to the workers. Resolves once Temporal
   * has the run and its `answers`. Do not await `finished` as well: call `resume` later to collect the results.
   */
  detach(invocation: Invocation<unknown>): Promise<void>;
}

const OPTIONS = is.objectWith<TemporalOptions>({ address: is.string, store: is.string }, ["address"]);

/** The workers would run without these options of a run. */
const IN_PROCESS_ONLY = ["budget", "layers"] as const;

/** Has the tasks of an ensemble's file carried out by Temporal's workers. The run is stored here like any other. */
export function temporalExecutor(options: TemporalOptions): TemporalExecutor {
  checkOptions("temporalExecutor()", options, OPTIONS);
  const detaching = new Set<string>();
  return {
    async open(run) {
      const local = IN_PROCESS_ONLY.find((name) => run.options[name] !== undefined);
      if (local) {
        const message = `The option "${local}" cannot be used on Temporal, as it exists only in this process.`;
        throw new OrchestraError("invalid_configuration", `${message} Leave it out.`);
      }
      const earlier = placementOf(run.folder);
      const storeFolder = storeFolderOf(run.project, options.store ?? earlier?.store);
      const isDetached = (): boolean => detaching.has(run.folder);
      const client = await WorkflowClient.connect(
        connectionSettings(options.address, run.project.env, earlier?.namespace),
      );
      return client.closeOnError(openExecution(run, client, { storeFolder, earlier, isDetached }));
    },
    async openPool(run) {
      const client = await WorkflowClient.connect(connectionSettings(options.address, run.project.env));
      return client.closeOnError(openPool(run, client, storeFolderOf(run.project, options.store)));
    },
    async detach({ folder, finished }) {
      detaching.add(folder);
      try {
        await finished;
      } catch (error) {
        if (error !== DETACHED) throw error;
      } finally {
        detaching.delete(folder);
      }
    },
  };
}
