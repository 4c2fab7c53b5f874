import { mkdirSync, readdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import {
  type ErrorCode,
  type ErrorDetails,
  type ModelEvent,
  type ModelRequest,
  OrchestraError,
  type Outcome,
  stringifyJson,
} from "@orchestra/core";
import type { Ending, Leaf, TaskEvent, TaskInput, Work } from "@orchestra/core/extend";
import { type Graph, nestedEnsemble } from "@orchestra/core/internal";
import { readValues, type SharedStore } from "./shared-store.ts";

/** One piece of a map's work. `leaf` is a position in `leavesOf`, and `rank` one in that leaf's chain of models. */
export type Job = { readonly leaf: number; readonly path: string } & (
  | { readonly rank: number; readonly request: Omit<ModelRequest, "signal"> }
  | { readonly input: Omit<TaskInput, "dependencies">; readonly dependencies: readonly (readonly [string, Outcome])[] }
);

/** What became of a job. */
export interface JobResult {
  /** A script's. A model's has no value, and is a failure if its stream threw. */
  readonly ending:
    | Exclude<Ending, { status: "failed" }>
    | (Omit<Ending & { status: "failed" }, "error"> & { readonly error: SentError });
  /** What a model's stream yielded. */
  readonly stream?: readonly ModelEvent[];
  readonly warnings?: readonly TaskEvent[];
  /** Who did it, and how many jobs that worker takes at once. */
  readonly worker?: { readonly id: string; readonly slots: number };
}

type SentError = Omit<ErrorDetails, "cause"> & { readonly code: ErrorCode; readonly message: string };

/** An error's own JSON leaves out whether and when to retry, which the caller needs. */
export function failedJob({ code, message, status, retryable, retryAfterMs }: OrchestraError): JobResult {
  return { ending: { status: "failed", error: { code, message, status, retryable, retryAfterMs } } };
}

export const errorOf = ({ code, message, ...details }: SentError): OrchestraError =>
  new OrchestraError(code, message, details);

/** Its call may have been billed, so a cap counts it. A model is asked again, and a script is not. */
export const LOST = new OrchestraError("incomplete", "The worker that had it was lost.", { retryable: true });

/** A graph's leaves, in an order that is the same on every machine. */
export function leavesOf(graph: Graph): Leaf[] {
  const reached = new Set<Work>([nestedEnsemble(graph)]);
  for (const work of reached) if ("expand" in work) for (const part of work.parts ?? []) reached.add(part.work);
  return [...reached].filter((work) => "run" in work);
}

const isAbsent = (error: unknown): boolean => (error as NodeJS.ErrnoException).code === "ENOENT";

/** A map's jobs in the shared folder. A job moves from `open` to `taken` once, which is why none is done twice. */
export class JobFiles {
  constructor(private readonly store: SharedStore) {}

  create(): void {
    for (const state of ["open", "taken", "done"]) mkdirSync(join(this.store.folder, state));
  }

  post(id: number, job: Job): void {
    writeFileSync(this.#file("open", id), stringifyJson(job));
  }

  /** `undefined` if somebody has taken it already. */
  take(id: number): Job | undefined {
    try {
      renameSync(this.#file("open", id), this.#file("taken", id));
    } catch (error) {
      if (isAbsent(error)) return undefined;
      throw error;
    }
    return readValues<Job>(this.#file("taken", id))?.[0];
  }

  /** Does nothing if the job has a result already, or the map is over. */
  finish(id: number, result: JobResult): void {
    const [taken, whole] = [this.#file("taken", id), `${this.#file("taken", id)}.${crypto.randomUUID()}`];
    try {
      // Of a worker that was taken for lost and the one that says so, only the first gets past this.
      renameSync(taken, whole);
      writeFileSync(whole, stringifyJson(result));
      renameSync(whole, this.#file("done", id));
    } catch (error) {
      if (!isAbsent(error)) throw error;
    }
  }

  /** Reads and removes the results that have come. */
  *collect(): Generator<[id: number, result: JobResult]> {
    for (const id of readdirSync(join(this.store.folder, "done")).map(Number)) {
      const [result] = readValues<JobResult>(this.#file("done", id)) ?? [];
      rmSync(this.#file("done", id));
      if (result) yield [id, result];
    }
  }

  #file(state: "open" | "taken" | "done", id: number): string {
    return join(this.store.folder, state, String(id));
  }
}
