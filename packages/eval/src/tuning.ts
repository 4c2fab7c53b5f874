import type { AnswerRule } from "@orchestra/core";
import type { InSnakeCase } from "@orchestra/core/report";
import type { Candidate } from "./search/candidate.ts";
import type { SearchGoal } from "./search/input.ts";
import type { Estimate, FrontierPoint, SearchFigures, SearchVerdict } from "./search/result.ts";

/** What costs are counted in: US dollars or, if the models are free, seconds. */
export type CostUnit = "usd" | "seconds";

/** One of the models that were tried. */
export interface TuningModel {
  /** As it was named. */
  readonly name: string;
  /** Its provider and id. */
  readonly model: string;
  /** How many of the cases that count it answered. */
  readonly cases: number;
  /** Of those, the replies that were cut off, unusable or held no answer. */
  readonly withoutAnswer: number;
  /** It was hopeless on those cases, and so was asked no more and is not in the search. */
  readonly dropped: boolean;
}

/** Why some cases were left out. */
export interface TuningFailure {
  /** A model's name, the scorer, or an agent before the tuned one. */
  readonly subject: string;
  /** The ids of the cases. */
  readonly cases: readonly (string | number)[];
  /** The error in the first of them. */
  readonly cause: string;
}

/** What the tuning itself took. */
export interface TuningSpending {
  /** US dollars for all its answers, those that it reused included. */
  readonly costUsd: number | null;
  /** The part of that which this run paid. */
  readonly paidUsd: number | null;
  /** The requests that this run made. */
  readonly calls: number;
  /** For how long the models were at work on its answers. */
  readonly seconds: number;
}

/** What the search concluded. */
export interface TuningResult {
  /** Whether the choice beats the baseline. Unless it is `improved`, the choice is the baseline alone. */
  readonly verdict: SearchVerdict;
  /** The models and rules that take the agent's place. */
  readonly choice: Candidate;
  /** The best single model, or the reference. */
  readonly baseline: string;
  /** What every cost here is counted in. */
  readonly unit: CostUnit;
  /** How the choice does on cases that had no part in it. If the baseline is kept, they are its own figures. */
  readonly heldOut: SearchFigures;
  /** Each model in the search, alone. */
  readonly singles: readonly FrontierPoint[];
  /** Cheapest first. Each scores more than the one before. */
  readonly frontier: readonly FrontierPoint[];
  /** A saving, or a larger one, that the cases suggest but are too few to show. */
  readonly unproven?: { readonly costShare: number; readonly casesNeeded: number };
  /** Against the baseline, by the held-out cost. `null` unless the verdict is `improved`. */
  readonly savingPerThousand: Estimate | null;
  /** After how many inputs the saving has paid for the tuning. `null` if there is no saving. */
  readonly repaidAfter: number | null;
}

/** A tuning, however it ended. */
export interface Tuning {
  /** The name of the ensemble that was tuned. */
  readonly ensemble: string;
  /** The agent in it. */
  readonly agent: string;
  /** Only one that is `completed` has a result. */
  readonly status: "completed" | "failed" | "stopped" | "cancelled";
  /** What was looked for. */
  readonly goal: SearchGoal;
  /** What every score is. Agreement with a model is not accuracy. */
  readonly measure: "accuracy" | "agreement";
  /** How answers were marked, as `--score` spells it. */
  readonly score: string;
  /** Which part of a reply the models were compared on. */
  readonly answer: AnswerRule;
  /** How many cases there are, how many count, and for how many a condition skipped the agent. */
  readonly cases: { readonly total: number; readonly measured: number; readonly skipped: number };
  /** In the order given. */
  readonly models: readonly TuningModel[];
  /** A case in which anything failed counts for no model. */
  readonly failures: readonly TuningFailure[];
  /** What the tuning itself took. */
  readonly spending: TuningSpending;
  /** Why one that `failed` has no result. */
  readonly error?: string;
  /** What the search concluded. */
  readonly result?: TuningResult;
}

/** A `Tuning` in snake_case: what `tuning.json` holds, and what the command prints as JSON. */
export interface TuningDocument extends InSnakeCase<Tuning> {
  /** The version of this layout. */
  readonly format: number;
  /** The stored run that it is the result of. */
  readonly run_id: string;
  /** The file that the cases were read from. */
  readonly cases_file?: string;
  /** Of the ensemble's file as it was tuned. */
  readonly source_digest?: string;
  /** The file that the tuned ensemble was written to, from the project's root. */
  readonly output?: string;
}
