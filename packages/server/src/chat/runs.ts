import { isOrchestraError } from "@orchestra/core";
import { type Invocation, invoke, type LoadedEnsemble, type Project } from "@orchestra/runtime";
import { ApiError } from "./api-error.ts";
import type { Given } from "./conversation.ts";
import { type Ended, shuttingDown } from "./failure.ts";
import { type QueueLimits, RequestQueue } from "./queue.ts";

/** What each run of a server may spend, and who hears of it. */
export interface RunPolicy extends QueueLimits {
  /** US dollars, for each request. An ensemble's own cap holds too. */
  readonly maxCost?: number;
  /** The same in tokens. */
  readonly maxTokensTotal?: number;
  /** Hears of each run before its first event. If the run is then refused, its `finished` rejects. */
  readonly onRun?: (invocation: Invocation) => void;
}

export interface ChatRun extends Pick<Invocation, "id" | "run" | "started"> {
  readonly ended: Promise<Ended>;
}

/** The runs that a server has in progress. */
export class Runs {
  readonly #running = new Set<Promise<unknown>>();
  readonly #queue: RequestQueue;

  constructor(private readonly policy: RunPolicy) {
    this.#queue = new RequestQueue(policy);
  }

  /** Starts the run once it has its turn, unless the client has gone by then. `bytes` is the size of the request. */
  async start(
    project: Project,
    ensemble: LoadedEnsemble,
    given: Given,
    bytes: number,
    signal: AbortSignal,
  ): Promise<ChatRun> {
    const endTurn = await this.#queue.turn(bytes, signal);
    try {
      const run = this.#begin(project, ensemble, given, signal);
      run.ended.then(endTurn, endTurn);
      return run;
    } catch (error) {
      endTurn();
      const isTooLarge = isOrchestraError(error) && error.code === "limit_exceeded";
      throw isTooLarge ? new ApiError(413, "input_too_large", error.message) : error;
    }
  }

  #begin(project: Project, ensemble: LoadedEnsemble, given: Given, signal: AbortSignal): ChatRun {
    if (signal.aborted) throw shuttingDown();
    const invocation = invoke(project, ensemble, {
      ...given,
      signal,
      maxCost: lower(this.policy.maxCost, ensemble.maxCost),
      maxTokensTotal: lower(this.policy.maxTokensTotal, ensemble.maxTokensTotal),
    });
    const { id, run, started, finished } = invocation;
    const release = (): void => void this.#running.delete(settled);
    const settled = finished.then(release, release);
    this.#running.add(settled);

    let ranScript = false;
    run.on("task-start", ({ kind }) => (ranScript ||= kind === "script"));
    this.policy.onRun?.(invocation);
    return { id, run, started, ended: finished.then((end) => ({ ...end, ranScript })) };
  }

  /** Resolves once those that are in progress have saved their records. */
  async drain(): Promise<void> {
    await Promise.all(this.#running);
  }
}

/** Undefined leaves the ensemble's cap in force. */
function lower(server: number | undefined, own = Number.POSITIVE_INFINITY): number | undefined {
  return server !== undefined && server < own ? server : undefined;
}
