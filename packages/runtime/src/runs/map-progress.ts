import type { UsageFigures } from "@orchestra/core/report";
import type { Interval } from "@orchestra/eval";

/**
 * `partial`: the answer lacks something. `skipped`: conditions or a refusal left nothing to answer. `stopped`: the row
 * needs a person's answer, or passed the ensemble's own cap. `pending`: the map ended before the row did.
 */
export type RowStatus = "success" | "partial" | "failed" | "skipped" | "stopped" | "pending";

/** Rows that lack an answer, or a part of one, for the same reason. */
export interface MapFailure {
  /** How many. */
  readonly rows: number;
  /** Where the first of them is: `tickets.csv:12`. */
  readonly first: string;
  /** That row's error. */
  readonly error: string;
}

/** How far a map has come. At its end, this is its summary. The keys are those of the command line's JSON. */
export interface MapProgress {
  /** How many rows have each status. `total` is `null` for an iterable of unknown length, until that ends. */
  readonly rows: Readonly<Record<RowStatus, number>> & { readonly total: number | null };
  /** The whole rows in which something failed on the way, such as one member of a vote. */
  readonly degraded_rows: number;
  /** What this run has spent. */
  readonly usage: UsageFigures;
  /** The calls that it did not have to make, and what they had cost. */
  readonly reused: UsageFigures;
  /** US dollars over all of the map's runs. `null` if no price is known. */
  readonly cost_usd: number | null;
  /** The same once every row is done, if the rest are like those that this run has worked on. */
  readonly projected_cost_usd: number | null;
  /** Since the first row that was not reused whole. */
  readonly rows_per_second: number | null;
  /** At that rate. */
  readonly seconds_left: number | null;
  /** The first few reasons, the commonest first. */
  readonly failures: readonly MapFailure[];
  /** Present if an audit was asked for. */
  readonly audit?: AuditReport;
}

/** How often a tuned agent gave its reference's answer, on the rows that were audited. */
export interface AuditReport {
  /** The model that it was compared with. */
  readonly reference: string;
  /** The rows that both answered. */
  readonly rows: number;
  /** The rows for which the reference was asked in vain. */
  readonly unanswered: number;
  /** From 0 to 1. `null` with no rows. */
  readonly agreement: number | null;
  /** Its 95% interval. */
  readonly interval: Interval | null;
  /** What `tune` promised. `null` if that was accuracy, which takes expected answers to check. */
  readonly promised: number | null;
  /** The whole interval is below the promise. */
  readonly is_below_promise: boolean;
  /** All of this in words. */
  readonly summary: string;
}
