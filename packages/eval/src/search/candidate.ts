import type { Gate } from "@orchestra/core";
import { dissentFrom, gateScore, groupByAnswer } from "@orchestra/core/internal";
import type { SearchReply } from "./input.ts";

/** A tier, with the keys of a cascade's. */
export interface CandidateTier {
  /** Their names. No model is in two tiers. */
  readonly models: readonly string[];
  /** How many votes each model's reply has. Default: 1 each. */
  readonly weights?: readonly number[];
  /** The replies of the earlier tiers count here too. */
  readonly countEarlier?: boolean;
  /** Only the last tier has none. */
  readonly accept?: "agree" | { readonly gate: Gate; readonly threshold: number };
}

/** A cascade. With one tier it is a vote, and with one model it is that model alone. */
export interface Candidate {
  /** In the order in which they are asked. */
  readonly tiers: readonly CandidateTier[];
}

/** What a candidate does with one case. */
export interface CandidateAnswer {
  /** The model whose reply it returns. Absent if it fails. */
  readonly model: string | undefined;
  /** That reply's answer. */
  readonly answer: string | undefined;
  /** The last tier that was asked, from 1. */
  readonly tier: number;
  /** Of all the models that were asked. */
  readonly cost: number;
}

type Ballot = SearchReply & { readonly model: string; readonly weight: number };

/** What the written ensemble answers and costs, if its models give these replies to this text. */
export function answerOf({ tiers }: Candidate, text: string, replyOf: (model: string) => SearchReply): CandidateAnswer {
  let cost = 0;
  const earlier: Ballot[] = [];
  for (const [before, { models, weights, countEarlier, accept }] of tiers.entries()) {
    const own = models.map((model, at) => ({ ...replyOf(model), model, weight: weights?.[at] ?? 1 }));
    for (const reply of own) cost += reply.cost;
    if (!accept && own.every(({ failed }) => failed)) break;
    const taken = accepted(countEarlier ? [...own, ...earlier] : own, accept, text);
    if (taken) return { model: taken.model, answer: taken.answer, tier: before + 1, cost };
    earlier.unshift(...own);
  }
  return { model: undefined, answer: undefined, tier: tiers.length, cost };
}

function accepted(replies: readonly Ballot[], accept: CandidateTier["accept"], text: string): Ballot | undefined {
  const [leading] = groupByAnswer(replies);
  if (!accept) return leading?.[0] ?? replies.find(({ failed }) => !failed);
  if (!leading) return undefined;
  if (accept === "agree") return leading.length === replies.length ? leading[0] : undefined;
  return gateScore(accept.gate, text, dissentFrom(leading, replies)) <= accept.threshold ? leading[0] : undefined;
}
