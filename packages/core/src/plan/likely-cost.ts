import { listCost } from "../budget/token-bounds.ts";
import type { Model } from "../model/model.ts";
import type { AgentNode } from "./agent-tree.ts";
import { trendsOf } from "./likely-run.ts";
import { type AgentMeasurements, distinctRuns } from "./measurements.ts";
import { errorOf, evidenceOf, type Trend } from "./trend.ts";

/** Where only a vendor's total is known, an output token is taken to cost as much as this many input tokens. */
const OUTPUT_WEIGHT = 4;

/** What some tasks of one agent are expected to use. */
export interface Use {
  readonly calls: number;
  readonly input: number;
  readonly output: number;
}

export const modelOf = ({ part: { work } }: AgentNode): Model | undefined =>
  "run" in work ? work.asks?.chain[0]?.model : undefined;

/** At today's price, with the discounts, fallbacks and vendor's own figures that were measured. */
export function costOf(model: Model, agent: AgentMeasurements | undefined, use: Use): number | null {
  if (use.calls === 0) return 0;
  const listed = listCost(model, use.calls, use.input, use.output);
  const [input = 0, output = 0, billed = 0, listedThen = 0] = agent?.priced ?? [];
  if (listed !== null && listedThen > 0) return (listed * billed) / listedThen;
  if (listed || listedThen > 0 || billed === 0) return listed;
  return (billed * (use.input + OUTPUT_WEIGHT * use.output)) / (input + OUTPUT_WEIGHT * output);
}

/** The factor by which the cost of `runs` more runs may be above or below its forecast: a 90% interval. */
export function marginOf(
  agent: AgentMeasurements,
  input: Trend,
  planned: { readonly runs: number; readonly size: number; readonly use: Use; readonly outputShare: number },
): number {
  const { size, use, outputShare } = planned;
  const share = agent.ran[0] / agent.runs[0];
  const runs = Math.max(1, planned.runs * share);
  const relative = (error: number, total: number): number => (total > 0 ? (error * planned.runs * share) / total : 0);
  const tokens =
    (1 - outputShare) * relative(errorOf(agent, input, runs, size), use.input) +
    outputShare * relative(errorOf(agent, trendsOf(agent).output, runs, size), use.output);
  const chance = Math.sqrt(((1 - share) / share) * (1 / distinctRuns(agent) + 1 / planned.runs));
  // Student's t, near enough. A cost cannot go below 0 and has a long upper tail, so it is taken to be log-normal.
  const t = 1.645 + 1.8 / evidenceOf(agent);
  return Math.exp(t * Math.sqrt(Math.log(1 + tokens ** 2 + chance ** 2)));
}
