import type { ErrorCode, Usage } from "@orchestra/core";
import type { Aggregate, Standing } from "../ranking/aggregate.ts";

/** The model that wrote something. */
export interface Author {
  /** As it was named, or the fallback that answered for it. */
  readonly model: string;
  /** Its name for display. */
  readonly modelName: string;
}

/** One member's answer. */
export interface Assessment<Value = unknown> extends Author {
  /** The answer. With `output: "text"` it is a string. */
  readonly resultJson: Value;
  /** What the reviews and the ranking call it, such as `"Assessment A"`. */
  readonly label: string;
  /** Its author's index in `councilModels`, or `null` for an existing result from outside the council. */
  readonly seat: number | null;
  /** A text that stops at the token limit. */
  readonly truncated: boolean;
}

/** One member's review of all the answers. */
export interface PeerReview extends Author {
  /** The review, with the labels of `assessments` in place of those that the reviewer saw. */
  readonly reviewText: string;
  /** Labels, best first. Empty if the ballot could not be read. */
  readonly parsedRanking: readonly string[];
  /** The reviewer's index in `councilModels`. */
  readonly seat: number;
  /** The assessments in the order that it saw them, as Assessment A, B and so on. */
  readonly shownOrder: readonly string[];
  /** The review as it was written. */
  readonly originalText: string;
  /** It was asked for its ballot a second time. Both texts then end with that reply. */
  readonly askedAgain: boolean;
}

/** What a model does in a council. */
export type Role = "member" | "chairman" | "deputy";

/** Something that went wrong in a council. */
export interface Failure {
  /** 1 for answering, 2 for reviewing, 3 for the chairman. */
  readonly stage: 1 | 2 | 3;
  /** `null` if a function of the caller's failed. */
  readonly model: string | null;
  /** What programs branch on. */
  readonly code: ErrorCode;
  /** What happened, and what to do about it. */
  readonly message: string;
  /** The HTTP status, where there was one. */
  readonly status: number | null;
}

/** Usage in all and by stage. */
export interface StagedUsage {
  /** The three stages together. */
  readonly total: Usage;
  /** The answers. */
  readonly stage1: Usage;
  /** The reviews. */
  readonly stage2: Usage;
  /** The chairman, and any deputy. */
  readonly stage3: Usage;
}

/** What this run spent. */
export interface CouncilUsage extends StagedUsage {
  /** What earlier runs had spent on the calls that were taken from the journal or the answer store. */
  readonly reused: Usage;
  /** The part of `reused` that came from the answer store. Absent if none did. */
  readonly fromStore?: Usage;
  /** The members in order, then the chairman and any deputy. */
  readonly bySeat: readonly (StagedUsage & { readonly model: string; readonly role: Role })[];
}

/** How a council came to its result. */
export interface CouncilMeta extends Omit<Aggregate, "rankings"> {
  /** As requested, those that failed included. */
  readonly councilModels: readonly string[];
  /** As requested. `writtenBy` says who wrote the result. */
  readonly chairmanModel: string;
  /** The answers' time, from the first call's start to the last call's end. */
  readonly stage1Ms: number;
  /** The reviews' time. */
  readonly stage2Ms: number;
  /** The chairman's time. */
  readonly stage3Ms: number;
  /** The sum of the three. */
  readonly totalMs: number;
  /** The author of `existingResult`, if there was one. */
  readonly reusedModel: string | null;
  /** The answers, best first. Empty if no ballot could be read. */
  readonly aggregateRankings: readonly (Standing & Author)[];
  /** No chairman or deputy gave a result, so `finalResult` is the top-ranked answer. */
  readonly stage3Fallback: boolean;
  /** Something failed, or was cut at the token limit. The result may still be whole. */
  readonly degraded: boolean;
  /** No more than half of the members gave a whole answer, or `finalResult` is truncated. */
  readonly partial: boolean;
  /** What a partial result lacks, in words. Otherwise empty. */
  readonly missing: readonly string[];
  /** Who really wrote `finalResult`. A member's answer has its label. */
  readonly writtenBy: Author & { readonly role: Role; readonly label: string | null };
  /** The answers agreed, so there was no review and no chairman. */
  readonly stoppedEarly: boolean;
  /** `finalResult` is a text that stops at the token limit. */
  readonly truncated: boolean;
  /** Each with its stage and cause. */
  readonly failures: readonly Failure[];
  /** Tokens and cost, by stage and by participant. */
  readonly usage: CouncilUsage;
}

/** A council's result, and all that led to it. */
export interface CouncilResult<Value = unknown> {
  /** What the chairman wrote, in the shape of the answers. */
  readonly finalResult: Value;
  /** The answers that were given. */
  readonly assessments: readonly Assessment<Value>[];
  /** The reviews that were given. */
  readonly peerReviews: readonly PeerReview[];
  /** The ranking, the failures, the times and the cost. */
  readonly meta: CouncilMeta;
}
