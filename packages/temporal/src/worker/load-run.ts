import { hostname } from "node:os";
import { setImmediate } from "node:timers/promises";
import { type Capacity, isOrchestraError, OrchestraError } from "@orchestra/core";
import { type Graph, nestedEnsemble } from "@orchestra/core/internal";
import {
  isCapped,
  JournalCache,
  Meter,
  nestsCaps,
  Resources,
  resolveLimits,
  type Services,
  type SlotTable,
} from "@orchestra/core/internal/driving";
import { fileJournal } from "@orchestra/core/node";
import { listNames } from "@orchestra/core/report";
import type { Project } from "@orchestra/project";
import { reloadEnsemble } from "@orchestra/project/internal";
import { differences, manifestOf } from "../state/manifest.ts";
import { type Change, Replica } from "../state/replica.ts";
import { type RunRequest, readRequest } from "../state/request.ts";
import { readValues, type SharedStore } from "../state/shared-store.ts";
import { RemoteLedger } from "./remote-ledger.ts";

/** What the runs on one worker share. */
export interface WorkerContext {
  /** Called for each run, so that the project's files can change while the worker stays up. */
  openProject(): Project;
  readonly slots: SlotTable;
  readonly capacity: Capacity;
  readonly warn?: (message: string) => void;
}

/** A run in a worker's memory. */
export interface LoadedRun {
  readonly store: SharedStore;
  readonly request: RunRequest;
  readonly graph: Graph;
  readonly replica: Replica;
  readonly services: Omit<Services, "questions"> & { readonly cache: JournalCache };
  readonly ledger: RemoteLedger;
  /** Whether it continues runs that have something to reuse. */
  readonly hasPast: boolean;
  /** Whether it has a cap, or nests an ensemble that has one. */
  readonly hasCaps: boolean;
  /** The replica has changes that never reached the store, so the run must be loaded again. */
  hasDiverged?: boolean;
}

const workerError = (fault: string): OrchestraError =>
  new OrchestraError("invalid_configuration", `The worker ${process.pid} on ${hostname()} ${fault}`);

/** Loads a run from the worker's own project, and refuses it unless that is the same as the caller's. */
export async function loadRun(store: SharedStore, worker: WorkerContext): Promise<LoadedRun> {
  const request = readRequest(store, "Run one release of Orchestra on every machine.");
  if (!request) {
    const remedy = "Give the caller and every worker one shared folder, with --store or ORCHESTRA_STORE";
    throw workerError(`does not find the run in its store, ${store.root}. ${remedy}.`);
  }
  const { project, graph } = await loadGraph(request, worker);
  const own = manifestOf(graph);
  const ensembles = differences(own.ensembles, request.manifest.ensembles);
  const changed = ensembles.length > 0 ? ensembles : differences(own.leaves, request.manifest.leaves);
  if (changed.length > 0) {
    throw workerError(
      `differs from the caller in ${listNames(changed, 5)}. Copy the caller's files to ${project.root}, or stop it.`,
    );
  }

  const cache = new JournalCache(false);
  await cache.read(fileJournal(store.pastFile), request.rerun);
  const limits = resolveLimits({ ...request.limits, rates: project.settings.rates });
  const ledger = new RemoteLedger();
  const root = nestedEnsemble(graph);
  const earlier = await cache.history.spending.on(request.input, root);
  const meter = new Meter(limits, { earlier, ledger, capacity: worker.capacity });
  const services = { limits, slots: worker.slots, cache, meter, resources: new Resources() };
  const replica = new Replica(graph, request);
  const hasCaps = isCapped(limits) || nestsCaps(root);
  return { store, request, graph, replica, services, ledger, hasPast: store.hasPast, hasCaps };
}

async function loadGraph({ source }: RunRequest, worker: WorkerContext): Promise<{ project: Project; graph: Graph }> {
  try {
    const project = worker.openProject();
    return { project, graph: (await reloadEnsemble(project, source)).graph };
  } catch (error) {
    if (!isOrchestraError(error)) throw error;
    // A fault quotes its file's line, which may hold a prompt or a key, and what is thrown enters the history.
    worker.warn?.(error.message);
    throw workerError(`cannot load "${source.name}", and its output says why. Give it the caller's project.`);
  }
}

/** Applies the stored steps up to this one. */
export async function catchUp({ replica, store }: LoadedRun, step: number): Promise<void> {
  while (replica.step < step) {
    const file = store.stepFile(replica.step + 1);
    const changes = readValues<Change>(file);
    if (!changes) {
      throw new OrchestraError("storage", `${file} is missing. Every worker must see the others' files at once.`);
    }
    for (const change of changes) replica.apply(change);
    // Heartbeats must go on while a worker that joins late reads a long run.
    if (++replica.step < step) await setImmediate();
  }
}
