/** What one model said to one case. */
export interface SearchReply {
  /** As a vote picks it. Absent if the call failed, or the reply was cut off or holds no answer. */
  readonly answer?: string | undefined;
  /** The call failed or its reply was unusable, so there is nothing that a last tier could pass on. */
  readonly failed?: boolean | undefined;
  /** In one unit for all models: money, or time if they are free. */
  readonly cost: number;
  /** Every goal but `agreement` needs it. */
  readonly correct?: boolean | undefined;
}

/** A model's replies, in the order of the cases. */
export interface SearchModel {
  /** Unique among the models. */
  readonly name: string;
  /** One for each case. */
  readonly replies: readonly SearchReply[];
}

/** What the search looks for. All figures are shares, so one point is 0.01. */
export type SearchGoal =
  /** The cheapest whose accuracy is within `tolerance` of the best single model's. */
  | { readonly kind: "cheapest"; readonly tolerance: number }
  /** The most accurate that costs no more than the best single model. */
  | { readonly kind: "accuracy" }
  /** The cheapest that gives the answer of the model `reference` to a share `agreement` of inputs. */
  | { readonly kind: "agreement"; readonly reference: string; readonly agreement: number };

/** The recorded answers to search on. */
export interface SearchInput {
  /** For each case, the message that the models were sent, as a gate reads it. */
  readonly texts: readonly string[];
  /** At least one. */
  readonly models: readonly SearchModel[];
  /** What to look for. */
  readonly goal: SearchGoal;
  /** How sure the search must be that the goal is met. Default: 0.95. */
  readonly confidence?: number | undefined;
  /** Decides the folds. Default: 0. */
  readonly seed?: number | undefined;
  /** Ends the search, which then rejects with the signal's reason. */
  readonly signal?: AbortSignal | undefined;
}
