import type { Journal, Outcome } from "@orchestra/core";
import type { Work } from "@orchestra/core/extend";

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
export function latencyOf(outcome: Outcome, work: Work, path: string, earlier: EarlierTimes): number {
  if (hasStoredAnswer(outcome)) return longestChain(outcome, work, path, earlier);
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

const hasStoredAnswer = ({ originalMs, instances, agents = {} }: Outcome): boolean =>
  originalMs !== undefined || (instances ?? Object.values(agents)).some(hasStoredAnswer);

/**
 * A stored answer comes at once, so the run's own times say nothing. This adds up the time that each task took when it
 * ran, along the longest chain of dependencies. Tasks that the work does not list, such as tool calls, follow each other.
 */
function longestChain(outcome: Outcome, work: Work | undefined, path: string, earlier: EarlierTimes): number {
  const { instances, agents, originalMs = 0 } = outcome;
  if (instances) return longest(instances.map((each, at) => longestChain(each, work, `${path}[${at}]`, earlier)));
  if (!agents) return spansIn(outcome, path, earlier).reduce((sum, [start, end]) => sum + end - start, originalMs);
  const parts = new Map((work && "expand" in work ? work.parts : [])?.map((part) => [part.name, part]));
  const ends = new Map<string, number>();
  const endOf = (name: string): number => {
    if (!ends.has(name)) {
      const [part, child] = [parts.get(name), agents[name]];
      const start = longest(part ? part.dependsOn.map(endOf) : [...ends.values()]);
      ends.set(name, start + (child ? longestChain(child, part?.work, `${path}/${name}`, earlier) : 0));
    }
    return ends.get(name) as number;
  };
  return longest(Object.keys(agents).map(endOf));
}

const longest = (durations: readonly number[]): number => durations.reduce((a, b) => Math.max(a, b), 0);
