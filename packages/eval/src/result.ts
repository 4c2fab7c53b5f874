import type { Usage } from "@orchestra/core";
import type { Interval } from "./statistics.ts";

/** How an ensemble and its rivals did. Shares are from 0 to 1; intervals are 95%. */
export interface Evaluation {
  /** The ensemble's name or, if only models were compared, the first one's. */
  readonly ensemble: string;
  /** `unscored`: it ran to its end, but some answer could not be scored. */
  readonly status: "completed" | "unscored" | "stopped" | "cancelled";
  /** How many cases there were. */
  readonly caseCount: number;
  /** As `--score` spells it, with what a judge cost. No system's figures include that. */
  readonly score: {
    readonly method: string;
    readonly modelJudged: boolean;
    /** Of a scoring script's text, or a judge's model and instructions. It changes when they do. */
    readonly digest?: string;
  } & EvaluationUsage;
  /** What this run really spent. The systems' figures are of each alone, so they count a shared answer for each. */
  readonly paid: EvaluationUsage;
  /** The calls that the answer store answered in this run, and what that saved. */
  readonly fromStore: EvaluationUsage;
  /** The ensemble first. */
  readonly systems: readonly SystemScore[];
  /** With the most accurate of the other systems. `null` if none answered a case that the ensemble finished. */
  readonly comparison: Comparison | null;
  /** Each case, with the answer of every system. */
  readonly cases: readonly CaseResult[];
}

/** How one system did. Its usage includes what earlier runs spent on the results that were reused. */
export interface SystemScore extends EvaluationUsage {
  /** The name of the ensemble or the model. */
  readonly name: string;
  /** `baseline` is one of the ensemble's models alone; `against` was named by the caller. */
  readonly role: "ensemble" | "baseline" | "against";
  /** The provider and id, if the system is one model. */
  readonly model?: string;
  /** The system prompt that a model alone was given. */
  readonly systemPrompt?: string;
  /** The agent whose system prompt, wording or schema a model alone was given. */
  readonly instructionsFrom?: string;
  /** The cases that it got right. */
  readonly correct: number;
  /** The cases that are correct, wrong or failed. */
  readonly total: number;
  /** The cases that it gave no whole answer to. */
  readonly failed: number;
  /** Of the failed cases, those in which an answer was cut off at a token limit. */
  readonly truncated: number;
  /** The cases that count neither way: unfinished or unscored. */
  readonly pending: number;
  /** `correct` over `total`, or `null` if that is 0. */
  readonly accuracy: number | null;
  /** Wilson's interval around `accuracy`. */
  readonly interval: Interval | null;
  /** Over the cases that it answered. */
  readonly latencyMs: { readonly median: number | null; readonly p95: number | null };
}

/** The ensemble compared with another system, over the cases that both finished. */
export interface Comparison {
  /** The other system's name. */
  readonly baseline: string;
  /** The cases that both finished. */
  readonly pairs: number;
  /** The cases that only the ensemble got right. */
  readonly wins: number;
  /** The cases that only the baseline got right. */
  readonly losses: number;
  /** The ensemble's accuracy minus the baseline's, from -1 to 1. */
  readonly difference: number;
  /** Around `difference`. */
  readonly interval: Interval;
  /** The chance of so large a difference between two systems that are equally good. */
  readonly pValue: number;
  /** These cases do not tell the two apart. */
  readonly withinNoise: boolean;
  /** The positions in `cases` of the wins and losses. */
  readonly differing: readonly number[];
}

/** One case, and how each system did on it. */
export interface CaseResult {
  /** The case's own, or its position from 1. */
  readonly id: string | number;
  /** What the systems were given. */
  readonly input: unknown;
  /** What their answers were compared with. */
  readonly expected: unknown;
  /** Of the row that the systems were given, if any. It tells apart cases with the same input. */
  readonly digest?: string;
  /** In the order of `systems`. */
  readonly results: readonly Attempt[];
}

/** How one system did on one case. */
export interface Attempt extends Pick<Usage, "calls" | "costUsd"> {
  /** The system's name. */
  readonly system: string;
  /** `failed` has no answer, or a partial one, and counts as wrong. `unscored` has an answer, but the scorer could not mark it. */
  readonly status: "correct" | "wrong" | "failed" | "unscored" | "unfinished";
  /** What the system answered. */
  readonly answer?: unknown;
  /** The part of the answer that was compared. */
  readonly picked?: string;
  /** The scorer's reason, or the error. */
  readonly reason?: string;
  /** It failed because an answer was cut off at a token limit. */
  readonly truncated?: true;
  /** Its answer is whole, although one of its agents failed. */
  readonly partial?: true;
  /** `null` if unknown. */
  readonly latencyMs: number | null;
}

/** What a system or a judge used. */
export interface EvaluationUsage extends Pick<Usage, "calls" | "inputTokens" | "outputTokens" | "costUsd"> {
  /** Input and output together. */
  readonly totalTokens: number;
  /** Some call's price is unknown, so the cost is a lower bound. */
  readonly costIncomplete: boolean;
}
