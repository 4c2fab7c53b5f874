// For the runtime, which stores evaluations and reads scorers from a project. Nothing here is promised to users.

export { earlierTimes } from "./latency.ts";
export { type PreparedEvaluation, prepareEvaluation } from "./prepare.ts";
export { matchScorer } from "./scoring/match-scorer.ts";
export type { Scorer } from "./scoring/scorer.ts";
export { judgeScorer, taskScorer } from "./scoring/task-scorer.ts";
