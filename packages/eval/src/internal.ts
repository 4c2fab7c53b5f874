// For the runtime, which stores evaluations and reads scorers from a project. Nothing here is promised to users.

export { withoutExpected } from "./case-row.ts";
export { checkCases } from "./evaluate.ts";
export { CASES, isScoreTask, nameCases, systemTask, taskLabel } from "./graph.ts";
export { earlierTimes } from "./latency.ts";
export { type PreparedEvaluation, prepareEvaluation } from "./prepare.ts";
export { matchScorer } from "./scoring/match-scorer.ts";
export type { Scorer } from "./scoring/scorer.ts";
export { judgeScorer, taskScorer } from "./scoring/task-scorer.ts";
export { answerOf } from "./search/candidate.ts";
export { FIRST_CASES, hopelessModels } from "./search/hopeless.ts";
export type { SearchGoal, SearchInput } from "./search/input.ts";
export type { SearchResult } from "./search/result.ts";
export { choiceFor, search } from "./search/search.ts";
export { wilsonInterval } from "./statistics.ts";
