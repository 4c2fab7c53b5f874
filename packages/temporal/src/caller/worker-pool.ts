import type { Model, ModelRequest, RunOptions } from "@orchestra/core";
import type { Ending, Layer, Leaf } from "@orchestra/core/extend";
import { NO_SPEND, resolveLimits } from "@orchestra/core/internal/driving";
import type { PoolRun, WorkerPool } from "@orchestra/runtime";
import type { WorkflowClient } from "../connection/workflow-client.ts";
import { errorOf, type JobResult, leavesOf } from "../state/jobs.ts";
import { manifestOf } from "../state/manifest.ts";
import { DEFAULT_QUEUE, queueOf } from "../state/queues.ts";
import { type RunRequest, writeRequest } from "../state/request.ts";
import { SharedStore } from "../state/shared-store.ts";
import { JobQueue } from "./job-queue.ts";
import { placeRun } from "./new-run.ts";

/** The most jobs that are out at once for one provider, or for scripts, unless the configuration says fewer. */
const MOST_AT_ONCE = 500;

/** A job's time is kept by its worker, as waiting for one is not the agent's fault. */
const NO_TIMEOUT = Number.POSITIVE_INFINITY;

/** Has workers make a map's requests to models and run its scripts. All else stays with the caller. */
export async function openPool(run: PoolRun, client: WorkflowClient, storeFolder: string): Promise<WorkerPool> {
  const { graph, source } = run.ensemble;
  const store = new SharedStore(storeFolder, (await placeRun(run, client, storeFolder)).workflow_id);
  const limits = resolveLimits(run.limits as RunOptions);
  store.create();
  store.supersede(run.id);
  const blank = { input: "", attachments: [], answers: {}, rerun: [], spent: NO_SPEND, startedAt: Date.now() };
  writeRequest(store, { ...blank, source: source as RunRequest["source"], manifest: manifestOf(graph), limits });
  const jobs = new JobQueue(client, store, run.warn);
  const leaves = leavesOf(graph);

  /** The same model to caps, rates and the answer store. It needs no key here. */
  async function atWorkers(model: Model, leaf: number, rank: number): Promise<Model> {
    await model.loadPrice?.();
    return {
      ...model,
      maxConcurrent: MOST_AT_ONCE,
      prepare: undefined,
      weights: model.weights && (async () => "a worker's"),
      async *stream({ signal, timeoutMs: _, ...request }) {
        const { path, timeoutMs } = calls.get(request.messages) as Call;
        const job = { leaf, rank, path, request: { ...request, timeoutMs } };
        const result = await jobs.run(job, queueOf(leaves[leaf] as Leaf), signal);
        yield* (result.warnings ?? []).filter((event) => event.type === "warning");
        yield* result.stream ?? [];
        if (result.ending.status === "failed") throw errorOf(result.ending.error);
      },
    };
  }

  const calls = new WeakMap<ModelRequest["messages"], Call>();
  const places = new Map<Model, () => Promise<Model>>();
  for (const [leaf, { asks }] of leaves.entries()) {
    for (const [rank, { model }] of asks?.chain.entries() ?? []) {
      let remote: Promise<Model> | undefined;
      if (!places.has(model)) places.set(model, () => (remote ??= atWorkers(model, leaf, rank)));
    }
  }
  const layer: Layer = async (request, next, { agent }) => {
    const model = await places.get(request.model)?.();
    if (!model) return next(request);
    calls.set(request.messages, { path: agent, timeoutMs: request.timeoutMs ?? limits.timeoutMs });
    return next({ ...request, model, timeoutMs: NO_TIMEOUT });
  };

  return {
    layer,
    get slots() {
      return jobs.slots;
    },
    perform(work, { dependencies, ...input }, context) {
      const leaf = leaves.indexOf(work);
      if (leaf < 0 || work.kind !== "script" || "asksPerson" in work) return undefined;
      const job = { leaf, path: input.name, input, dependencies: [...dependencies] };
      return context.call({ pool: { name: "workers", size: MOST_AT_ONCE }, timeoutMs: NO_TIMEOUT }, async (stop) => {
        const result = await jobs.run(job, DEFAULT_QUEUE, stop.signal);
        for (const warning of result.warnings ?? []) context.emit(warning);
        return endingOf(result);
      });
    },
    close: () => jobs.close().finally(() => client.close()),
  };
}

/** What a model's stream is not told of its call. */
interface Call {
  readonly path: string;
  readonly timeoutMs: number;
}

const endingOf = ({ ending }: JobResult): Ending =>
  ending.status === "failed" ? { ...ending, error: errorOf(ending.error) } : ending;
