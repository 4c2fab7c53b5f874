import { OrchestraError } from "@orchestra/core";
import { counted, printable, showCost, showCount } from "@orchestra/core/report";
import type { BatchPlan, BatchPlanOptions } from "@orchestra/runtime";
import { batchOf, type RunFlags } from "../flags/run.ts";
import { printJson } from "../terminal/messages.ts";
import { oneLine, painterFor, resultWidth, wrapped } from "../terminal/style.ts";
import { numeric, tableLines } from "../terminal/table.ts";
import { ceilingLines, likelyLines, showLikelyCost } from "./likely.ts";

const COLUMNS = [{ title: "Alone" }, ...numeric("Calls", "Likely cost")];

type Flags = Pick<RunFlags, "maxCost" | "maxTokensTotal" | "fresh" | "batch" | "wait"> & {
  readonly outputFormat?: string;
};

/** Makes and prints the plan of work on many inputs, and gives the exit status. `noun` is `row` or `case`. */
export async function showBatchPlan(
  makePlan: (options: BatchPlanOptions) => Promise<BatchPlan>,
  noun: string,
  { maxCost, maxTokensTotal, fresh, outputFormat, ...flags }: Flags,
): Promise<number> {
  if (outputFormat === "csv")
    throw new OrchestraError("invalid_input", "A plan has no CSV. Give --output-format json.");
  const plan = await makePlan({ maxCost, maxTokensTotal, batch: batchOf(flags), reuse: fresh ? "fresh" : undefined });
  if (outputFormat === "json") printJson(plan);
  else process.stdout.write(reportOf(plan, noun));
  return 0;
}

function reportOf(plan: BatchPlan, noun: string): string {
  const { stdout } = process;
  const { inputs, repeated_inputs: repeats, reused, systems } = plan;
  const paint = painterFor(stdout);
  const prose = (lines: readonly string[]): string => wrapped(printable(lines.join("\n")), stdout);
  const cells = systems.map((each) => [oneLine(each.name), showCount(Math.round(each.calls)), showLikelyCost(each)]);
  const [titles = "", ...rows] = tableLines(COLUMNS, cells, resultWidth());
  const saving = reused.saved_usd === null ? "" : `, which saves ${showCost(reused.saved_usd)}`;
  const counts = [
    `${counted(inputs, noun)}${repeats > 0 ? `, of which ${showCount(repeats)} equal an earlier one` : ""}.`,
    ...(reused.calls > 0 ? [`${counted(reused.calls, "call")} will be reused${saving}.`] : []),
  ];
  const isGuess = plan.likely.assumed_agents.length > 0 && plan.likely.calls > 0;
  const advice = isGuess
    ? [`For a closer figure, run it with --limit 20 first. Those ${noun}s are not paid for again.`]
    : [];
  const blocks = [
    paint("bold", oneLine(plan.ensemble)),
    prose([...likelyLines(plan.likely), ...advice]),
    prose([counts.join(" ")]),
    systems.length > 1 && [paint("dim", titles), ...rows].join("\n"),
    prose(ceilingLines(plan, true, `/item in each ${noun}`)),
    plan.assumptions.length > 0 && paint("dim", prose(plan.assumptions)),
  ];
  return `${blocks.filter(Boolean).join("\n\n")}\n`;
}
