export { type TemporalExecutor, type TemporalOptions, temporalExecutor } from "./caller/executor.ts";
export { type RunWorkerOptions, runWorker, type WorkerInfo } from "./worker/run-worker.ts";
