import type { Gate } from "@orchestra/core/internal";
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
  readonly accept?: "agree" | "valid" | { readonly gate: Gate; readonly threshold: number };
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

/** What the written ensemble answers and costs, if its models give these replies to this text. */
export function answerOf(
  { tiers }: Candidate,
  _text: string,
  replyOf: (model: string) => SearchReply,
): CandidateAnswer {
  let cost = 0;
  let earlier: (SearchReply & { model: string; weight: number })[] = [];
  for (const [at, { models, weights, countEarlier, accept }] of tiers.entries()) {
    const own = models.map((model, index) => ({ ...replyOf(model), model, weight: weights?.[index] ?? 1 }));
    for (const reply of own) cost += reply.cost;
    earlier = [...own, ...earlier];
    const replies = countEarlier ? earlier : own;
    const votes = (answer?: string): number =>
      replies.reduce((sum, r) => sum + (r.answer === answer ? r.weight : 0), 0);
    const [first] = replies.filter((r) => r.answer !== undefined).sort((a, b) => votes(b.answer) - votes(a.answer));
    const taken = accept ? first : (first ?? replies.find(({ failed }) => !failed));
    const agrees = accept !== "agree" || replies.every(({ answer }) => answer === first?.answer);
    if (taken && agrees) return { model: taken.model, answer: taken.answer, tier: at + 1, cost };
  }
  return { model: undefined, answer: undefined, tier: tiers.length, cost };
}
