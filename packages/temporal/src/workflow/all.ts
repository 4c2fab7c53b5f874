export { ensembleRun } from "./ensemble-run.ts";
export { poolJobs } from "./pool-jobs.ts";
