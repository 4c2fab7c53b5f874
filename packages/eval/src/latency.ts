import type { Journal, Outcome } from "@orchestra/core";

type Span = readonly [start: number, end: number];

/** When each task last ran, by its path. A reused outcome has no times of its own. */
export type EarlierTimes = ReadonlyMap<string, Span>;

export async function earlierTimes(journal: Pick<Journal, "read"> | undefined): Promise<EarlierTimes> {
  const spans = new Map<string, Span>();
  for await (const record of journal?.read?.() ?? []) {
    if (record.type !== "task-end" || !record.fingerprint) continue;
    const { startedAt, endedAt } = record.outcome;
    if (startedAt !== undefined && endedAt !== undefined) spans.set(record.agent, [startedAt, endedAt]);
  }
  return spans;
}

/** For how long at least one task inside was at work. That leaves out waits for a slot that other cases held. */
export function latencyOf(outcome: Outcome, path: string, earlier: EarlierTimes): number {
  let [total, reached] = [0, 0];
  for (const [start, end] of spansIn(outcome, path, earlier).sort(([a], [b]) => a - b)) {
    total += Math.max(0, end - Math.max(start, reached));
    reached = Math.max(reached, end);
  }
  return total;
}

function spansIn({ agents, instances, startedAt, endedAt }: Outcome, path: string, earlier: EarlierTimes): Span[] {
  if (instances) return instances.flatMap((instance, index) => spansIn(instance, `${path}[${index}]`, earlier));
  if (agents) return Object.entries(agents).flatMap(([name, child]) => spansIn(child, `${path}/${name}`, earlier));
  const span = startedAt === undefined || endedAt === undefined ? earlier.get(path) : ([startedAt, endedAt] as const);
  return span ? [span] : [];
}
