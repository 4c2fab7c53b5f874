import type { Interval } from "../statistics.ts";
import type { Candidate } from "./candidate.ts";

/** A figure with its 95% interval. */
export interface Estimate {
  /** The figure. */
  readonly value: number;
  /** Its 95% interval. */
  readonly interval: Interval;
}

/** How something did on cases that had no part in making it. */
export interface SearchFigures {
  /** The mean for one case. */
  readonly cost: number;
  /** Its cost as a share of the baseline's. */
  readonly costShare: Estimate;
  /** Its accuracy, or for the goal `agreement` its agreement with the reference. */
  readonly score: Estimate;
  /** Its score less the baseline's, on the same cases. */
  readonly gap: Estimate;
}

/** A point of cost against score. */
export interface FrontierPoint {
  /** Such as `small + other, gate, then large`. */
  readonly label: string;
  /** The mean for one case. */
  readonly cost: number;
  /** Its cost as a share of the baseline's. */
  readonly costShare: number;
  /** Its accuracy, or its agreement with the reference. */
  readonly score: Estimate;
}

/** What the search concludes. Unless it is `improved`, the candidate is the baseline alone. */
export type SearchVerdict =
  /** The candidate meets the goal: it is cheaper or, for the goal `accuracy`, more accurate. */
  | { readonly kind: "improved" }
  /** Nothing beats the baseline. */
  | { readonly kind: "baseline" }
  /** Something may beat it, and about `casesNeeded` cases in all would tell. */
  | { readonly kind: "too-few-cases"; readonly casesNeeded: number };

/** What the search found. */
export interface SearchResult {
  /** Whether the candidate beats the baseline. */
  readonly verdict: SearchVerdict;
  /** What to write. */
  readonly candidate: Candidate;
  /** The name of the best single model, or of the reference. */
  readonly baseline: string;
  /**
   * The score and the gap come from repeating the whole search without each fold of the cases, and trying its choice
   * on that fold. The cost is that of the chosen budget on such folds. If the baseline is kept, they are its own.
   */
  readonly heldOut: SearchFigures;
  /** Each model alone, in the order given, with its name as the label. */
  readonly singles: readonly FrontierPoint[];
  /** Cheapest first. Each scores more than the one before. */
  readonly frontier: readonly FrontierPoint[];
  /** A saving, or a larger one, that the cases suggest but are too few to show. */
  readonly unproven?: { readonly costShare: number; readonly casesNeeded: number };
}
