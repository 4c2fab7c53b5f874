import type { AgentContext, OutputSchema } from "@orchestra/core";
import type { Member } from "../members/member.ts";
import type { ModelAccess } from "../members/model-names.ts";
import type { AggregationOptions } from "../ranking/aggregate.ts";
import type { Assessment, CouncilMeta, PeerReview } from "./result.ts";

/** The shape of an answer: a schema, `"json"` for an object of any shape, or `"text"`. */
export type Output = OutputSchema | "json" | "text";

/** An answer's type under an `output` option. */
export type ValueOf<Given extends Output> =
  Given extends OutputSchema<infer Value> ? Value : Given extends "text" ? string : Record<string, unknown>;

/** All that the council has done before the chairman. It holds the models' names, which the default prompt leaves out. */
export interface Deliberation<Value = unknown> {
  /** The question. */
  readonly prompt: string;
  /** The answers that were given. */
  readonly assessments: readonly Assessment<Value>[];
  /** The reviews that were given. */
  readonly peerReviews: readonly PeerReview[];
  /** The answers, best first. */
  readonly aggregateRankings: CouncilMeta["aggregateRankings"];
}

/** A council's models, and its rules. */
export interface CouncilSettings<Given extends Output = "json"> extends AggregationOptions, ModelAccess {
  /** One model may be listed several times. */
  readonly members: readonly Member[];
  /** Default: the first member. */
  readonly chairman?: Member;
  /** Asked if the chairman fails. */
  readonly deputy?: Member;
  /** The task's system prompt, which the reviewers and the chairman are shown too. In `council()` it may be a function. */
  readonly system?: string | ((context: AgentContext) => string);
  /** Builds the question, in place of the input and the dependencies' answers. */
  readonly prompt?: (context: AgentContext) => string;
  /** A schema, `"text"`, or `"json"` for an object of any shape, which is the default. */
  readonly output?: Given;
  /** For each call. Default: each model's own limit. */
  readonly maxTokens?: number;
  /** Default: each vendor's. */
  readonly temperature?: number;
  /** For each call. Default: the run's. */
  readonly timeoutMs?: number;
  /** The fewest answers to go on with. Default: 1. */
  readonly quorum?: number;
  /** Ends after stage 1 if the answers are equal, are equal in these keys, or satisfy this function. */
  readonly stopOnAgreement?: boolean | readonly string[] | ((answers: readonly ValueOf<Given>[]) => boolean);
  /** The reviewers' system prompt. They are still given the task and asked for a ranking. */
  readonly reviewSystem?: string;
  /** Builds the chairman's message. */
  readonly chairmanPrompt?: (deliberation: Deliberation<ValueOf<Given>>) => string;
}

/** An answer that is already at hand. */
export interface ExistingAnswer {
  readonly value: unknown;
  readonly model: string;
}
