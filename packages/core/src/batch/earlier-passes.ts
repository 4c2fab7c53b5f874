import { OrchestraError } from "../errors/error.ts";
import type { JournalRecord } from "../journal/journal.ts";
import type { Outcome } from "../task/outcome.ts";

/** How each task ended in the latest pass of this run, by its path. */
export type EarlierPasses = Map<string, Outcome>;

/** Those of a run that keeps only records. Any other value is reused from its journal, which can rebuild it. */
export function passesIn(records: readonly JournalRecord[], since: number): EarlierPasses {
  const passes: EarlierPasses = new Map();
  for (const record of records) {
    if (record.type !== "task-end" || record.time < since) continue;
    const { agent, outcome: stored, fingerprint } = record;
    const fellBackFrom = stored.fellBackFrom?.map(({ model, error }) => ({ model, error: revived(error) }));
    const outcome = { ...stored, ...(fellBackFrom && { fellBackFrom }) };
    if (outcome.status === "failed") passes.set(agent, { ...outcome, error: revived(outcome.error) });
    else if (outcome.status === "stopped" || (outcome.model && fingerprint)) passes.set(agent, outcome);
  }
  return passes;
}

const revived = ({ code, message, status }: OrchestraError): OrchestraError =>
  new OrchestraError(code, message, { status });
