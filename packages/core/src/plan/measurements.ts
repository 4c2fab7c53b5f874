/** A quantity `y` summed over runs, with `x` as the size of each run's input: Σy, Σy² and Σxy. */
export type Sums = readonly [y: number, yy: number, xy: number];

/** Runs, and the sizes of their inputs in estimated tokens: n, Σx and Σx². */
export type Sample = readonly [n: number, x: number, xx: number];

/** What one agent used in many runs. It holds only sums, so two can be added and its size never grows. */
export interface AgentMeasurements {
  /** For a reader. Without instance numbers. */
  readonly path: string;
  /** For a reader: `provider/model`. */
  readonly model?: string;
  /** The runs of its ensemble. */
  readonly runs: Sample;
  /** Those in which the agent ran. The sums below are over these. */
  readonly ran: Sample;
  /** The runs that paid for something. The others repeat answers that may have been measured already. */
  readonly paid: number;
  /** The most runs that were measured in one go, none of which repeats another. */
  readonly together: number;
  /** Instances, rounds and turns. */
  readonly tasks: Sums;
  readonly input: Sums;
  readonly output: Sums;
  /** With retries and repairs. */
  readonly calls: number;
  /** Of the tasks whose cost is known: their tokens, what they cost, and what the model's plain price then gave. */
  readonly priced: readonly [input: number, output: number, billedUsd: number, listedUsd: number];
}

/** By each agent's key, which changes with its model, its prompt or anything before it. */
export type Measurements = Readonly<Record<string, AgentMeasurements>>;

const added = <List extends readonly number[]>(a: List, b: List): List =>
  a.map((value, at) => value + (b[at] as number)) as readonly number[] as List;

function addMeasurements(a: AgentMeasurements, b: AgentMeasurements): AgentMeasurements {
  return {
    ...a,
    runs: added(a.runs, b.runs),
    ran: added(a.ran, b.ran),
    paid: a.paid + b.paid,
    together: Math.max(a.together, b.together),
    tasks: added(a.tasks, b.tasks),
    input: added(a.input, b.input),
    output: added(a.output, b.output),
    calls: a.calls + b.calls,
    priced: added(a.priced, b.priced),
  };
}

/** How many different runs it has seen, at least. */
export const distinctRuns = ({ paid, together }: AgentMeasurements): number => Math.max(paid, together);

/** Adds up measurements, newest first. An agent that has `enough` runs takes no older ones. */
export function mergeMeasurements(all: Iterable<Measurements>, enough = Infinity): Measurements {
  const merged = new Map<string, AgentMeasurements>();
  for (const measurements of all) {
    for (const [key, agent] of Object.entries(measurements)) {
      const newer = merged.get(key);
      if (!newer || distinctRuns(newer) < enough) merged.set(key, newer ? addMeasurements(newer, agent) : agent);
    }
  }
  return Object.fromEntries(merged);
}
