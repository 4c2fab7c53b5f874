export { type Answer, type AskModelOptions, askModel } from "./ask-model.ts";
export { council } from "./council-agent.ts";
export { describeDegradation } from "./degradation.ts";
export { councilDocument } from "./document.ts";
export type { Member, SeatSettings } from "./members/member.ts";
export { QuorumError } from "./protocol/quorum-error.ts";
export type {
  Assessment,
  Author,
  CouncilMeta,
  CouncilResult,
  CouncilUsage,
  Failure,
  PeerReview,
  Role,
  StagedUsage,
} from "./protocol/result.ts";
export type { CouncilSettings, Deliberation, Output } from "./protocol/settings.ts";
export {
  type Aggregate,
  type AggregationOptions,
  type Aggregator,
  aggregateRankings,
  type Ballot,
  type Standing,
} from "./ranking/aggregate.ts";
export type { HeadToHead } from "./ranking/head-to-head.ts";
export { parseRanking } from "./ranking/parse-ranking.ts";
export { DEFAULT_MEMBERS, displayName, KNOWN_MODELS, type ListedModel } from "./registry/known-models.ts";
export { discoverModels, fetchPrices, type ListOptions, type PricedModel } from "./registry/openrouter-list.ts";
export { type CouncilOptions, runCouncil } from "./run-council.ts";
